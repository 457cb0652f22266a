/* Cut-outs that are padded with a value that no tag declares. */
#include "fixtures.h"

enum { SIDE = 40 };

static bool is_outside(int x, int y)
{
    return hypot(x - SIDE / 2.0, y - SIDE / 2.0) > 17;
}

static double upland(int x, int y, int channel)
{
    return is_outside(x, y) ? NAN : plane(x, y, channel) / 4 + 1500;
}

static double island(int x, int y, int channel)
{
    (void)channel;
    return fmax(floor(20 * (17 - hypot(x - SIDE / 2.0, y - SIDE / 2.0))), 0);
}

static double padding;

static double padded_upland(int x, int y, int channel)
{
    return is_outside(x, y) ? padding : upland(x, y, channel);
}

static void write_survey(Pattern *pattern)
{
    write_fixture("cut.tif",
                  (Fixture){SIDE, SIDE, .pattern = pattern, .type = NUMBER_F32, .cell_size = 0.001});
}

TEST(a_surround_far_from_the_land_is_missing_unless_an_option_keeps_it)
{
    static const double paddings[] = {-9999, -32767, 65535, 0};
    for (int i = 0; i < COUNT_OF(paddings); i++) {
        padding = paddings[i];
        write_survey(padded_upland);
        const MapFile file = read_map("cut.tif");
        assert_true(has_note(&file, "--no-data none"));
        expect_pattern(file, SIDE, SIDE, upland, 0);
        expect_pattern(read_with("cut.tif", (ReadOptions){.has_no_data = true, .no_data = NAN}), SIDE, SIDE,
                       padded_upland, 0);
    }
}

static double coast_of_a_deep_sea(int x, int y, int channel)
{
    return is_outside(x, y) ? 0 : -upland(x, y, channel);
}

static double mesa(int x, int y, int channel)
{
    (void)channel;
    return is_outside(x, y) ? 0 : 900;
}

TEST(a_sea_at_0_a_coast_and_a_drawing_stay)
{
    Pattern *const patterns[] = {island, coast_of_a_deep_sea, mesa};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        write_survey(patterns[i]);
        expect_pattern(read_map("cut.tif"), SIDE, SIDE, patterns[i], 0);
    }
}

RUN_TESTS(T(a_surround_far_from_the_land_is_missing_unless_an_option_keeps_it),
          T(a_sea_at_0_a_coast_and_a_drawing_stay))
