/* How a screen is drawn. Each row of SCREENS has one, in ui/screens/. */
#pragma once

#include "ui/ui.h"

/* How much of the HUD makes way for a screen. For a side panel, the land does too. */
typedef enum { COVERS_NOTHING, COVERS_CONTROLS, COVERS_PANEL, COVERS_ALL } Cover;

/* What a screen keeps between frames that is no concern of the game. Starts as {0}. */
typedef struct {
    int scroll; /* rows above the first that shows */
} ScreenMemory;

typedef struct {
    Cover cover;
    void (*draw)(const Ui *ui, ScreenMemory *memory);
} ScreenUi;

#define DECLARE_SCREEN_UI(NAME, name) extern const ScreenUi name##_ui;
SCREENS(DECLARE_SCREEN_UI)
