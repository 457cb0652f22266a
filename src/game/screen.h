/* A screen lies over the mode: a panel, a sheet or a dialog. The open ones form a stack, and the topmost that
 * takes input decides which actions work. That is why the game holds them: recordings depend on it.
 *
 * A row of SCREENS(NAME, name) needs a `const Screen name_screen`. */
#pragma once

#include "stage/stage.h"
#include "ui/command.h"

#include <stddef.h>

#define SCREENS(ROW)                                                                                         \
    ROW(HELP, help)                                                                                          \
    ROW(EFFECTS_PANEL, effects_panel)                                                                        \
    ROW(SCENERY_PANEL, scenery_panel)                                                                        \
    ROW(EXPORT_PANEL, export_panel)                                                                          \
    ROW(EXPORT_RESULT, export_result)                                                                        \
    ROW(PLAY_MENU, play_menu)                                                                                \
    ROW(WORKSHOP, workshop)                                                                                  \
    ROW(GALLERY, gallery)                                                                                    \
    ROW(NEW_LAND, new_land)                                                                                  \
    ROW(SETTINGS, settings)                                                                                  \
    ROW(LEVEL_MAP, level_map)                                                                                \
    ROW(BOARD_MENU, board_menu)                                                                              \
    ROW(MY_LEVELS, my_levels)                                                                                \
    ROW(EDITOR_MENU, editor_menu)                                                                            \
    ROW(LEVEL_PANEL, level_panel)                                                                            \
    ROW(WORDS_DIALOG, words_dialog)                                                                          \
    ROW(SEND_DIALOG, send_dialog)                                                                            \
    ROW(NUMBER_PAD, number_pad)                                                                              \
    ROW(RESHAPE_DIALOG, reshape_dialog)                                                                      \
    ROW(DAILY, daily)                                                                                        \
    ROW(TITLE_DIALOG, title_dialog)                                                                          \
    ROW(READING_DIALOG, reading_dialog)                                                                      \
    ROW(LEAVE_DIALOG, leave_dialog)                                                                          \
    ROW(RECOVERY_DIALOG, recovery_dialog)                                                                    \
    ROW(SAVE_DIALOG, save_dialog)

#define SCREEN_ID(NAME, name) SCREEN_##NAME,
typedef enum { SCREENS(SCREEN_ID) SCREEN_COUNT } ScreenId;

typedef struct Ui Ui;

/* How much of the HUD makes way for a screen. For a side panel, the stage does too. */
typedef enum { COVERS_NOTHING, COVERS_CONTROLS, COVERS_PANEL, COVERS_ALL } Cover;

typedef struct {
    void (*draw)(const Ui *ui);
    Stage (*stage)(const Game *game); /* drawn in place of the mode's; may be NULL */
    Cover cover;
    bool takes_input; /* otherwise keys go to what is under it */
    bool has_focus;   /* while it is on top, arrows move among its widgets and Enter presses one */
    ActionGroup actions;
    unsigned scopes;                     /* of the other actions that work while it has the input */
    const Action *wheel_up, *wheel_down; /* for the wheel over it; NULL to zoom */
    const Action *typing;                /* gets each character that is typed, in x; NULL for shortcuts */

    /* The state starts zeroed, and lasts as long as the game. */
    size_t state_size;
    void (*init)(Game *game);       /* may be NULL */
    void (*forget_map)(Game *game); /* once another, or the first, is open; may be NULL */
} Screen;

#define DECLARE_SCREEN(NAME, name) extern const Screen name##_screen;
SCREENS(DECLARE_SCREEN)

extern const Screen *const screens[SCREEN_COUNT];
