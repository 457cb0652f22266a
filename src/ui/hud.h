/* Everything that is drawn over the effects: the instruments, the mode's additions, the screens, messages. */
#pragma once

#include "render/renderer.h"
#include "ui/minimap.h"
#include "ui/screen_ui.h"

/* Starts as {0}, and is too large for the stack. */
typedef struct {
    Hotspots hotspots;
    Icons icons;
    Minimap minimap;
    ScreenMemory screens[SCREEN_COUNT];
} Hud;

void hud_free(Hud *hud);

/* Call after the renderer has drawn the game's view into the same target. */
bool hud_draw(Hud *hud, Renderer *renderer, const Game *game, const HudStatus *status, const Target *target,
              Error *error);

/* Before there is a map to draw: only its name, and how far it has loaded. */
bool hud_draw_loading(Hud *hud, Renderer *renderer, const HudStatus *status, const Target *target,
                      Error *error);
/* Whether the screen is a sheet that hides all else. */
bool hud_is_covered_by(ScreenId screen);
/* What the land should keep out of, as a View's inset. */
float hud_covered_share(const Game *game, Size size, float density);
