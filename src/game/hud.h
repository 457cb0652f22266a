/* The HUD: everything that is drawn over the effects. That is the instruments, the mode's additions, the open
 * screens and the banners. */
#pragma once

#include "formats/map_file.h"
#include "game/actions.h"
#include "game/game.h"
#include "game/screen.h"
#include "land/land_stage.h"
#include "platform/window.h"
#include "stage/renderer.h"
#include "ui/ui.h"
#include "ui/widgets.h"

/* What the HUD shows beyond the game's own state. The app's services keep it up to date. Only `map_name` must
 * be set. */
struct HudStatus {
    const char *map_name;
    const MapFile *file; /* for its place on the Earth */
    float density;       /* pixels for each point of the window */
    const char *task;    /* what is under way, as in "Loading alps"; or NULL */
    float progress;      /* of that, from 0 to 1 */
    const Action *stop;  /* cancels that; or NULL */
    const char *problem; /* stays up until it is fixed; or NULL */
    bool is_from_file;   /* the map came from a file, and so could be read another way */
    bool is_own_map;     /* it is the player's file, and not a built-in or generated map */
    bool on_page;        /* in a browser, where a view is shared as a link */
    bool by_touch;       /* the last input came from a finger, so there may be no mouse and no keys */
    bool inspecting;     /* a finger on a board reads its heights, and changes nothing */
};

/* What a mode adds to the HUD. Any of the functions may be NULL. */
struct ModeHud {
    bool stands_alone;                /* it shows no map, so it has no title card, minimap or legend */
    bool hides_pointer;               /* it marks the pointed cell in its own way */
    float narrow_heading;             /* what its heading adds in a narrow window, which banners stay below */
    bool (*draw_title)(const Ui *ui); /* returns whether it took the title card's place */
    void (*draw_heading)(const Ui *ui, float x, float y, TextStyle style); /* in the title card */
    void (*draw_meters)(const Ui *ui, float x, float y, float width);      /* lower down in it */
    void (*draw_controls)(const Ui *ui);                                   /* its toolbar and the like */
    void (*draw_guides)(const Ui *ui);   /* on the land, under the rest of the HUD */
    void (*draw_cards)(const Ui *ui);    /* over it; these two show even while it is hidden */
    const char *(*advice)(const Ui *ui); /* a line for the top of the window, or NULL */
};

enum { TITLE_WIDTH = 236, TITLE_HEIGHT = 80 }; /* of the card at the top left */

typedef struct {
    char chars[64];
} PlaceText;

/* A cell's coordinates on the Earth, or else its column and row. */
PlaceText hud_place_text(const Ui *ui, Cell cell);

/* The title card's last line: the cell under the pointer, or else the size of the map. */
void hud_draw_readout(const Ui *ui, float x, float y, float width, Rgba place_colour, Rgba height_colour);

/* The button that copies a link to what is on screen. Only a page shows it. */
static inline Button share_button(const Ui *ui, const char *label)
{
    return (Button){ICON_LINK, label, .command = command_for(&window_actions[WINDOW_COPY_VIEW]),
                    .absent = !ui->status->on_page, .tip = "Copy a link to this"};
}

/* Where the middle of a cell's top is drawn, in the canvas's units. */
static inline vec2s ui_cell_point(const Ui *ui, Cell cell)
{
    const Stage stage = ui->game->stage;
    return ui_from_pixels(ui, stage.type->project(ui->renderer, stage.view, cell));
}

/* The minimap, at the top right: the whole map, turned with the land, the view's outline and a compass. */

enum { MINIMAP_SIDE = 128 };                        /* of its texture */
enum { MINIMAP_WIDTH = 196, MINIMAP_BOTTOM = 138 }; /* on screen, with its compass */

static inline bool minimap_fits(const Ui *ui)
{
    return ui->width >= 520;
}

/* Starts as {0}. */
typedef struct {
    GLuint texture;
    uint64_t colouring_key; /* a hash of what the colours depend on, other than the heights */
    uint32_t edits;
    float heights[MINIMAP_SIDE * MINIMAP_SIDE]; /* as each pixel was last coloured */
    Rgba pixels[MINIMAP_SIDE * MINIMAP_SIDE];
    vec2s corner, east, south; /* where the map lay on screen, in pixels */
} Minimap;

/* Changes with all that the colours depend on, other than edits. */
uint64_t minimap_colouring_key(const Game *game);

void minimap_free(Minimap *minimap);
void minimap_draw(Minimap *minimap, const Ui *ui);

/* The cell that the last frame showed at a pixel; false if that is well off the minimap. */
bool minimap_cell_at(const Minimap *minimap, const Heightmap *map, vec2s pixel, Cell *cell);

/* Starts as {0}, and is too large for the stack. */
typedef struct {
    Hotspots hotspots;
    Icons icons;
    Minimap minimap;
} Hud;

void hud_free(Hud *hud);

/* Call after the renderer has drawn the game's view into the same target. */
bool hud_draw(Hud *hud, Renderer *renderer, const Game *game, const HudStatus *status, const Target *target,
              Error *error);

/* Before there is a map to draw: only its name, and how far it has loaded. */
bool hud_draw_loading(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target,
                      Error *error);

/* Only the progress bar, over a picture that is not the game's. */
bool hud_draw_task(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target, Error *error);

/* Whether the screen is a sheet that hides all else. */
bool hud_is_covered_by(ScreenId screen);

/* The share of the picture that a side panel covers, for Game.wanted_inset. */
float hud_covered_share(const Game *game, Size size, float density);
