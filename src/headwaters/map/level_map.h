/* The screen that chooses a level: an isle for the campaign, and another for the classic levels. */
#pragma once

#include "headwaters/headwaters.h"
#include "headwaters/map/isle_stage.h"

_Static_assert((int)CAMPAIGN_COUNT <= MAX_STOPS, "the isle has a stop for each level");

typedef enum { ENDING_NONE, ENDING_RIVER, ENDING_CARD } EndingPart;

typedef struct {
    int first;   /* the index of the first level on the isle that is shown */
    int focused; /* the index of the level that is named while none is pointed at */
    /* How far colour has spread over each level's valley, from 0 to 1. It follows the stars, but only while
     * the player watches. */
    float spread[LEVEL_COUNT];
    bool ending_is_due; /* the finale has been won since the map last showed it */
    EndingPart ending;
    int ending_ticks;
    IsleView view;
} LevelMap;

static inline LevelMap *level_map_of(const Game *game)
{
    return game->screen_states[SCREEN_LEVEL_MAP];
}

/* Shows the level map in place of the board in play. */
void open_level_map(Game *game);

/* Colours every valley that has been won, at once. */
void level_map_catch_up(Game *game);

/* One tick of the open map. Returns whether the picture changes. */
bool level_map_tick(Game *game);

/* In x, LOCKED carries a level's index. */
enum {
    LEVEL_MAP_LOCKED,
    LEVEL_MAP_CAMPAIGN,
    LEVEL_MAP_CLASSIC,
    LEVEL_MAP_ENDING,
    LEVEL_MAP_SKIP,
    LEVEL_MAP_PUZZLE,
    LEVEL_MAP_MY_LEVELS,
    LEVEL_MAP_ACTION_COUNT
};

extern const Action level_map_actions[LEVEL_MAP_ACTION_COUNT];

/* map_hud.c: the stops, the buttons and the closing card. */
void level_map_draw(const Ui *ui);
