/* What the HUD shows that is not the game's to know. The app's services keep it up to date. */
#pragma once

#include "export/summary.h"
#include "formats/map_details.h"
#include "game/modes/headwaters/level.h"
#include "platform/opengl.h"

enum { MAX_GALLERY_MAPS = 24, THUMBNAIL_WIDTH = 300, THUMBNAIL_HEIGHT = 200 };

typedef struct {
    char name[128];
    GLuint picture; /* 0 until it is drawn */
    int stars;
    bool is_open;
} GalleryTile;

typedef struct {
    bool running;
    float progress;
    char path[1024]; /* of the last file that was written, or "" */
    Summary summary;
} ExportStatus;

/* Only `map_name` must be set. */
typedef struct {
    const char *map_name;
    const MapFile *file; /* for its place on the Earth */
    float density;       /* pixels for each point of the window */
    const char *task;    /* what is under way, as in "Loading alps"; or NULL */
    float progress;      /* of that, from 0 to 1 */
    const char *problem; /* stays up until it is mended; or NULL */
    bool is_from_file;   /* the map is, and so could be read another way */
    bool on_page;        /* in a browser, where a view is shared as a link */
    bool by_touch;       /* the last input came from a finger, so there may be no mouse and no keys */
    bool inspecting;     /* a finger on a board reads its heights, and changes nothing */

    GalleryTile gallery[MAX_GALLERY_MAPS];
    int gallery_count;
    GLuint level_pictures[LEVEL_COUNT];
    ExportStatus export;
} HudStatus;
