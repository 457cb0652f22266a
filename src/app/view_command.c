/* Spells the view on screen as options, in the syntax of a shell or of a link. */
#include "app/view_command.h"

#include "base/memory.h"
#include "beacons/beacons.h"
#include "document/map_spec.h"
#include "effects/stack_text.h"
#include "headwaters/headwaters.h"
#include "headwaters/sharing/level_code.h"
#include "platform/host.h"
#include "studio/studio.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Text *text;
    bool is_link;
    bool names_file; /* some value was a path, which a link cannot carry */
} OptionWriter;

static void append_escaped(Text *text, const char *value)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-:,.";
    for (; *value; value++)
        text_append(text, strchr(plain, *value) ? "%c" : "%%%02X", (unsigned char)*value);
}

/* `value` is NULL for a flag. */
static void add(OptionWriter *writer, const char *name, const char *value)
{
    text_append(writer->text, writer->is_link ? "&%s" : " --%s", name);
    if (!value)
        return;
    writer->names_file |= strchr(value, '/') != NULL;
    text_append(writer->text, writer->is_link ? "=" : " ");
    (writer->is_link ? append_escaped : host_append_word)(writer->text, value);
}

PRINTF_LIKE(3) static void add_formatted(OptionWriter *writer, const char *name, const char *format, ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    add(writer, name, value);
}

static void absolute_name(char out[PATH_SIZE], const char *spec)
{
    if (map_spec_is_file(spec))
        map_spec_absolute(out, spec);
    else
        snprintf(out, PATH_SIZE, "%s", map_spec_name(spec));
}

static void add_file(OptionWriter *writer, const char *name, const char *spec)
{
    char path[PATH_SIZE];
    absolute_name(path, spec);
    add(writer, name, path);
}

static void add_camera(OptionWriter *writer, const Game *game)
{
    const Camera *camera = &game->view.camera;
    const Cell origin = camera_origin(camera, &game->terrain->map);
    if (camera->look == LOOK_CLASSIC)
        add(writer, "look", "classic");
    if (camera->grid != DEFAULT_GRID)
        add_formatted(writer, "grid", "%d", camera->grid);
    if (camera->fitted)
        add(writer, "fit", NULL);
    else if (camera_zoom_level(camera) != 1)
        add_formatted(writer, "zoom", "%.12g", camera_zoom_level(camera));
    if (!camera->fitted || origin.x || origin.y)
        add_formatted(writer, "origin", "%d,%d", origin.x, origin.y);
}

static void add_scenery(OptionWriter *writer, const Session *session)
{
    const View *view = &session->game.view;
    const Scenery *scenery = &view->scenery;
    if (scenery->palette != OWN_COLOURS && scenery->palette == session->chosen_palette &&
        path_exists(session->settings->palette))
        add_file(writer, "palette", session->settings->palette);
    else if (scenery->palette != OWN_COLOURS && (scenery->palette == session->chosen_palette ||
                                                 scenery->palette != session_default_palette(session)))
        add(writer, "palette", view_palette(view)->name);
    if (session->drape)
        add_file(writer, "drape", session->drape->spec);
    const Scenery defaults = view_default_scenery(view);
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++) {
        const float value = scenery_get(scenery, setting);
        if (isnan(value) || value == scenery_get(&defaults, setting))
            continue;
        if (setting->kind == SCENERY_NUMBER)
            add_formatted(writer, setting->name, "%.*g", setting->digits, value);
        else
            add(writer, value > 0 ? setting->name : setting->off_name, NULL);
    }
}

/* A link carries no title, since that could be any text. */
static void add_photo(OptionWriter *writer, const Game *game)
{
    const PhotoChoices *choices = &studio_of(game)->choices;
    const Shot shot = studio_shot(game);
    add(writer, "look", "photo");
    add(writer, "photo-style", photo_style_name(shot.style));
    add_formatted(writer, "bearing", "%.4g", shot.bearing);
    add_formatted(writer, "tilt", "%.4g", shot.tilt);
    if (!isnan(choices->sun_bearing))
        add_formatted(writer, "sun", "%.4g,%.4g", shot.sun_bearing, shot.sun_height);
    if (*choices->title && !writer->is_link)
        add(writer, "title", choices->title);
    if (choices->scale_bar != SWITCH_AUTO)
        add(writer, choices_show_scale(choices, &game->view) ? "scale-bar" : "no-scale-bar", NULL);
}

static void add_effects(OptionWriter *writer, const Session *session)
{
    const Game *game = &session->game;
    const EffectStack *stack = &game->effects;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        if (!entry->on)
            continue;
        Text spec = {0};
        effect_spec_append(&spec, entry, &session->library);
        add(writer, "effect", spec.chars);
        text_free(&spec);
    }
    if (writer->is_link)
        return; /* a link leaves the animation running */
    const bool has_life = game_shows_land(game) && view_life_strength(&game->view) > 0;
    if (game->life.pace == 0 && has_life)
        add(writer, "still", NULL);
    if (effect_stack_changing(stack) || (has_life && game->life.seconds > 0))
        add_formatted(writer, "time", "%.12g",
                      effect_stack_changing(stack) ? stack->time : game->life.seconds);
}

/* The window's options may be for other maps than this one, and `render` would refuse those. */
static bool applies(const char *option, const Document *document)
{
    static const char *const preparing[] = {"crop", "despike", "fill-voids", "resize", "erode", "method"};
    for (int i = 0; i < COUNT_OF(preparing); i++)
        if (strcmp(option, preparing[i]) == 0)
            return !document->settings.prepared;
    if (strcmp(option, "style") == 0)
        return map_spec_takes_style(document_path(document));
    return strcmp(option, "map-size") != 0 || map_spec_takes_size(document_path(document));
}

static void add_map(OptionWriter *writer, const Session *session, bool is_level)
{
    char map[PATH_SIZE];
    absolute_name(map, is_level ? built_in_map(0)->name : document_path(session->document));
    writer->names_file = strchr(map, '/') != NULL;
    text_append(writer->text, writer->is_link ? "?map=" : "isoterra render ");
    (writer->is_link ? append_escaped : host_append_word)(writer->text, map);
    if (is_level)
        return;
    MapSettings settings = session->document->settings;
    const bool needs_method = settings.preparation.erosion > 0 || settings.preparation.size.width > 0;
    /* A link without it would be taken for one of isoterra 2.0's. */
    if (writer->is_link && needs_method && !strstr(settings.spelling, "--method"))
        add(writer, "method", "2");
    char *cursor = settings.spelling;
    for (char *line; (line = text_next_line(&cursor));) {
        char *name = line + strspn(line, "-"), *value = strchr(line, '=');
        if (value)
            *value++ = '\0';
        if (*name && applies(name, session->document))
            add(writer, name, value);
    }
}

static const Headwaters *board_in_play(const Game *game)
{
    return game->mode == MODE_HEADWATERS ? headwaters_of(game) : NULL;
}

static bool check_game(const Game *game, bool is_link, Error *error)
{
    const Headwaters *board = board_in_play(game);
    if (board && board->kind == BOARD_FREE_PLAY)
        return fail(error, "Only a level or a puzzle can be copied");
    const bool depends_on_map = board ? board->kind == BOARD_PUZZLE : is_link && game->mode == MODE_BEACONS;
    return !depends_on_map || !undo_has_unsaved(game->history) ||
           fail(error, "This %s is made from your edits, which a %s cannot carry", board ? "puzzle" : "round",
                is_link ? "link" : "command");
}

static void add_level(OptionWriter *writer, const Headwaters *board)
{
    char value[ORIGIN_TEXT_SIZE];
    const char *option = headwaters_option(board, value);
    add(writer, option ? option : "level", option ? value : level_code(&board->play.level).text);
}

/* The map, the game on it or else the camera, and the scenery. */
static void add_subject(OptionWriter *writer, const Session *session, const Size *size)
{
    const Game *game = &session->game;
    const Headwaters *board = board_in_play(game);
    const bool is_level = board && board->kind != BOARD_PUZZLE;
    add_map(writer, session, is_level);
    if (size)
        add_formatted(writer, "size", "%dx%d", size->width, size->height);
    if (is_level)
        add_level(writer, board);
    else if (board)
        add_formatted(writer, board->is_classic_puzzle ? "puzzle" : "river-puzzle", "%d", board->number);
    else if (writer->is_link && game->mode == MODE_BEACONS)
        add_formatted(writer, "round", "%d", beacons_of(game)->round.number);
    else
        add_camera(writer, game);
    if (game_camera(game)->turn)
        add_formatted(writer, "turn", "%d", game_camera(game)->turn);
    if (!board)
        add_scenery(writer, session);
    if (game->mode == MODE_STUDIO)
        add_photo(writer, game);
}

bool view_command_append(Text *text, const Session *session, Size size, const char *address, Error *error)
{
    if (!check_game(&session->game, address != NULL, error))
        return false;
    OptionWriter writer = {text, address != NULL, false};
    text_append(text, "%s", address ? address : "");
    if (session->game.mode == MODE_STUDIO)
        size = studio_save_size(studio_of(&session->game));
    add_subject(&writer, session, address ? NULL : &size);
    add_effects(&writer, session);
    if (!address)
        text_append(text, " -o view.png");
    return !address || !writer.names_file ||
           fail(error, "A link cannot carry your own files, which stay on this machine");
}

const char *view_command_leaves_out(const Session *session, bool is_link)
{
    const Game *game = &session->game;
    const bool has_edits = !board_in_play(game) && undo_has_unsaved(game->history);
    if (game->mode == MODE_BEACONS && !is_link)
        return has_edits ? "the round or your edits" : "the round";
    return has_edits ? "your edits" : NULL;
}

static void append_unless_file(Text *text, OptionWriter *part)
{
    text_append(text, "%s", part->names_file || !part->text->chars ? "" : part->text->chars);
    text_free(part->text);
}

void view_query_append(Text *text, const Session *session)
{
    OptionWriter subject = {&(Text){0}, true, false}, effects = {&(Text){0}, true, false};
    Error no_link;
    if (check_game(&session->game, true, &no_link))
        add_subject(&subject, session, NULL);
    else
        add_map(&subject, session, false);
    append_unless_file(text, &subject);
    if (!subject.names_file)
        add_effects(&effects, session);
    append_unless_file(text, &effects);
}

void view_effects_append(Text *text, const Session *session)
{
    text_append(text, "%s", "");
    add_effects(&(OptionWriter){text, true, false}, session);
}
