/* Shows a large map while it is read, by drawing the reader's glimpse in place of the game. The game never
 * gets that land, so nothing can edit, save, export or record it, and a load that fails leaves no trace.
 *
 * The open map stays in play underneath. It is hidden only from a player who is waiting: any press brings it
 * back, but for Escape, which gives up the load. */
#include "beacons/beacons.h"
#include "document/service.h"

enum {
    DELAY_TICKS = 6,   /* a quicker load would only flash */
    GROWTH_STEPS = 12, /* each new terrain takes time from the reader */
};

typedef struct {
    Glimpse glimpse;
    bool is_wanted, is_on_screen;
    int64_t due_tick;
    int built_progress, last_progress; /* the glimpse's, in `terrain` and at the last frame */
    MapFile file;
    Terrain terrain;
    View view;
} Showing;

static Showing *showing_of(const App *app)
{
    return app->service_states[SERVICE_GLIMPSE];
}

static void free_land(App *app)
{
    Showing *showing = showing_of(app);
    terrain_free(&showing->terrain);
    map_file_free(&showing->file);
    showing->built_progress = 0;
}

void glimpse_view_prepare(App *app, bool is_wanted)
{
    Showing *showing = showing_of(app);
    free_land(app);
    showing->is_wanted = is_wanted;
    showing->due_tick = app_game(app)->ticks + DELAY_TICKS;
    map_switcher_of(app)->loader.glimpse = is_wanted ? &showing->glimpse : NULL;
}

static bool may_hide_game(const App *app)
{
    const Game *game = app_game(app);
    return game->ticks >= showing_of(app)->due_tick && !undo_has_unsaved(game->history) &&
           !beacons_round_in_progress(game);
}

bool glimpse_view_is_due(const App *app)
{
    const Showing *showing = showing_of(app);
    return showing->is_wanted && task_is_running(&map_switcher_of(app)->loader.task) &&
           showing->glimpse.progress > 0 && (!app->session->document || may_hide_game(app));
}

static bool build_land(App *app, Error *error)
{
    Showing *showing = showing_of(app);
    free_land(app);
    showing->built_progress = showing->glimpse.progress;
    if (!glimpse_copy(&showing->file.map, &showing->glimpse, error) ||
        !terrain_init(&showing->terrain, &showing->file.map, error))
        return false;
    View *view = &showing->view;
    view_init(view, &app->session->palettes);
    view_set_terrain(view, &showing->terrain);
    view->terrains_set = ~(uint32_t)showing->built_progress; /* unlike any other that the renderer has kept */
    view->scenery.palette = session_palette_for(app->session, &showing->file, &showing->terrain.survey);
    camera_set_fitted(&view->camera, &showing->file.map, true);
    view_settle(view);
    return true;
}

/* When the glimpse has grown by a step, or has stopped growing. */
static bool update_land(App *app, Error *error)
{
    Showing *showing = showing_of(app);
    const Size size = showing->glimpse.size;
    const int progress = showing->glimpse.progress, growth = progress - showing->built_progress;
    const bool is_stale = showing->built_progress == 0 || growth * GROWTH_STEPS >= size.width * size.height ||
                          (growth > 0 && progress == showing->last_progress);
    showing->last_progress = progress;
    return !is_stale || build_land(app, error);
}

static bool draw(App *app, Error *error)
{
    Showing *showing = showing_of(app);
    const Loader *loader = &map_switcher_of(app)->loader;
    if (!update_land(app, error))
        return false;
    const Frame frame = {.stage = {&land_stage, &showing->view},
                         .effects = &app_game(app)->effects,
                         .library = &app->session->library,
                         .size = app_size(app),
                         .level = (float)projection_level(&showing->view.camera, app_size(app)),
                         .interactive = true};
    app_show_task(app, "Loading", map_spec_name(loader->spec), &loader->task.progress);
    return renderer_draw(&app->renderer, &frame, &app->screen, error) &&
           hud_draw_task(&app->hud, &app->renderer, &app->status, &app->screen, error);
}

bool glimpse_view_draw(App *app)
{
    Showing *showing = showing_of(app);
    const bool is_due = glimpse_view_is_due(app);
    showing->is_on_screen = is_due && draw(app, &(Error){0});
    if (is_due)
        showing->is_wanted = showing->is_on_screen;
    app->dirty &= !showing->is_on_screen;
    return showing->is_on_screen;
}

bool glimpse_view_takes_input(App *app, const SDL_Event *input)
{
    Showing *showing = showing_of(app);
    const bool is_key = input->type == SDL_KEYDOWN;
    const bool is_press = input->type == SDL_MOUSEBUTTONDOWN || input->type == SDL_MOUSEWHEEL ||
                          input->type == SDL_FINGERDOWN || input->type == SDL_CONTROLLERBUTTONDOWN;
    if (!is_key && !is_press)
        return false;
    const bool gives_up =
        is_key && input->key.keysym.sym == SDLK_ESCAPE && showing->is_on_screen && glimpse_view_is_due(app);
    showing->is_wanted = false;
    if (gives_up)
        map_switcher_stay(app);
    /* A press was aimed at a picture that is not the game's. */
    return gives_up || (is_press && showing->is_on_screen);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    const Showing *showing = showing_of(app);
    const bool is_due = glimpse_view_is_due(app);
    app->dirty |=
        is_due != showing->is_on_screen || (is_due && showing->glimpse.progress != showing->built_progress);
}

const Service glimpse_service = {.state_size = sizeof(Showing), .close = free_land, .update = update};
