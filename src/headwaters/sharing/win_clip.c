#include "headwaters/sharing/win_clip.h"

#include "base/memory.h"

/* In ticks. The ending allows for the slowest verdict, and then for the wave of colour. */
enum { OPENING = 36, MOVE = 27, ALL_MOVES = 150, ENDING = 270 };

struct WinClip {
    Play play;
    BoardView view;
    Blocks winning;
    EffectStack no_effects;
    const EffectLibrary *library;
    int move_count, moving_ticks;
    int frame_ticks, ticks;
};

WinClip *win_clip_create(const Game *game, const EffectLibrary *library, int frame_ticks)
{
    const Headwaters *state = headwaters_of(game);
    WinClip *clip = allocate(1, sizeof *clip);
    clip->winning = state->play.blocks;
    clip->library = library;
    clip->move_count = play_spent(&state->play);
    clip->moving_ticks = clamp_int(MOVE * (clip->move_count - 1), 1, ALL_MOVES);
    clip->frame_ticks = frame_ticks;
    play_begin(&clip->play, &state->play.level);

    BoardView *view = &clip->view;
    board_view_init(view, &clip->play.level.board, &clip->play.blocks, &clip->play.water);
    view->chosen_hour = state->shown.chosen_hour;
    view->has_own_colours = state->shown.has_own_colours;
    memcpy(view->own_colours, state->shown.own_colours, sizeof view->own_colours);
    view->camera.turn = state->shown.camera.turn;
    camera_snap_to_goal(&view->camera);
    board_view_follow_play(view, &clip->play);
    board_view_settle(view);
    return clip;
}

void win_clip_destroy(void *clip)
{
    play_free(&((WinClip *)clip)->play);
    free(clip);
}

int win_clip_frame_count(const WinClip *clip)
{
    return (OPENING + clip->moving_ticks + ENDING) / clip->frame_ticks;
}

/* Only the blocks that the win needs, with none of the player's false starts. */
static void make_next_move(WinClip *clip)
{
    const Board *board = &clip->play.level.board;
    for (int i = 0; i < board_cells(board); i++) {
        const int lacking = clip->winning.at[i] - clip->play.blocks.at[i];
        if (lacking != 0 && !play_move(&clip->play, (Move){board_cell(board, i), lacking > 0 ? 1 : -1}, true))
            return;
    }
}

static int moves_due(const WinClip *clip)
{
    const int since = clip->ticks - OPENING;
    return since < 0 ? 0 : min_int(1 + since * (clip->move_count - 1) / clip->moving_ticks, clip->move_count);
}

static void tick(WinClip *clip)
{
    clip->ticks++;
    for (int left = moves_due(clip) - (int)clip->play.done; left > 0; left--)
        make_next_move(clip);
    play_tick(&clip->play, 1);
    board_view_follow_play(&clip->view, &clip->play);
    clip->view.seconds = (float)clip->ticks / TICKS_PER_SECOND;
    board_view_tick(&clip->view);
}

Frame win_clip_frame(void *data, int index)
{
    WinClip *clip = data;
    while (clip->ticks < index * clip->frame_ticks)
        tick(clip);
    return (Frame){.stage = {&board_stage, &clip->view},
                   .effects = &clip->no_effects,
                   .library = clip->library,
                   .life = {.pace = 1, .seconds = clip->view.seconds},
                   .size = WIN_CLIP_SIZE};
}
