/* Loads what the settings name, and gives the game its first map and each later one. */
#include "app/session.h"

#include "base/maths.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "effects/stack_text.h"
#include "export/preparation.h"
#include "land/palette.h"
#include "studio/studio.h"

#include <math.h>

Settings settings_default(void)
{
    return (Settings){.map = MAP_SETTINGS_DEFAULT,
                      .grid = DEFAULT_GRID,
                      .zoom = 1,
                      .scenery = DEFAULT_SCENERY,
                      .round = 1,
                      .photo = DEFAULT_PHOTO_CHOICES};
}

Size settings_size(const Settings *settings)
{
    if (settings->size.width > 0)
        return settings->size;
    return settings->look == LOOK_CLASSIC ? (Size){800, 600} : (Size){1280, 720};
}

static bool load_palettes(Session *session, Error *error)
{
    PaletteSet *set = &session->palettes;
    const char *name = session->settings->palette;
    session->chosen_palette = OWN_COLOURS;
    if (!palette_set_init(set, error))
        return false;
    if (!name)
        return true;

    session->chosen_palette = palette_find(set, name);
    if (session->chosen_palette >= 0)
        return true;
    if (!path_exists(name) && !looks_like_path(name)) {
        error_set(error, "--palette %s: no such file, nor a built-in palette", name);
        error->is_usage = true;
        return fail_hint(error, "--help lists those");
    }
    if (!palette_read(&set->items[set->count], name, session->settings->map.inputs, error))
        return false;
    session->chosen_palette = set->count++;
    return true;
}

static bool load_effects(Session *session, Error *error)
{
    const Settings *settings = session->settings;
    EffectStack *stack = &session->game.effects;
    if (!effect_stack_read(stack, &session->library, settings->effects_file, error))
        return false;
    for (int i = 0; i < settings->effect_count; i++)
        if (!effect_spec_apply(stack, &session->library, settings->effects[i], error))
            return false;
    stack->time = settings->time;
    return true;
}

static bool load_drape(Session *session, Error *error)
{
    if (!session->settings->drape)
        return true;
    /* The reading options are the map's. A drape's colours are colours, whatever they might encode. */
    MapSettings plain = session->settings->map;
    plain.preparation = (Preparation){0};
    plain.read = (ReadOptions){.encoding = ENCODING_VALUE};
    session->drape = document_open(session->settings->drape, &plain, NULL, error);
    return session->drape != NULL;
}

bool session_lay_drape(Session *session, const MapFile *map, Error *error)
{
    session->game.view.drape = NULL;
    if (!session->drape)
        return true;
    if (!drape_fit(&session->laid_drape.fit, &session->drape->file, map, error))
        return fail_within(error, session->drape->spec);
    session->laid_drape.terrain = &session->drape->terrain;
    session->game.view.drape = &session->laid_drape;
    return true;
}

/* A drape that does not fit is kept, since it may fit the next map. */
static void lay_drape_or_report(Session *session)
{
    Error error;
    if (!session_lay_drape(session, &session->document->file, &error))
        game_report(&session->game, &error);
}

Session *session_create(const Settings *settings, Error *error)
{
    Session *session = allocate(1, sizeof *session);
    session->settings = settings;
    session->library.inputs = settings->map.inputs;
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
    document_free(session->document);
    document_free(session->drape);
    free(session);
}

int session_palette_for(const Session *session, const MapFile *file, const Survey *survey)
{
    const Heightmap *map = &file->map;
    if (session->chosen_palette != OWN_COLOURS || map->colours)
        return session->chosen_palette;
    const char *suited = *file->look.palette ? file->look.palette : NULL;
    if (!suited && isnan(session->settings->scenery.sea) && survey_is_sea_bed(survey, map))
        suited = "viridis"; /* a biome would paint meadows and snow on it */
    return suited ? max_int(palette_find(&session->palettes, suited), 0) : 0;
}

int session_default_palette(const Session *session)
{
    return session_palette_for(session, &session->document->file, &session->document->terrain.survey);
}

static void follow_own_hour(Session *session, bool unless_changed)
{
    View *view = &session->game.view;
    const MapLook *look = &session->document->file.look;
    const float own_hour = look->has_hour ? look->hour : DEFAULT_HOUR;
    if (!session->settings->has_hour && (!unless_changed || view->scenery.hour == view->own_hour))
        view->scenery.hour = own_hour;
    view->own_hour = own_hour;
}

void session_start(Session *session, Document *document)
{
    const Settings *settings = session->settings;
    Game *game = &session->game;
    session->document = document;
    game->view.scenery = settings->scenery;
    game->view.scenery.palette = session_default_palette(session);
    beacons_of(game)->number = settings->round;
    game->hud_hidden = settings->no_hud;
    follow_own_hour(session, false);
    game->life.still = settings->still;
    game->life.seconds = settings->time;
    game->muted = settings->mute;
    game_set_terrain(game, &document->terrain, &document->history);
    lay_drape_or_report(session);

    Camera *camera = &game->view.camera;
    camera_init(camera, settings->look, settings->grid, settings->zoom);
    camera->turn = settings->turn;
    view_go_home(&game->view);
    /* A file's photograph is of all of it, unless some part is asked for. */
    const bool asks_for_part = settings->has_origin || settings->zoom != 1 || settings->grid != DEFAULT_GRID;
    if (settings->fit || (settings->is_photo && map_spec_is_file(document->spec) && !asks_for_part))
        camera_set_fitted(camera, &document->file.map, true);
    if (settings->has_origin) {
        camera->goal.x = wrap(settings->origin_x, document->file.map.width);
        camera->goal.y = wrap(settings->origin_y, document->file.map.height);
    }
    if (settings->is_photo)
        studio_open(game, &settings->photo);
    game_settle(game);
}

void session_swap(Session *session, Document *document, bool keep_view)
{
    Game *game = &session->game;
    const bool palette_was_default = game->view.scenery.palette == session_default_palette(session);
    Document *old = session->document;
    session->document = document;
    if (palette_was_default)
        game->view.scenery.palette = session_default_palette(session);
    game_set_terrain(game, &document->terrain, &document->history);
    lay_drape_or_report(session);
    document_free(old);
    if (!keep_view)
        follow_own_hour(session, true);

    /* A sea level is in one map's units, and could drown the next. */
    if (!keep_view)
        game->view.scenery.sea = session->settings->scenery.sea;
    if (!keep_view && !game->view.camera.fitted) {
        const double longest =
            max_int(max_int(document->file.map.width, document->file.map.height), game->view.camera.grid);
        camera_set_span(&game->view.camera, fmin(game->view.camera.goal.width, longest));
        view_go_home(&game->view);
    }
    game_settle(game);
}
