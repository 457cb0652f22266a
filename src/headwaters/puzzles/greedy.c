#include "headwaters/puzzles/greedy.h"

typedef struct {
    Contours contours;
    Cells workable;
    bool tries_anywhere; /* as the model cannot say where the water is */
    TroubleCount *count_troubles;
    void *data;
} Player;

static void move_block(Player *player, int cell, int change)
{
    contours_set_height(&player->contours, cell, player->contours.heights.at[cell] + change);
}

static bool play_on(Player *player, int troubles, int blocks, int hunches)
{
    if (troubles == 0 || blocks == 0)
        return troubles == 0;
    const Cells reach =
        player->tries_anywhere ? player->workable : cells_near(spill_over(&player->contours).wet, 1);
    FOR_CELLS (cell, reach & player->workable) {
        for (int change = player->contours.heights.at[cell] > 0 ? -1 : 1; change <= 1; change += 2) {
            move_block(player, cell, change);
            const int left = player->count_troubles(player->data, &player->contours);
            const bool is_hunch = left == troubles && hunches > 0;
            if ((left < troubles || is_hunch) && play_on(player, left, blocks - 1, hunches - is_hunch))
                return true;
            move_block(player, cell, -change);
        }
    }
    return false;
}

bool greedy_wins(const Sketch *sketch, int blocks, int hunches, TroubleCount *count_troubles, void *data)
{
    Player player = {contours_of(sketch), sketch_workable(sketch), sketch->others != 0, count_troubles, data};
    return play_on(&player, count_troubles(data, &player.contours), blocks, hunches);
}
