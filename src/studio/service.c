/* Keeps the studio's picture up to date in the window, and saves it. */
#include "app/app.h"
#include "base/memory.h"
#include "document/file_names.h"
#include "studio/caption.h"
#include "studio/studio.h"

#include <string.h>

typedef struct {
    Typesetter setter; /* opened when it is first needed */
    char shown_title[TITLE_BYTES];
} Lettering;

static Lettering *lettering_of(const App *app)
{
    return app->service_states[SERVICE_STUDIO];
}

/* The view as it will be when it comes to rest, for a task to read. */
static View resting_view(const Game *game)
{
    View view = game->view;
    camera_snap_to_goal(&view.camera);
    view.waterways = &studio_of(game)->waterways;
    view.decor = (Decor){0};
    view.rise_left = 0;
    return view;
}

static void start_print(App *app)
{
    Game *game = app_game(app);
    Studio *studio = studio_of(game);
    const Motion motion = studio->choices.motion;
    char suffix[32], name[PATH_SIZE], path[PATH_SIZE];
    snprintf(suffix, sizeof suffix, "-%s", motion_names[motion]);
    new_file_name(name, app->session->document, suffix);
    viewfinder_stop(&studio->viewfinder);
    const View view = resting_view(game);
    const PrintOrder order = {.view = &view,
                              .choices = studio->choices,
                              .size = studio_save_size(studio),
                              .effects = &game->effects,
                              .library = &app->session->library,
                              .path = path,
                              .overwrite = FILE_KEEP_EXISTING};
    Error error;
    if (new_file_path(path, "", name,
                      motion == MOTION_NONE ? ".png" : film_formats[studio->format]->extension, &error))
        studio->print = print_start(&order, &error);
    if (!studio->print)
        game_report(game, &error);
}

static void follow_print(App *app, int ticks)
{
    Studio *studio = studio_of(app_game(app));
    app->dirty |= app_watch_is_due(app, ticks);
    if (!print_poll(studio->print))
        return;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s", print_path(studio->print));
    Error error;
    const bool is_saved = print_finish(studio->print, &error);
    SDL_utf8strlcpy(studio->saved_name, is_saved ? path_name(path) : "", sizeof studio->saved_name);
    if (is_saved)
        app_announce_file(app, "Saved as", path);
    else
        game_report(app_game(app), &error);
    studio->print = NULL;
    app->dirty = true;
}

static void on_event(App *app, const Event *event)
{
    Game *game = app_game(app);
    if (event_requests(event, &studio_actions[STUDIO_CANCEL]))
        studio_cancel_print(game);
    if (event_requests(event, &studio_actions[STUDIO_SAVE]) && game->mode == MODE_STUDIO &&
        !studio_of(game)->print)
        start_print(app);
}

/* Copies the latest picture, and letters the copy. So typing needs no new photograph. */
static bool show_latest(App *app, Error *error)
{
    Lettering *lettering = lettering_of(app);
    Studio *studio = studio_of(app_game(app));
    const Take *latest = &studio->viewfinder.latest;
    const Size size = {latest->picture.width, latest->picture.height};
    const size_t count = (size_t)size.width * (size_t)size.height;
    memcpy(lettering->shown_title, studio->choices.title, TITLE_BYTES);
    if (!lettering->setter.font && !typesetter_init(&lettering->setter, error))
        return false;
    Rgba *pixels = try_allocate(count, sizeof *pixels, error);
    if (!pixels)
        return false;
    memcpy(pixels, latest->picture.pixels, count * sizeof *pixels);
    Caption caption = {0};
    const bool has_scale = choices_show_scale(&studio->choices, &app_game(app)->view);
    caption_set(&caption, &lettering->setter, size, studio->choices.title,
                has_scale ? latest->legend.metres_per_pixel : 0);
    caption_draw(&caption, &latest->legend, (Band){pixels, 0, size.height});
    caption_free(&caption);
    picture_free(&studio->shown);
    studio->shown = (Picture){size.width, size.height, pixels};
    studio->shown_count++;
    app->dirty = true;
    return true;
}

static void follow_viewfinder(App *app)
{
    Game *game = app_game(app);
    Studio *studio = studio_of(game);
    const View view = resting_view(game);
    /* Of a film it shows the first frame, but of a sunrise one by which the sun is up. */
    const float phase = studio->choices.motion == MOTION_SUNRISE ? 0.15F : 0;
    const Shot shot = choices_shot(&studio->choices, &view,
                                   (Size){(int)studio->place.width, (int)studio->place.height}, phase);
    Error error;
    const ViewfinderNews news = viewfinder_update(&studio->viewfinder, &view, &shot, &error);
    const bool is_stale =
        news == VIEWFINDER_NEW || strcmp(lettering_of(app)->shown_title, studio->choices.title) != 0;
    if (news == VIEWFINDER_FAILED ||
        (is_stale && studio->viewfinder.latest.picture.pixels && !show_latest(app, &error)))
        game_report(game, &error);
}

static void update(App *app, int ticks)
{
    Game *game = app_game(app);
    if (game->mode != MODE_STUDIO)
        return;
    Studio *studio = studio_of(game);
    if (game_shows_screen(game, SCREEN_TITLE_DIALOG) &&
        host_ask_text("Title", studio->choices.title, TITLE_BYTES))
        game_close_screen(game, SCREEN_TITLE_DIALOG);
    const float density = (float)app->screen.width / (float)SDL_max(app->window_size.width, 1);
    studio->place = studio_picture_place(game, app_size(app), density);
    if (studio->print)
        follow_print(app, ticks);
    if (!studio->print)
        follow_viewfinder(app);
}

static bool is_saving(const App *app)
{
    return studio_of(app_game(app))->print;
}

static bool is_busy(const App *app)
{
    return is_saving(app) || viewfinder_is_busy(&studio_of(app_game(app))->viewfinder);
}

static void close_lettering(App *app)
{
    typesetter_free(&lettering_of(app)->setter);
}

const Service studio_service = {
    .state_size = sizeof(Lettering),
    .close = close_lettering,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
    .delays_leaving = is_saving,
};
