#include "fixtures.h"

#include "terrain/defects.h"

static Defects defects_in(Pattern *pattern, NumberType type)
{
    write_fixture("a.tif", (Fixture){64, 48, .pattern = pattern, .type = type});
    MapFile file = read_map("a.tif");
    const Defects defects = defects_of(&file.map);
    map_file_free(&file);
    return defects;
}

static double spiked(int x, int y, int channel)
{
    return x == 20 && y == 9 ? 32767 : x == 0 && y == 47 ? -5000 : x == 21 ? NAN : low_hills(x, y, channel);
}

TEST(spikes_and_pits_are_counted_and_the_worst_is_placed)
{
    const Defects defects = defects_in(spiked, NUMBER_F32);
    assert_true(defects.spikes == 2 && defects.spike_x == 20 && defects.spike_y == 9);
}

TEST(hills_and_cliffs_are_not_spikes)
{
    assert_int_equal(defects_in(hills, NUMBER_U16).spikes, 0);
    assert_int_equal(defects_in(letter_f, NUMBER_U8).spikes, 0);
}

static double widened(int x, int y, int channel)
{
    return 257 * (10 + (x + y + channel) % 40);
}

TEST(eight_bit_steps_in_sixteen_bits_are_found)
{
    assert_int_equal(defects_in(widened, NUMBER_U16).coarse_levels, 40);
    assert_int_equal(defects_in(hills, NUMBER_U16).coarse_levels, 0);
    assert_int_equal(defects_in(low_hills, NUMBER_U16).coarse_levels, 0);
}

RUN_TESTS(T(spikes_and_pits_are_counted_and_the_worst_is_placed), T(hills_and_cliffs_are_not_spikes),
          T(eight_bit_steps_in_sixteen_bits_are_found))
