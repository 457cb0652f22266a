#include "app/session.h"

#include "base/maths.h"
#include "base/memory.h"
#include "effects/spec.h"
#include "effects/stack_file.h"
#include "storage/palette_file.h"

static bool load_palettes(Session *session, Error *error)
{
    PaletteSet *set = &session->palettes;
    const char *name = session->options->palette;
    session->chosen_palette = OWN_COLOURS;
    if (!palette_set_init(set, error))
        return false;
    if (!name)
        return true;

    session->chosen_palette = palette_find(set, name);
    if (session->chosen_palette >= 0)
        return true;
    if (!path_exists(name) && !strpbrk(name, "./"))
        return fail_usage(error, "--palette %s: no such file, nor a built-in palette; --help lists those",
                          name);
    if (!palette_read(&set->items[set->count], name, error))
        return false;
    session->chosen_palette = set->count++;
    return true;
}

static bool is_effect(const GivenOption *given)
{
    return strcmp(given->option->name, "effect") == 0;
}

static bool load_effects(Session *session, Error *error)
{
    const Options *options = session->options;
    EffectStack *stack = &session->game.effects;
    if (!effect_stack_read(stack, &session->library, options->effects_file, error))
        return false;
    for (const GivenOption *given = options->given; given < options->given + options->given_count; given++)
        if (is_effect(given) && !effect_spec_apply(stack, &session->library, given->value, error))
            return false;
    stack->time = options->time;
    return true;
}

static bool load_drape(Session *session, Error *error)
{
    if (!session->options->drape)
        return true;
    /* The reading options are the map's. A drape's colours are colours, whatever they might encode. */
    Options plain = *session->options;
    plain.map = (MapOptions){.read = {.encoding = ENCODING_VALUE}};
    session->drape = loaded_map_open(session->options->drape, &plain, error);
    session->game.drape = session->drape ? &session->drape->terrain : NULL;
    return session->drape != NULL;
}

Session *session_create(const Options *options, Error *error)
{
    Session *session = allocate(1, sizeof *session);
    session->options = options;
    game_init(&session->game, &session->palettes);
    if (load_palettes(session, error) && load_effects(session, error) && load_drape(session, error))
        return session;
    session_destroy(session);
    return NULL;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    game_free(&session->game);
    effect_library_free(&session->library);
    palette_set_free(&session->palettes);
    loaded_map_free(session->map);
    loaded_map_free(session->drape);
    free(session);
}

int session_default_palette(const Session *session)
{
    if (session->chosen_palette != OWN_COLOURS || session->map->file.map.colours)
        return session->chosen_palette;
    const char *suited = map_spec_palette(session->map->spec, session->options);
    return suited ? palette_find(&session->palettes, suited) : 0;
}

void session_start(Session *session, LoadedMap *map)
{
    const Options *options = session->options;
    Game *game = &session->game;
    session->map = map;
    game->scenery = options->scenery;
    game->scenery.palette = session_default_palette(session);
    game->round_number = options->round;
    game->hud_hidden = options->no_hud;
    game->muted = options->mute;
    game_set_terrain(game, &map->terrain);

    Camera *camera = &game->camera;
    camera_init(camera, options->look, options->grid, options->zoom);
    camera->turn = options->turn;
    game_go_home(game);
    if (options->fit)
        camera_set_fitted(camera, &map->file.map, true);
    if (options->has_origin) {
        camera->goal.x = wrap(options->origin_x, map->file.map.width);
        camera->goal.y = wrap(options->origin_y, map->file.map.height);
    }
    game_settle(game);
}

void session_swap(Session *session, LoadedMap *map, bool keep_view)
{
    Game *game = &session->game;
    const bool palette_was_default = game->scenery.palette == session_default_palette(session);
    LoadedMap *old = session->map;
    session->map = map;
    if (palette_was_default)
        game->scenery.palette = session_default_palette(session);
    game_set_terrain(game, &map->terrain);
    loaded_map_free(old);

    /* A sea level is in one map's units, and could drown the next. */
    if (!keep_view)
        game->scenery.sea = session->options->scenery.sea;
    if (!keep_view && !game->camera.fitted) {
        const double longest = max_int(max_int(map->file.map.width, map->file.map.height), game->camera.grid);
        camera_set_span(&game->camera, fmin(game->camera.goal.width, longest));
        game_go_home(game);
    }
    game_settle(game);
}

bool session_check_output(const Session *session, const char *path, Error *error)
{
    const Options *options = session->options;
    const char *const named[] = {options->palette, options->drape, options->effects_file};
    bool reads = effect_library_reads(&session->library, path);
    for (int i = 0; i < COUNT_OF(named); i++)
        reads = reads || (named[i] && path_same_file(named[i], path));
    for (int i = 0; i < options->operand_count; i++)
        reads = reads || path_same_file(options->operands[i], path);
    reads = reads || (session->map && path_same_file(session->map->spec, path));
    return !reads ||
           fail(error, "%s: is a file that this command reads; give another name to write to", path);
}

/* Files are named in full, so that the recording replays from any folder. */
static void record_option(Recording *recording, const GivenOption *given)
{
    char path[PATH_SIZE];
    const bool is_file = given->value && strstr(given->option->value, "FILE") && realpath(given->value, path);
    Text text = {0};
    text_append(&text, given->value ? "--%s=%s" : "--%s", given->option->name, is_file ? path : given->value);
    recording_add_option(recording, text.chars);
    text_free(&text);
}

/* Each --effect made one of the last entries that are on, and those know their files' full paths. */
static void record_effects(const Session *session, Recording *recording)
{
    const EffectStack *stack = &session->game.effects;
    int from_stack_file = 0;
    for (int i = 0; i < stack->count; i++)
        from_stack_file += stack->entries[i].on;
    for (int i = 0; i < session->options->given_count; i++)
        from_stack_file -= is_effect(&session->options->given[i]);

    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        if (!entry->on || from_stack_file-- > 0)
            continue;
        Text text = {0};
        text_append(&text, "--effect=");
        effect_spec_append(&text, entry, &session->library);
        recording_add_option(recording, text.chars);
        text_free(&text);
    }
}

void session_begin_recording(const Session *session, Recording *recording)
{
    char spec[PATH_SIZE];
    map_spec_absolute(spec, session->map->spec);
    *recording = (Recording){.map = copy_string(spec), .hash = heightmap_hash(&session->map->file.map)};

    const Options *options = session->options;
    for (const GivenOption *given = options->given; given < options->given + options->given_count; given++)
        if (given->option->uses & RECORDED && !is_effect(given))
            record_option(recording, given);
    record_effects(session, recording);

    /* So that it does not depend on which view a later release thinks best. */
    if (!options->has_origin && !options->fit) {
        const Cell origin = camera_origin(&session->game.camera, &session->map->file.map);
        char option[64];
        snprintf(option, sizeof option, "--origin=%d,%d", origin.x, origin.y);
        recording_add_option(recording, option);
    }
}
