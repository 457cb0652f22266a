/* Everything that is drawn over the effects. */
#pragma once

#include "ui/minimap.h"

/* What the HUD shows that is not the game's to know. */
typedef struct {
    const char *map_name;
    const char *loading; /* the name of a map on its way, or NULL */
    float progress;      /* of that, from 0 to 1 */
    const char *problem; /* stays up until it is mended; or NULL */
    bool newcomer;       /* has never finished a round */
    int best_before;     /* the score that the round just won had to beat, or -1 */
} HudStatus;

/* Starts as {0}. */
typedef struct {
    Hotspots hotspots;
    Minimap minimap;
    int panel_scroll; /* rows above the first that shows */
} Hud;

void hud_free(Hud *hud);
void hud_draw(Hud *hud, const Ui *ui, const HudStatus *status);

/* Returns the height that it took. */
float hud_draw_progress(const Ui *ui, const HudStatus *status, float top);
