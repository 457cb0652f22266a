#include "headwaters/campaign/campaign.h"
#include "headwaters/tinkerer.h"
#include "support/test.h"

TEST(each_chapter_gets_harder_level_by_level)
{
    static const double NOISE = 0.3; /* of the mean of a few runs */
    static BuiltInLevel levels[LEVEL_COUNT];
    Error error;
    assert_ok(levels_read_built_in(levels, &error));
    double before = 0;
    for (int i = 0; i < CLASSIC_COUNT; i++) {
        const double difficulty = level_difficulty(&levels[i].level);
        expect(i % 6 == 0 || difficulty >= before - NOISE, "%s, at %.2f, is easier than the level before",
               levels[i].name, difficulty);
        before = difficulty;
    }
}

RUN_TESTS(T(each_chapter_gets_harder_level_by_level))
