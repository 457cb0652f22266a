/* The game always opens a level fresh, and a draft comes back to it as commands. So a recording holds the
 * draft, and a replay never reads the player's files. */
#include "headwaters/campaign/draft_service.h"

#include "headwaters/headwaters.h"

/* With no draft, it notes only that this is the level to continue. */
static bool store(DraftKeeper *keeper, Game *game, const Draft *draft)
{
    Headwaters *state = headwaters_of(game);
    const bool is_left = !state->play.won;
    if (is_left || state->left == state->number)
        state->left = is_left ? state->number : NO_LEVEL;
    Error notice, error;
    const bool stored = draft_submit(&state->levels[state->number], draft, is_left, &notice, &error);
    if (stored && *notice.message)
        game_report(game, &notice);
    else if (!stored && !keeper->is_failing)
        game_report(game, &error);
    keeper->is_failing = !stored;
    return stored;
}

void draft_send(App *app, const Draft *draft)
{
    for (const PlayedMove *played = draft->moves; played < draft->moves + draft->count; played++) {
        const int action = played->begins_stroke ? HEADWATERS_RESUME_STROKE : HEADWATERS_RESUME_MOVE;
        app_send(app, (Command){&headwaters_actions[action], .x = played->move.cell.x,
                                .y = played->move.cell.y, .amount = (float)played->move.change});
    }
    app_send(app, (Command){&headwaters_actions[HEADWATERS_RESUME], .x = (int)draft->done,
                            .y = draft->hints_read});
}

static void resume(DraftKeeper *keeper, App *app)
{
    const Headwaters *state = headwaters_of(app_game(app));
    const int index = state->number;
    Draft *draft = &keeper->latest[index];
    if (!keeper->unstored[index]) {
        draft_free(draft);
        *draft = draft_read(&state->levels[index]); /* another window may have played on */
    }
    if (draft->count > 0)
        draft_send(app, draft);

    /* A look at a level that is won, or that only a link can reach, does not lead Continue astray. */
    const bool is_unfinished =
        draft->done > 0 || (state->stars[index] == 0 && headwaters_level_is_open(state, index));
    if (is_unfinished && headwaters_level_to_continue(state) != index)
        store(keeper, app_game(app), NULL);
}

void draft_keeper_follow(DraftKeeper *keeper, App *app)
{
    Game *game = app_game(app);
    Headwaters *state = headwaters_of(game);
    if (state->openings == 0 || state->kind != BOARD_LEVEL)
        return;
    if (keeper->openings_seen != state->openings && game->mode == MODE_HEADWATERS) {
        keeper->openings_seen = state->openings;
        resume(keeper, app);
    }
    if (keeper->openings_seen != state->openings)
        return;

    /* Only a change is written, so a window that is left open does not undo another's work. */
    Draft now = draft_of_play(&state->play, state->hints_read), *latest = &keeper->latest[state->number];
    if (draft_equal(&now, latest)) {
        draft_free(&now);
        return;
    }
    draft_free(latest);
    *latest = now;
    state->tried[state->number] = true;
    keeper->unstored[state->number] = !store(keeper, game, latest);
}

void draft_keeper_free(DraftKeeper *keeper)
{
    for (int i = 0; i < LEVEL_COUNT; i++)
        draft_free(&keeper->latest[i]);
}
