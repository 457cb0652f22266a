#include "app/view_command.h"

#include "effects/spec.h"

#include <math.h>
#include <string.h>

static void append_word(Text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    if (*word && !word[strspn(word, plain)]) {
        text_append(text, " %s", word);
        return;
    }
    text_append(text, " '");
    for (; *word; word++)
        text_append(text, *word == '\'' ? "'\\''" : "%c", *word);
    text_append(text, "'");
}

static void append_file(Text *text, const char *option, const char *spec)
{
    char absolute[PATH_SIZE];
    map_spec_absolute(absolute, spec);
    text_append(text, "%s", option);
    append_word(text, map_spec_is_file(spec) ? absolute : map_spec_name(spec));
}

static void append_camera(Text *text, const Game *game)
{
    const Camera *camera = &game->view.camera;
    const Cell origin = camera_origin(camera, &game->terrain->map);
    if (camera->look == LOOK_CLASSIC)
        text_append(text, " --look classic");
    if (camera->grid != DEFAULT_GRID)
        text_append(text, " --grid %d", camera->grid);
    if (camera->fitted)
        text_append(text, " --fit");
    else if (camera_zoom_level(camera) != 1)
        text_append(text, " --zoom %.12g", camera_zoom_level(camera));
    if (!camera->fitted || origin.x || origin.y)
        text_append(text, " --origin %d,%d", origin.x, origin.y);
    if (camera->turn)
        text_append(text, " --turn %d", camera->turn);
}

static void append_scenery(Text *text, const Session *session)
{
    const Scenery *scenery = &session->game.view.scenery;
    if (scenery->palette != OWN_COLOURS && scenery->palette == session->chosen_palette)
        append_file(text, " --palette", session->settings->palette);
    else if (scenery->palette != OWN_COLOURS && scenery->palette != session_default_palette(session))
        text_append(text, " --palette %s", view_palette(&session->game.view)->name);
    if (session->drape)
        append_file(text, " --drape", session->drape->spec);
    if (scenery->contours)
        text_append(text, " --contours");
    if (session->game.view.rivers != RIVERS_AUTO)
        text_append(text, session->game.view.rivers == RIVERS_ON ? " --rivers" : " --no-rivers");
    if (scenery->hour != session->game.view.own_hour)
        text_append(text, " --hour %.7g", scenery->hour);
    if (!isnan(scenery->sea))
        text_append(text, " --sea %.9g", scenery->sea);
    if (scenery->relief != 1)
        text_append(text, " --relief %.7g", scenery->relief);
}

static void append_effects(Text *text, const Session *session)
{
    const EffectStack *stack = &session->game.view.effects;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        if (!entry->on)
            continue;
        Text spec = {0};
        effect_spec_append(&spec, entry, &session->library);
        text_append(text, " --effect");
        append_word(text, spec.chars);
        text_free(&spec);
    }
    if (effect_stack_changing(stack))
        text_append(text, " --time %.3f", stack->time);
}

void view_command_append(Text *text, const Session *session, Size size)
{
    append_file(text, "isoterra render", session->document->spec);
    for (int i = 0; i < session->settings->start_option_count; i++) {
        const StartOption *option = &session->settings->start_options[i];
        if (!option->shapes_map)
            continue;
        text_append(text, " --%s", option->name);
        if (option->value)
            append_word(text, option->value);
    }
    text_append(text, " --size %dx%d", size.width, size.height);
    append_camera(text, &session->game);
    append_scenery(text, session);
    append_effects(text, session);
    text_append(text, " -o view.png");
}
