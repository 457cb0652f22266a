/* What the level map shows from tick to tick: valleys coming back, and the ending. */
#include "headwaters/map/level_map.h"

#include "base/maths.h"
#include "game/dispatch.h"

enum { SPREAD_TICKS = 110, RIVER_TICKS = 330, BAR_TICKS = 35, FLOOD_TICKS = 240, PAUSE_TICKS = 30 };
enum {
    BREAK_TICK = PAUSE_TICKS + RIVER_TICKS + BAR_TICKS,
    CARD_TICK = BREAK_TICK + FLOOD_TICKS + PAUSE_TICKS
};

/* A valley starts to colour when the one before has got this far. */
static const float NEXT_SPREAD = 0.3F;
/* In the ending, the number of valleys that are colouring at once behind the water. */
static const float ENDING_WAKE = 4;

static int stop_count(const LevelMap *map)
{
    return level_is_classic(map->first) ? CLASSIC_COUNT : CAMPAIGN_COUNT;
}

static void cue(Game *game, Cue sound)
{
    game_post(game, (Event){EVENT_CUE, .cue = sound});
}

/* The ending drains the isle, and then runs the river down all of it and out to sea. */
static void show_ending(IsleView *view, int ticks)
{
    const float run = (float)(ticks - PAUSE_TICKS) / RIVER_TICKS;
    view->flow = run * (float)(view->stop_count + 1);
    view->sea = clamp_float((float)(ticks - BREAK_TICK) / FLOOD_TICKS, 0, 1);
    for (int i = 0; i < view->stop_count; i++)
        view->valleys[i] *= clamp_float((view->flow - (float)i - 0.5F) / ENDING_WAKE, 0, 1);
}

static void refresh_view(Game *game)
{
    LevelMap *map = level_map_of(game);
    IsleView *view = &map->view;
    *view = (IsleView){.stop_count = stop_count(map), .flow = -1};
    for (int i = 0; i < view->stop_count; i++) {
        view->biomes[i] = headwaters_of(game)->levels[map->first + i].level.board.biome;
        view->valleys[i] = map->spread[map->first + i];
    }
    if (map->ending == ENDING_RIVER) {
        show_ending(view, map->ending_ticks);
    } else if (view->valleys[view->stop_count - 1] >= 1) {
        view->flow = INFINITY;
        view->sea = 1;
    }
}

void level_map_catch_up(Game *game)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        level_map_of(game)->spread[i] = headwaters_of(game)->stars[i] > 0 ? 1.0F : 0.0F;
    refresh_view(game);
}

/* The level in play if it is still to be won, or else the next open one that is. */
static int level_to_offer(const Game *game)
{
    const Headwaters *state = headwaters_of(game);
    const LevelMap *map = level_map_of(game);
    const int count = stop_count(map), in_play = state->kind == BOARD_LEVEL ? state->number - map->first : -1;
    const int start = in_play >= 0 && in_play < count ? in_play : 0;
    for (int step = 0; step < count; step++) {
        const int index = map->first + (start + step) % count;
        if (state->stars[index] == 0 && headwaters_level_is_open(state, index))
            return index;
    }
    return map->first + start;
}

static void show_isle(Game *game, int first)
{
    LevelMap *map = level_map_of(game);
    map->first = first;
    map->focused = level_to_offer(game);
    map->ending = ENDING_NONE;
    refresh_view(game);
}

static void start_ending(Game *game)
{
    LevelMap *map = level_map_of(game);
    level_map_catch_up(game);
    show_isle(game, FIRST_LEVEL);
    map->ending_is_due = false;
    map->ending = game->life.still ? ENDING_CARD : ENDING_RIVER;
    map->ending_ticks = 0;
    refresh_view(game);
}

void open_level_map(Game *game)
{
    const Headwaters *state = headwaters_of(game);
    const bool is_classic = state->kind == BOARD_LEVEL && level_is_classic(state->number);
    show_isle(game, is_classic && headwaters_level_is_open(state, 0) ? 0 : FIRST_LEVEL);
    if (level_map_of(game)->ending_is_due)
        start_ending(game);
    game_toggle_screen(game, SCREEN_LEVEL_MAP);
}

static void tick_ending(Game *game)
{
    enum { CHIME_TICKS = RIVER_TICKS / 6 };
    LevelMap *map = level_map_of(game);
    const int ticks = ++map->ending_ticks;
    if (ticks < RIVER_TICKS && ticks % CHIME_TICKS == PAUSE_TICKS)
        cue(game, CUE_BLOOM);
    else if (ticks == BREAK_TICK)
        cue(game, CUE_SPLASH);
    else if (ticks == BREAK_TICK + PAUSE_TICKS)
        cue(game, CUE_WON);
    else if (ticks == CARD_TICK)
        map->ending = ENDING_CARD;
}

/* Returns whether any valley is still colouring. */
static bool tick_spread(Game *game)
{
    LevelMap *map = level_map_of(game);
    bool is_spreading = false;
    for (int i = map->first; i < map->first + stop_count(map); i++) {
        if (headwaters_of(game)->stars[i] == 0 || map->spread[i] >= 1)
            continue;
        if (map->spread[i] == 0)
            cue(game, CUE_BLOOM);
        map->spread[i] = approach(map->spread[i], 1, game->life.still ? 1 : 1.0F / SPREAD_TICKS);
        is_spreading = true;
        if (map->spread[i] < NEXT_SPREAD)
            break;
    }
    return is_spreading;
}

bool level_map_tick(Game *game)
{
    if (level_map_of(game)->ending == ENDING_RIVER)
        tick_ending(game);
    else if (!tick_spread(game))
        return false;
    refresh_view(game);
    return true;
}

/* Names the level, with what keeps it shut. */
static void refuse(Game *game, int index)
{
    LevelMap *map = level_map_of(game);
    map->focused = clamp_int(index, map->first, map->first + stop_count(map) - 1);
    cue(game, CUE_REFUSED);
}

static void on_locked(Game *game, const Command *command)
{
    refuse(game, command->x);
}

static void on_show_isle(Game *game, const Command *command)
{
    if (headwaters_level_is_open(headwaters_of(game), argument(command)))
        show_isle(game, argument(command));
    else
        refuse(game, LAST_LEVEL);
}

static void on_ending(Game *game, const Command *command)
{
    (void)command;
    if (headwaters_campaign_is_won(headwaters_of(game)))
        start_ending(game);
}

static void on_skip(Game *game, const Command *command)
{
    (void)command;
    if (level_map_of(game)->ending == ENDING_RIVER)
        level_map_of(game)->ending = ENDING_CARD;
    refresh_view(game);
}

static void on_puzzle(Game *game, const Command *command)
{
    (void)command;
    game_set_mode(game, MODE_EXPLORE);
    game_apply(game, &(Command){.action = &headwaters_actions[HEADWATERS_PUZZLE]});
}

static void on_my_levels(Game *game, const Command *command)
{
    (void)command;
    game_post(game,
              (Event){EVENT_REQUEST, .request = command_for(&headwaters_actions[HEADWATERS_MY_LEVELS])});
}

// clang-format off
const Action level_map_actions[] = {
    [LEVEL_MAP_LOCKED]   = {"locked-level",  NULL, NULL, ON_PRESS, IN_OWNER, on_locked,    0,           NULL},
    [LEVEL_MAP_CAMPAIGN] = {"campaign-isle", NULL, NULL, ON_PRESS, IN_OWNER, on_show_isle, FIRST_LEVEL, NULL},
    [LEVEL_MAP_CLASSIC]  = {"classic-isle",  NULL, NULL, ON_PRESS, IN_OWNER, on_show_isle, 0,           NULL},
    [LEVEL_MAP_ENDING]   = {"show-ending",   NULL, NULL, ON_PRESS, IN_OWNER, on_ending,    0,           NULL},
    [LEVEL_MAP_SKIP]     = {"skip-ending",   NULL, NULL, ON_PRESS, IN_OWNER, on_skip,      0,           NULL},
    [LEVEL_MAP_PUZZLE]   = {"ending-puzzle", NULL, NULL, ON_PRESS, IN_OWNER, on_puzzle,    0,           NULL},
    [LEVEL_MAP_MY_LEVELS] = {"map-my-levels", NULL, NULL, ON_PRESS, IN_OWNER, on_my_levels, 0,          NULL},
};
// clang-format on

static Stage stage(const Game *game)
{
    return (Stage){&isle_stage, &level_map_of(game)->view};
}

const Screen level_map_screen = {
    .draw = level_map_draw,
    .stage = stage,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, level_map_actions, LEVEL_MAP_ACTION_COUNT},
    .state_size = sizeof(LevelMap),
};
