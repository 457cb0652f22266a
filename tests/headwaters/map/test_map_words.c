/* What the campaign's map says and sounds, whatever its levels are. */
#include "headwaters/hud/hud.h"
#include "headwaters/map/level_map.h"
#include "support/script.h"
#include "support/transcript.h"

/* For a player with two stars on each of the campaign's first levels. */
static Harness *open_map(int wins, const char *options)
{
    char arguments[96];
    snprintf(arguments, sizeof arguments, "blank --map-size 8x8 --level first-cut %s", options);
    Harness *harness = harness_open_afresh(arguments);
    glEnable(GL_RASTERIZER_DISCARD); /* no pixel is read */
    for (int i = FIRST_LEVEL; i < FIRST_LEVEL + wins; i++)
        headwaters_of(harness->game)->stars[i] = 2;
    level_map_catch_up(harness->game);
    script_input(harness, "L");
    return harness;
}

static int times_drawn(Harness *harness, const char *words)
{
    char *transcript = transcript_of(harness);
    int count = 0;
    for (const char *at = transcript; (at = strstr(at, words)); at++)
        count++;
    free(transcript);
    return count;
}

/* The map's own ticks, so that the app takes none of the events. */
static void assert_sounds(Game *game, int ticks, const Cue *wanted)
{
    for (int tick = 0; tick < ticks; tick++)
        level_map_tick(game);
    for (Event event; event_queue_take(&game->events, &event);)
        if (event.kind == EVENT_CUE)
            assert_int_equal(event.cue, *wanted++);
    assert_int_equal(*wanted, CUE_NONE);
}

TEST(it_counts_the_stars_numbers_the_stops_and_names_each_chapter_with_its_levels)
{
    Harness *harness = open_map(2, "--still");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    assert_draws(harness, "\"Headwaters\" ink");
    assert_draws(harness, "\"4 of %d\"", 3 * CAMPAIGN_COUNT);
    for (int first = FIRST_LEVEL, last = first; last <= LAST_LEVEL; last++) {
        if (!level_ends_chapter(levels, last))
            continue;
        assert_draws(harness, "\"%s  %d–%d\"", biome_title(levels[last].level.board.biome),
                     level_number(first), level_number(last));
        first = last + 1;
    }
    assert_draws(harness, "\"2\" on solid");
    assert_draws(harness, "\"5\" ink on accent");
    assert_draws(harness, "\"6\" ink on #58546c");
    assert_draws(harness, "\"%s\"", levels[FIRST_LEVEL + 2].level.title);
    assert_int_equal(times_drawn(harness, "<star> gold"), 1 + 4);
    assert_int_equal(times_drawn(harness, "<lock>"), CAMPAIGN_COUNT - 5 + 1);
    assert_draws(harness, "<lock> ink, \"Classic\" ink] classic-isle");

    /* With motion off, a fresh win's valley is in colour at once. */
    headwaters_of(harness->game)->stars[FIRST_LEVEL + 2] = 1;
    harness_wait(harness, 1);
    assert_near(level_map_of(harness->game)->view.valleys[2], 1, 0);
    harness_close(harness);
}

TEST(a_fresh_win_chimes_once_and_a_shut_stop_refuses)
{
    Harness *harness = open_map(2, "");
    Game *game = harness->game;
    assert_sounds(game, 60, (const Cue[]){CUE_NONE});
    headwaters_of(game)->stars[FIRST_LEVEL + 2] = 1;
    assert_sounds(game, 200, (const Cue[]){CUE_BLOOM, CUE_NONE});
    game_apply(game, &(Command){&level_map_actions[LEVEL_MAP_LOCKED], .x = LAST_LEVEL - 1});
    assert_sounds(game, 0, (const Cue[]){CUE_REFUSED, CUE_NONE});
    assert_draws(harness, "\"%s\"", headwaters_of(game)->levels[LAST_LEVEL - 1].level.title);
    harness_close(harness);
}

TEST(the_ending_chimes_splashes_and_cheers_and_its_card_counts_what_is_left)
{
    Harness *harness = open_map(CAMPAIGN_COUNT - 3, "");
    Game *game = harness->game;
    headwaters_of(game)->stars[LAST_LEVEL] = 3;
    assert_draws(harness, "<level-map>, \"Classic\"] classic-isle");
    assert_draws(harness, "<play>, \"Ending\"] show-ending");
    script_input(harness, "@show-ending away");
    assert_draws(harness, "\"Skip\" ink] skip-ending");
    assert_sounds(game, 12 * TICKS_PER_SECOND,
                  (const Cue[]){CUE_BLOOM, CUE_BLOOM, CUE_BLOOM, CUE_BLOOM, CUE_BLOOM, CUE_BLOOM, CUE_SPLASH,
                                CUE_WON, CUE_NONE});
    assert_draws(harness, "\"%d of %d\"", 2 * (CAMPAIGN_COUNT - 3) + 3, 3 * CAMPAIGN_COUNT);
    assert_draws(harness, "The gray valleys will wait for you.");
    assert_draws(harness, "\"2 levels left\" ink] campaign-isle; default");
    assert_draws(harness, "\"Classic levels\"] classic-isle");
    assert_draws(harness, "\"A new puzzle\"] ending-puzzle");

    headwaters_of(game)->stars[LAST_LEVEL - 1] = headwaters_of(game)->stars[LAST_LEVEL - 2] = 1;
    assert_draws(harness, "Thank you for playing!\"");
    assert_draws(harness, "\"The map\"] campaign-isle");
    assert_draws(harness, "\"Classic levels\" ink] classic-isle; default");
    harness_close(harness);
}

TEST(a_level_is_captioned_with_its_chapter_and_its_number_in_the_campaign)
{
    Harness *harness = open_map(CAMPAIGN_COUNT, "--still");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    for (int index = FIRST_LEVEL; index <= LAST_LEVEL; index++) {
        if (!level_ends_chapter(levels, index))
            continue;
        const Board *board = &levels[index].level.board;
        app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1));
        char chapter[64];
        snprintf(chapter, sizeof chapter, "%s", biome_title(board->biome));
        assert_draws(harness, "\"%s  %d%s\"", SDL_strupr(chapter), level_number(index),
                     board->carries ? ",  CARRYING" : "");
    }
    harness_close(harness);
}

RUN_TESTS(T(it_counts_the_stars_numbers_the_stops_and_names_each_chapter_with_its_levels),
          T(a_fresh_win_chimes_once_and_a_shut_stop_refuses),
          T(the_ending_chimes_splashes_and_cheers_and_its_card_counts_what_is_left),
          T(a_level_is_captioned_with_its_chapter_and_its_number_in_the_campaign))
