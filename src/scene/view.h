/* Everything that decides the picture of the land. The scene, the renderer and exports read only this; the
 * game owns one and changes it. */
#pragma once

#include "hydrology/waterways.h"
#include "scene/daylight.h"
#include "scene/decor.h"
#include "scene/drape.h"
#include "scene/effect_stack.h"
#include "scene/framing.h"
#include "scene/palette.h"

enum { OWN_COLOURS = -1 };

#define DEFAULT_HOUR 9.0F
#define MIN_RELIEF 0.05F
#define MAX_RELIEF 20.0F

typedef enum { RIVERS_AUTO, RIVERS_ON, RIVERS_OFF } RiversChoice;

/* How the diorama is lit and coloured. */
typedef struct {
    float hour;
    float sea;    /* in the map's units, or NaN for the map's own */
    float relief; /* times the automatic one */
    int palette;  /* an index into the set, or OWN_COLOURS */
    bool contours;
} Scenery;

#define DEFAULT_SCENERY ((Scenery){.hour = DEFAULT_HOUR, .sea = NAN, .relief = 1})

typedef struct {
    const Terrain *terrain;     /* borrowed, like the next two */
    const Drape *drape;         /* other data to lay over it, or NULL */
    const PaletteSet *palettes; /* the first is a biome, and lends what the others lack */
    Waterways *waterways;       /* borrowed too: where view_waterways keeps them, or NULL for no rivers */
    uint32_t terrains_set;      /* tells a new terrain from an old one at the same address */

    Camera camera;
    Framing framing;
    uint64_t framed_scene; /* the key of the scene on which the framing came to rest */
    Scenery scenery;
    RiversChoice rivers;
    EffectStack effects;
    Decor decor;
    int64_t ticks; /* the game's clock */

    float own_hour;            /* the one at which this map opens */
    bool still;                /* by the player's choice, nothing moves by itself */
    bool resting;              /* nor does it while nobody is watching */
    double life_seconds;       /* the clock of waves, clouds and birds, which those two stop */
    float liveliness;          /* how fast that clock runs: it eases between 0 and 1 */
    float sunken;              /* a new map rises into place as this falls from 1 to 0 */
    float inset, wanted_inset; /* the share of the picture that a panel covers: see view_room */
    bool no_sky;               /* the picture is transparent around the slab */
} View;

/* Set a terrain before any other call. */
void view_init(View *view, const PaletteSet *palettes);

/* Keeps the camera, the scenery and the effects. */
void view_set_terrain(View *view, const Terrain *terrain);

/* Points the camera at the map's best view; in the classic look, at its corner. */
void view_go_home(View *view);

/* Back to the map's own hour, sea and relief. */
void view_reset_scenery(View *view);

/* The rivers and lakes, brought up to date, or NULL if they are not drawn. */
const Waterways *view_waterways(const View *view);

static inline bool view_shows_rivers(const View *view)
{
    return view_waterways(view) != NULL;
}

/* One tick of easing the framing towards the ground in view. Returns whether it moved. */
bool view_ease_framing(View *view);

/* One tick of all that moves by itself. Returns whether the picture may have changed. */
bool view_tick_life(View *view);

/* Whether the next ticks will move anything by itself. */
bool view_is_alive(const View *view);
/* From 0 to 1: life fades as the view widens, since it would be too small to see. */
float view_life_strength(const View *view);
/* Skips to the end of every movement and fade. */
void view_settle(View *view);

/* Changes whenever the land would be drawn differently, effects, figures and HUD aside. */
uint64_t view_scene_key(const View *view);

/* The part of a picture that the inset leaves: its left, or the top of an upright one. */
Size view_room(const View *view, Size size);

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
