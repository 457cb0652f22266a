/* Everything that play can change. Commands (see actions.h) and ticks change it; the rest only reads it. */
#pragma once

#include "base/tick.h"
#include "game/modes/beacons/round.h"
#include "game/modes/sculpt/sculptor.h"
#include "game/screens/panel_rows.h"
#include "scene/framing.h"
#include "scene/palette.h"

enum { MAX_ACTIONS = 96, OWN_COLOURS = -1, MAX_ROUND = 999999 };

#define DEFAULT_HOUR 9.0F
#define MIN_RELIEF 0.05F
#define MAX_RELIEF 20.0F

typedef enum { MODE_EXPLORING, MODE_SCULPTING, MODE_ROUND } Mode;
typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_PANEL, OVERLAY_UNSAVED } Overlay;

/* What the game asks of the world outside it. Bits of one mask; a replay ignores them. */
typedef enum {
    REQUEST_QUIT = 1 << 0,
    REQUEST_NEXT_MAP = 1 << 1,
    REQUEST_PREVIOUS_MAP = 1 << 2,
    REQUEST_NEW_MAP = 1 << 3,
    REQUEST_SAVE_MAP = 1 << 4,
    REQUEST_DISCARD_EDITS = 1 << 5,
    REQUEST_SAVE_EFFECTS = 1 << 6,
    REQUEST_SCREENSHOT = 1 << 7,
    REQUEST_COPY_VIEW = 1 << 8,
    REQUEST_FULLSCREEN = 1 << 9,
} Request;

/* How the diorama is dressed. */
typedef struct {
    float hour;
    float sea;    /* in the map's units, or NaN for the map's own */
    float relief; /* times the automatic one */
    int palette;  /* an index into the set, or OWN_COLOURS */
    bool contours;
} Scenery;

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    int ticks_left;
} Notice;

typedef struct {
    Terrain *terrain;           /* borrowed, like the next two */
    const Terrain *drape;       /* other data to lay over it, or NULL */
    const PaletteSet *palettes; /* the first is a biome, and lends what the others lack */

    uint32_t terrains_set; /* tells a new terrain from an old one at the same address */

    Mode mode;
    Overlay overlay;
    Camera camera;
    Framing framing;
    uint64_t framed_scene; /* the key of the scene on which the framing came to rest */
    Scenery scenery;
    EffectStack effects;
    PanelRow panel_row;
    Sculptor sculptor;
    Round round;             /* in MODE_ROUND */
    RoundResult last_result; /* of the round that was last left */
    int round_number;

    bool pointing; /* the pointer is over the cell `pointer` */
    Cell pointer;
    bool held[MAX_ACTIONS], acted[MAX_ACTIONS]; /* by the action's index; `acted` is since the last tick */
    bool hurrying;
    bool hud_hidden, muted, keep_colour;
    Notice notice;

    int64_t ticks;
    unsigned requests; /* since the owner last cleared them */
} Game;

void game_init(Game *game, const PaletteSet *palettes);
void game_free(Game *game);

/* Ends any round and forgets all strokes, but keeps the camera, the scenery and the effects. */
void game_set_terrain(Game *game, Terrain *terrain);

/* Points the camera at the map's best view; in the classic look, at its corner. */
void game_go_home(Game *game);

void game_set_mode(Game *game, Mode mode);

/* A sixtieth of a second. Returns whether the picture may have changed. */
bool game_tick(Game *game);

/* Skips to the end of every movement and fade. */
void game_settle(Game *game);

/* Changes whenever the land would be drawn differently, effects, figures and HUD aside. */
uint64_t game_scene_key(const Game *game);

/* The height up to which water is drawn, or -INFINITY where the colours show the bare ground. */
float game_sea(const Game *game);

/* Cell widths drawn for each unit of height. */
float game_relief(const Game *game);

/* NULL while a picture keeps its own colours. */
const Palette *game_palette(const Game *game);

/* Of the round in play, or else the last one. Its par is 0 if there has been none. */
RoundResult game_round_result(const Game *game);

/* Shows a line for a few seconds. */
PRINTF_LIKE(2) void game_notify(Game *game, const char *format, ...);
void game_report(Game *game, const Error *error);
