/* Lists the gallery's maps, and draws their thumbnails, one a frame while it shows. */
#include "app/thumbnail.h"
#include "beacons/scores.h"
#include "document/map_spec.h"
#include "document/service.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

static const Size SIZE = {THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};

typedef struct {
    char spec[PATH_SIZE];
    uint64_t stamp;
    bool tried; /* to draw it, with or without success */
    Target picture;
} MapThumbnail;

typedef struct {
    MapThumbnail maps[MAX_GALLERY_MAPS];
    bool listed; /* since the gallery was last opened */
    Loader loader;
    int loading; /* the index of the loader's map */
} Gallery;

static Gallery *gallery_of(const App *app)
{
    return app->service_states[SERVICE_GALLERY];
}

static void add_map(App *app, const char *spec, const char *scores)
{
    GalleryScreen *screen = gallery_screen_of(app_game(app));
    MapThumbnail *thumbnail = &gallery_of(app)->maps[screen->count];
    GalleryTile *tile = &screen->tiles[screen->count++];
    const uint64_t stamp = file_stamp(spec);
    if (strcmp(thumbnail->spec, spec) != 0 || thumbnail->stamp != stamp) {
        target_free(&thumbnail->picture);
        *thumbnail = (MapThumbnail){.stamp = stamp};
        snprintf(thumbnail->spec, sizeof thumbnail->spec, "%s", spec);
    }
    char open[PATH_SIZE];
    map_spec_absolute(open, document_path(app->session->document));
    *tile = (GalleryTile){.picture = thumbnail->picture.texture,
                          .stars = scores_of_map(scores, map_spec_name(spec)).stars,
                          .is_open = strcmp(open, spec) == 0};
    SDL_utf8strlcpy(tile->name, map_spec_name(spec), sizeof tile->name);
}

static void list_maps(App *app)
{
    GalleryScreen *screen = gallery_screen_of(app_game(app));
    char scores[PATH_SIZE], spec[PATH_SIZE];
    Error no_folder;
    if (!path_in_user_folder(scores, SCORES_FILE, &no_folder))
        *scores = '\0';
    screen->count = 0;
    for (int i = 0; built_in_map(i); i++) {
        snprintf(spec, sizeof spec, BUILT_IN_PREFIX "%s", built_in_map(i)->name);
        add_map(app, spec, scores);
    }
    const RecentMaps *recent = &map_switcher_of(app)->recent;
    for (int i = 0; i < recent->count && screen->count < MAX_GALLERY_MAPS; i++)
        add_map(app, recent->paths[i], scores);
    app->dirty = true;
}

/* A map that cannot be read has no picture, and says why when it is chosen. */
static void draw_next_map(App *app)
{
    GalleryScreen *screen = gallery_screen_of(app_game(app));
    Gallery *gallery = gallery_of(app);
    if (task_poll(&gallery->loader.task)) {
        Error ignored;
        MapThumbnail *thumbnail = &gallery->maps[gallery->loading];
        Document *document = loader_finish(&gallery->loader, &ignored);
        if (document && thumbnail_of_map(&thumbnail->picture, SIZE, app, document, &ignored))
            screen->tiles[gallery->loading].picture = thumbnail->picture.texture;
        thumbnail->tried = true;
        document_free(document);
    }
    for (int i = 0; i < screen->count && !task_is_running(&gallery->loader.task); i++) {
        gallery->loading = i;
        if (gallery->maps[i].tried)
            continue;
        MapSettings settings = MAP_SETTINGS_DEFAULT;
        settings.read = reading_settings_for(app, gallery->maps[i].spec).read;
        loader_start(&gallery->loader, gallery->maps[i].spec, &settings);
    }
}

static void update(App *app, int ticks)
{
    Gallery *gallery = gallery_of(app);
    const bool is_shown = game_shows_screen(app_game(app), SCREEN_GALLERY);
    if (is_shown && !gallery->listed)
        list_maps(app);
    gallery->listed = is_shown;
    if (!is_shown)
        loader_cancel(&gallery->loader);
    else if (ticks > 0)
        draw_next_map(app);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &gallery_actions[GALLERY_BLANK]))
        map_switcher_open(app, &(const char *){"blank"}, 1);
    else if (event_requests(event, &gallery_actions[GALLERY_OPEN]) && event->request.x >= 0 &&
             event->request.x < gallery_screen_of(app_game(app))->count)
        map_switcher_open(app, &(const char *){gallery_of(app)->maps[event->request.x].spec}, 1);
}

static bool is_busy(const App *app)
{
    return task_is_running(&gallery_of(app)->loader.task);
}

static void close_gallery(App *app)
{
    Gallery *gallery = gallery_of(app);
    loader_cancel(&gallery->loader);
    for (int i = 0; app->context.gl && i < MAX_GALLERY_MAPS; i++)
        target_free(&gallery->maps[i].picture);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type != SDL_RENDER_DEVICE_RESET)
        return;
    close_gallery(app);
    memset(gallery_of(app), 0, sizeof(Gallery));
}

const Service gallery_service = {.state_size = sizeof(Gallery),
                                 .close = close_gallery,
                                 .on_input = on_input,
                                 .on_event = on_event,
                                 .update = update,
                                 .is_busy = is_busy};
