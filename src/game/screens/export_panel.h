/* The panel that takes the land away. export/presets.h lists what it can make. */
#pragma once

#include "game/game.h"

enum { EXPORT_CHOOSE, EXPORT_IN_VIEW, EXPORT_START, EXPORT_SHOW_RESULT, EXPORT_ACTION_COUNT };
extern const Action export_actions[EXPORT_ACTION_COUNT];

/* The sheet for a result that is too long for the panel. Its one action turns the page by x. */
extern const Action export_result_page_action;

typedef struct {
    int preset;
    bool in_view; /* only the land in view, and not the whole map */
} ExportChoice;

static inline ExportChoice *export_choice_of(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_PANEL];
}

/* Any number: it wraps round the pages that the window's size gives. */
static inline int *export_result_page(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_RESULT];
}
