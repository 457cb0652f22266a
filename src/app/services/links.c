/* Copies the view as a link or, on a desktop, as a command. Keeps the address bar up to date, and limits a
 * link's options to its own map. */
#include "app/preferences.h"
#include "app/view_command.h"
#include "beacons/beacons.h"
#include "game/actions.h"

#include <string.h>

typedef struct {
    Settings defaults; /* for the maps after the link's */
    bool has_begun;    /* every service has started */
    bool is_guest;     /* the view is still the one that someone else's link set up */
    Text query;        /* of the view, when it was last looked at */
    Text first_effects;
} Links;

static Links *links_of(const App *app)
{
    return app->service_states[SERVICE_LINKS];
}

static void start(App *app)
{
    const PageVisit *page = &app->session->settings->page;
    app->status.on_page = page->address != NULL;
    app->status.by_touch = page->by_touch;
    links_of(app)->is_guest = page->by_link && !page->is_own_link;
}

/* The link has set up its map and view. From here on, the session is as if it had had no options. */
static void drop_link_options(App *app)
{
    Links *links = links_of(app);
    Session *session = app->session;
    const Settings *link = session->settings;
    if (link->has_round)
        app_send(app, command_for(&beacons_actions[BEACONS_PLAY]));
    links->defaults = settings_default();
    links->defaults.page = link->page;
    links->defaults.map.parse = link->map.parse;
    links->defaults.map.inputs = link->map.inputs;
    session->settings = &links->defaults;
    session->chosen_palette = OWN_COLOURS;
    view_effects_append(&links->first_effects, session);
}

static bool effects_are_unchanged(const App *app)
{
    Text now = {0};
    view_effects_append(&now, app->session);
    const bool same = strcmp(now.chars, links_of(app)->first_effects.chars) == 0;
    text_free(&now);
    return same;
}

/* The player's own choices carry over to the next map; those of someone else's link do not. */
static void on_new_map(App *app)
{
    Links *links = links_of(app);
    Game *game = app_game(app);
    if (!links->is_guest)
        return;
    links->is_guest = false;
    View *view = &game->view;
    view->scenery = links->defaults.scenery;
    view->scenery.palette = session_default_palette(app->session);
    view->scenery.hour = view->own_hour;
    camera_init(&view->camera, links->defaults.look, links->defaults.grid, links->defaults.zoom);
    view_go_home(view);
    game_settle(game);
    if (effects_are_unchanged(app))
        preferences_recall_effects(app);
}

/* The address that the page came with stays until the view changes. */
static void update_address(App *app)
{
    Links *links = links_of(app);
    Text query = {0};
    view_query_append(&query, app->session);
    if (links->query.chars && strcmp(query.chars, links->query.chars) != 0)
        host_show_query(query.chars, !links->is_guest);
    text_free(&links->query);
    links->query = query;
}

static void update(App *app, int ticks)
{
    Links *links = links_of(app);
    if (!links->has_begun && app->session->settings->page.by_link)
        drop_link_options(app);
    if (app->status.on_page && (!links->has_begun || app_watch_is_due(app, ticks)))
        update_address(app);
    links->has_begun = true;
}

static void copy_view(App *app)
{
    Game *game = app_game(app);
    const char *address = app->session->settings->page.address;
    const char *left_out = view_command_leaves_out(app->session, address != NULL);
    Text text = {0};
    Error error;
    if (!view_command_append(&text, app->session, app_size(app), address, &error))
        game_report(game, &error);
    else if (host_copy_text(text.chars))
        game_notify(game, "Copied%s%s: %s", left_out ? ", without " : "", left_out ? left_out : "",
                    text.chars);
    else if (!address)
        game_notify(game, "The clipboard refused: %s", SDL_GetError());
    else if (left_out)
        game_notify(game, "The link is without %s", left_out);
    else
        game->notice.ticks_left = 0;
    text_free(&text);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &window_actions[WINDOW_COPY_VIEW]))
        copy_view(app);
}

static void close_links(App *app)
{
    text_free(&links_of(app)->query);
    text_free(&links_of(app)->first_effects);
}

const Service links_service = {.state_size = sizeof(Links),
                               .start = start,
                               .close = close_links,
                               .on_new_map = on_new_map,
                               .on_event = on_event,
                               .update = update};
