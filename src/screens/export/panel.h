/* The export panel: an overview of the map on which the ground is framed, what to make of it, what that will
 * write, and afterwards what it wrote. */
#pragma once

#include "export/forecast.h"
#include "game/game.h"
#include "game/number_pad.h"
#include "gl/gl.h"

enum {
    EXPORT_CHOOSE,  /* x is the index of a preset */
    EXPORT_IN_VIEW, /* x is 1 to frame the land in view, and 0 for the whole map */
    EXPORT_START,
    EXPORT_STOP,
    EXPORT_SHOW_RESULT,
    EXPORT_HIDE_RESULT,
    EXPORT_TEXTURES,
    EXPORT_TILES, /* x by y of them */
    EXPORT_LESS,  /* these three are the steppers': see number_pad.h */
    EXPORT_MORE,
    EXPORT_TYPE,
    EXPORT_GRAB, /* these four are the overview's, as a Plane. `amount` is the edges that are grabbed */
    EXPORT_DRAG,
    EXPORT_PAN,
    EXPORT_ZOOM,
    EXPORT_ZOOM_IN,
    EXPORT_ZOOM_OUT,
    EXPORT_MOVE_FRAME, /* for these two, x is UP, RIGHT, DOWN or LEFT */
    EXPORT_SIZE_FRAME,
    EXPORT_ACTION_COUNT
};
extern const Action export_actions[EXPORT_ACTION_COUNT];

/* The sheet for a result that is too long for the panel. Its one action turns the page by x. */
extern const Action export_result_page_action;

/* frame.c: the ground that is chosen, and how closely the overview looks at it. */

/* All four edges move the frame, and none draws a new one. */
enum { EDGE_WEST = 1, EDGE_NORTH = 2, EDGE_EAST = 4, EDGE_SOUTH = 8, EDGES_ALL = 15 };

typedef struct {
    Size map;
    CellRect cells;
    float zoom;   /* 1 shows the whole map */
    vec2s centre; /* of the overview, as shares of the map's sides */

    unsigned held_edges;
    Cell held_at;
    CellRect held_cells;
} GroundFrame;

/* Round the whole map. */
GroundFrame frame_whole(Size map);
bool frame_is_whole(const GroundFrame *frame);
float frame_closest_zoom(const GroundFrame *frame);
/* Where the view lies over the map's edge, this takes the part round its middle. */
void frame_view(GroundFrame *frame, Area view);

/* Places are shares of the map's sides. */
void frame_grab(GroundFrame *frame, unsigned edges, vec2s place);
void frame_drag(GroundFrame *frame, vec2s place);
void frame_pan(GroundFrame *frame, vec2s by);
void frame_zoom(GroundFrame *frame, float factor, vec2s about);

/* For keys and buttons. The overview keeps the frame in its middle. */
void frame_zoom_on_cells(GroundFrame *frame, float factor);
void frame_move(GroundFrame *frame, int way);
void frame_resize(GroundFrame *frame, int way);

/* panel.c: the choices. */

enum { EXPORT_SIZE, EXPORT_BASE, EXPORT_EXAGGERATION, EXPORT_COLUMNS, EXPORT_ROWS, EXPORT_FIELD_COUNT };
extern const NumberField export_fields[EXPORT_FIELD_COUNT];

/* Part of the map from above, shaded. */
typedef struct {
    GLuint texture; /* 0 for none */
    CellRect cells; /* it may reach a little past the map */
    Cell summit;    /* its highest dry ground; x is -1 if there is none */
} OverviewPicture;

/* What the choices would write. */
typedef struct {
    bool is_fresh; /* otherwise the rest is of earlier choices */
    Error refusal; /* its message is empty if they can be written */
    Forecast forecast;
    char name[256], contents[512]; /* of the file, and if it is a .zip the names in it */
} ExportOutlook;

typedef struct {
    int preset;
    bool has_textures;                 /* an engine gets a bundle, and not only its heights */
    double values[EXPORT_FIELD_COUNT]; /* an exaggeration of 0 is automatic */
    GroundFrame frame;
    int result_page; /* any number: it wraps round the pages that the window's size gives */

    /* The app fills these in. */
    OverviewPicture whole, close;
    GLuint slab; /* a thumbnail of the ground that is covered, or 0 */
    ExportOutlook outlook;
    bool running;
    float progress;
    char path[1024]; /* of the last file that was written, or "" once that is no longer shown */
    Summary summary;
} ExportPanel;

static inline ExportPanel *export_panel_of(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_PANEL];
}

static inline bool export_panel_has_forecast(const ExportPanel *panel)
{
    return panel->outlook.is_fresh && !*panel->outlook.refusal.message;
}

/* Whether the chosen preset has that field. */
bool export_panel_has_field(const ExportPanel *panel, int field);

/* Drawing: controls.c, overview.c and result.c. */
void export_controls_draw(const Ui *ui, Rect rect);
void export_overview_draw(const Ui *ui, Rect rect);
void export_result_draw(const Ui *ui, Rect rect);
