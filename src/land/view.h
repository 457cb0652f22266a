/* Everything that decides the picture of the land. The scene, the renderer and exports read only this; the
 * game owns one and changes it. */
#pragma once

#include "base/types.h"
#include "hydrology/waterways.h"
#include "land/lattice.h"
#include "land/palette.h"
#include "land/scenery.h"
#include "stage/camera.h"
#include "stage/sky.h"
#include "terrain/terrain.h"

#include <cglm/types-struct.h>

/* From a place on the map to one on the drape, both in cells from their north-west corners. */
typedef struct {
    double origin[2], across[2], down[2];
} DrapeFit;

/* Other data, laid over the land. */
typedef struct {
    const Terrain *terrain; /* borrowed */
    DrapeFit fit;
} Drape;

typedef struct {
    vec3s colour; /* 0 to 255 */
    float amount; /* 0 to 1 */
} Tint;

/* One box inside a highlight. */
typedef struct {
    Cell cell;
    int level;              /* of detail: 0 when a box is one cell */
    float distance, radius; /* from the highlight's centre, and of the highlight, in boxes */
} HighlightedBox;

/* A disc of ground that is tinted box by box, such as the brush's footprint. */
typedef struct {
    Tint (*tint)(const void *context, const HighlightedBox *box); /* NULL for no highlight */
    const void *context;
    Cell centre;
    float radius; /* in cells */
    int version;  /* must change when `tint` would give other colours, so that cached scenes are redrawn */
} Highlight;

/* Somewhere that matters to the mode. Trees keep clear of it, and the minimap shows it. */
typedef struct {
    Cell cell;
    float clearing; /* the distance, in boxes, at which trees are their full size again */
    Rgba colour;    /* on the minimap; {0} to leave it off */
} Marker;

enum { MAX_MARKERS = 8 };

typedef struct View View;
typedef struct Grid Grid;
typedef struct Box Box;

/* What a mode adds to the view. Its rules reach the picture of the land in no other way, so the land needs
 * to know no mode. {0} adds nothing. */
typedef struct {
    /* Above 0, the land is drawn at this relief and its own sea level, whatever the scenery says, because the
     * rules depend on both. In cell widths for each unit of height. */
    float fixed_relief;
    Highlight highlight;
    Marker markers[MAX_MARKERS];
    int marker_count;
    /* Adds what is to be drawn straight after that box of ground. May be NULL. */
    void (*add_boxes)(Grid *grid, const View *view, Box ground);
    const void *context; /* for add_boxes */
} Decor;

struct View {
    const Terrain *terrain;     /* borrowed, like the next two */
    const Drape *drape;         /* other data to lay over it, or NULL */
    const PaletteSet *palettes; /* the first is a biome, which supplies what the others lack */
    Waterways *waterways;       /* borrowed: view_waterways' cache, or NULL for no rivers */
    uint32_t terrains_set;      /* tells a new terrain from an old one at the same address */

    Camera camera;
    Framing framing;
    uint64_t framed_scene; /* the key of the scene on which the framing came to rest */
    Scenery scenery;
    float own_hour; /* the hour at which this map opens */
    Decor decor;
    float rise_left; /* a new map rises into place as this falls from 1 to 0 */
};

/* Set a terrain before any other call. */
void view_init(View *view, const PaletteSet *palettes);

/* Keeps the camera and the scenery. */
void view_set_terrain(View *view, const Terrain *terrain);

/* Points the camera at the map's best view; in the classic look, at its corner. */
void view_go_home(View *view);

/* The scenery of this map when the player has chosen nothing. Ignore its palette. */
Scenery view_default_scenery(const View *view);

/* Puts the scenery's numbers, such as the hour, back to their defaults. Flags and the palette stay. */
void view_reset_scenery(View *view);

/* The rivers and lakes, brought up to date, or NULL if they are not drawn. */
const Waterways *view_waterways(const View *view);

static inline bool view_shows_rivers(const View *view)
{
    return view_waterways(view) != NULL;
}

/* One tick of easing the framing towards the ground in view. Returns whether it moved. */
bool view_ease_framing(View *view);

/* One tick of a new map's rise. Returns whether it moved. */
bool view_tick_rise(View *view);

/* From 0 to 1: life fades as the view widens, since it would be too small to see. */
float view_life_strength(const View *view);
/* Skips to the end of every movement. */
void view_settle(View *view);

/* Changes whenever the land would be drawn differently, but for the decor's own boxes. */
uint64_t view_scene_key(const View *view);

/* The height up to which water is drawn, or -INFINITY where the colours show the bare ground. */
float view_sea(const View *view);
/* The same for free play and the home view. Recordings depend on it. */
float view_play_sea(const View *view);

/* Cell widths drawn for each unit of height. */
float view_relief(const View *view);

/* The relief by which a brush's strength is measured. Recorded strokes depend on it. */
float view_brush_relief(const View *view);

/* NULL while a picture keeps its own colours. */
const Palette *view_palette(const View *view);
Daylight view_daylight(const View *view);

/* Where a map opens: the north-west corner of a `span`-wide view that shows the map at its best. `waterways`
 * may be NULL. */
Cell terrain_best_view(const Terrain *terrain, const Waterways *waterways, int span);

/* These two keep the view off the seam of a map that does not tile, where the far side shows as a cliff. */

/* After a move from `before`: along each axis on which that view was inside the map, this one is too. */
void camera_stop_at_edges(Camera *camera, const Terrain *terrain, Area before);
/* Moves the goal wholly inside the repeat of the map that its middle is in. */
void camera_move_inside(Camera *camera, const Terrain *terrain);
