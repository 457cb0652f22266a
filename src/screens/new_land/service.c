/* Makes a small copy of the chosen land in the background, for the sheet to show, and opens the real one. */
#include "document/service.h"
#include "app/thumbnail.h"
#include "game/actions.h"
#include "screens/new_land/new_land.h"
#include "sculpt/sculpt.h"

#include <stdio.h>
#include <string.h>

enum { PREVIEW_CELLS = 192, SPEC_SIZE = 32 };
static const Size PICTURE_SIZE = {2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT};

typedef struct {
    Loader loader; /* its spec and style are those of the picture, once it has finished */
    Target picture;
    char opening[SPEC_SIZE]; /* the land that was asked for, until the next map opens */
} Preview;

static Preview *preview_of(const App *app)
{
    return app->service_states[SERVICE_NEW_LAND];
}

static void name_land(char spec[SPEC_SIZE], const NewLand *land)
{
    snprintf(spec, SPEC_SIZE, LAND_PREFIX "%d", (int)land->values[LAND_SEED]);
}

/* The choices are spelt as options, so that recovery copies, links and copied commands make the same land. */
static void open_land(App *app)
{
    const NewLand *land = new_land_of(app_game(app));
    const int side = (int)land->values[LAND_SIZE];
    Text options = {0};
    text_append(&options, "--style=%s\n--map-size=%dx%d\n--cell-size=%.10g\n", noise_style_name(land->style),
                side, side, new_land_metres(land) / (side - 1));
    if (new_land_height_scale(land) < 1)
        text_append(&options, "--height-unit=%.6g\n", new_land_height_scale(land));

    const MapSettings *session = &app->session->settings->map;
    MapSettings settings;
    Error error;
    if (session->parse(options.chars, &settings, &error)) {
        settings.inputs = session->inputs;
        name_land(preview_of(app)->opening, land);
        map_switcher_open_with(app, preview_of(app)->opening, &settings);
    } else {
        game_report(app_game(app), &error);
    }
    text_free(&options);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &new_land_actions[NEW_LAND_MAKE]))
        open_land(app);
    else if (event_requests(event, &new_land_actions[NEW_LAND_SHUFFLE]))
        app_send(app, (Command){.action = &new_land_actions[NEW_LAND_MORE],
                                .x = LAND_SEED,
                                .amount = (float)random_below(&map_switcher_of(app)->seeds, LAND_SEEDS)});
}

/* The land opens whole, as the sheet showed it, and with the next step at hand. */
static void on_new_map(App *app)
{
    Game *game = app_game(app);
    const bool is_ours = strcmp(preview_of(app)->opening, app->session->document->spec) == 0;
    *preview_of(app)->opening = '\0';
    if (is_ours && !game->view.camera.fitted)
        app_send(app, command_for(&camera_actions[CAMERA_FIT]));
    if (is_ours && game->mode == MODE_EXPLORE) {
        game_notify(game, "Your land is ready. The Workshop can sculpt, photograph and export it");
        game_offer(game, "Sculpt it", command_for(&sculpt_actions[SCULPT_TOGGLE]));
    }
}

static void show_preview(App *app)
{
    Preview *preview = preview_of(app);
    NewLand *land = new_land_of(app_game(app));
    Error error;
    Document *document = loader_finish(&preview->loader, &error);
    if (document && thumbnail_of_map(&preview->picture, PICTURE_SIZE, app, document, &error)) {
        land->picture = preview->picture.texture;
        land->summit = document->terrain.survey.statistics.max;
        land->is_stale = false;
    } else {
        game_report(app_game(app), &error);
    }
    document_free(document);
    app->dirty = true;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    Loader *loader = &preview_of(app)->loader;
    NewLand *land = new_land_of(app_game(app));
    char spec[SPEC_SIZE];
    name_land(spec, land);
    if (game_shows_screen(app_game(app), SCREEN_NEW_LAND) &&
        (strcmp(loader->spec, spec) != 0 || loader->settings.style != land->style)) {
        loader_start(loader, spec,
                     &(MapSettings){.style = land->style, .size = {PREVIEW_CELLS, PREVIEW_CELLS}});
        land->is_stale = app->dirty = true;
    }
    if (task_poll(&loader->task))
        show_preview(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&preview_of(app)->loader.task);
}

static void forget_preview(App *app)
{
    Preview *preview = preview_of(app);
    loader_cancel(&preview->loader);
    *preview->loader.spec = '\0';
    if (app->context.gl)
        target_free(&preview->picture);
    new_land_of(app_game(app))->picture = 0;
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_RENDER_DEVICE_RESET)
        forget_preview(app);
}

const Service new_land_service = {.state_size = sizeof(Preview),
                                  .close = forget_preview,
                                  .on_new_map = on_new_map,
                                  .on_input = on_input,
                                  .on_event = on_event,
                                  .update = update,
                                  .is_busy = is_busy};
