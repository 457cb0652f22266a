#include "support/lands.h"
#include "terrain/noise.h"

static Heightmap generate(uint64_t seed, NoiseStyle style, int width, int height)
{
    const NoiseRecipe recipe = {seed, style, width, height};
    Heightmap map;
    Error error;
    assert_ok(noise_init(&map, &recipe, &error));
    noise_fill_rows(&map, &recipe, 0, height);
    return map;
}

static uint64_t hash_of(Heightmap map)
{
    const uint64_t hash = heightmap_hash(&map);
    heightmap_free(&map);
    return hash;
}

TEST(every_style_tiles_at_any_size_and_has_land)
{
    static const int sizes[][2] = {{160, 160}, {97, 301}, {48, 40}};
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            Heightmap map = generate(7 + (uint64_t)i, style, sizes[i][0], sizes[i][1]);
            const Survey survey = survey_of(&map);
            expect(!survey.seam_x && !survey.seam_y, "%s has a seam at %dx%d", noise_style_name(style),
                   map.width, map.height);
            assert_true(survey.statistics.min >= 0 && survey.statistics.max > 5000 &&
                        survey.statistics.max <= 65535);
            heightmap_free(&map);
        }
    }
}

TEST(all_of_a_seed_counts)
{
    const uint64_t first = hash_of(generate(1, STYLE_ALPS, 40, 40));
    assert_true(first == hash_of(generate(1, STYLE_ALPS, 40, 40)));
    for (int bit = 1; bit < 64; bit += 7)
        assert_true(first != hash_of(generate(1 + (1ULL << bit), STYLE_ALPS, 40, 40)));
}

TEST(rows_are_the_same_on_any_number_of_threads)
{
    assert_int_equal(run("isoterra convert noise:5 --style valley --map-size 90x70 -o made.png").status, 0);
    assert_true(hash_of(land_read("made.png")) == hash_of(generate(5, STYLE_VALLEY, 90, 70)));
}

RUN_TESTS(T(every_style_tiles_at_any_size_and_has_land), T(all_of_a_seed_counts),
          T(rows_are_the_same_on_any_number_of_threads))
