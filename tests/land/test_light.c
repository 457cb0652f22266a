#include "land/ground/lit_ground.h"
#include "stage/sky.h"
#include "support/test.h"

enum { SIDE = 21, MIDDLE = SIDE / 2, CENTRE = MIDDLE * SIDE + MIDDLE };

TEST(a_tower_casts_a_shadow_as_long_as_it_is_tall_at_45_degrees)
{
    float heights[SIDE * SIDE] = {[CENTRE] = 4.5F}, shadows[SIDE * SIDE];
    const bool none[SIDE] = {0};
    static const vec3s suns[] = {{{1, 0, 1}}, {{-1, 0, 1}}, {{0, 1, 1}}, {{0, -1, 1}}};
    for (int i = 0; i < COUNT_OF(suns); i++) {
        light_cast_shadows(&(Field){SIDE, SIDE, heights, none, none}, suns[i], shadows);
        const int away = -(int)suns[i].x - SIDE * (int)suns[i].y;
        for (int step = -8; step <= 8; step++)
            assert_int_equal(shadows[CENTRE + step * away] > heights[CENTRE + step * away],
                             step >= 1 && step <= 4);
    }
}

TEST(no_light_crosses_the_edge_of_the_map)
{
    float heights[SIDE * SIDE], shadows[SIDE * SIDE], hollows[SIDE * SIDE];
    const bool seams[SIDE] = {[MIDDLE] = true}, none[SIDE] = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        heights[i] = i % SIDE >= MIDDLE ? 50 : 0;
    const Field field = {SIDE, SIDE, heights, seams, none};
    light_find_occlusion(&field, 3, hollows, shadows);
    light_cast_shadows(&field, (vec3s){{1, 0.3F, 0.5F}}, shadows);
    for (int column = MIDDLE - 2; column < MIDDLE + 2; column++) {
        const int i = MIDDLE * SIDE + column;
        assert_true(shadows[i] < heights[i]);
        assert_near(hollows[i], 0, 1e-4);
        assert_near(light_slope(&field, column, MIDDLE).x, 0, 0);
    }
}

TEST(a_pit_is_a_hollow_and_water_knows_its_distance_from_land)
{
    float heights[SIDE * SIDE] = {[CENTRE] = -49}, found[SIDE * SIDE], scratch[SIDE * SIDE];
    const bool none[SIDE] = {0};
    const Field field = {SIDE, SIDE, heights, none, none};
    light_find_occlusion(&field, 3, found, scratch);
    assert_near(found[CENTRE], 48, 1e-4);

    for (int i = 0; i < SIDE * SIDE; i++)
        found[i] = i == CENTRE ? 0 : 99;
    light_spread_from_shore(&field, found);
    assert_near(found[CENTRE - 6], 6, 1e-4);
    assert_near(found[CENTRE + 4 * SIDE - 3], 5, 0.3);
}

TEST(the_sun_crosses_from_right_to_left_and_night_is_dark)
{
    const Daylight morning = daylight_at(7), noon = daylight_at(12), evening = daylight_at(17),
                   night = daylight_at(24);
    assert_true(morning.towards_sun.x > morning.towards_sun.y &&
                evening.towards_sun.x < evening.towards_sun.y);
    assert_true(noon.towards_sun.z > morning.towards_sun.z && morning.towards_sun.z > 0);
    assert_true(night.sun.y + night.shade.y < 0.6F * (noon.sun.y + noon.shade.y));
    assert_true(night.stars == 1 && noon.stars == 0);
}

RUN_TESTS(T(a_tower_casts_a_shadow_as_long_as_it_is_tall_at_45_degrees),
          T(no_light_crosses_the_edge_of_the_map),
          T(a_pit_is_a_hollow_and_water_knows_its_distance_from_land),
          T(the_sun_crosses_from_right_to_left_and_night_is_dark))
