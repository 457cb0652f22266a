/* The photograph's light, held against geometry. */
#include "photo/photo.h"
#include "photo/state.h"
#include "support/lands.h"

#include <cglm/util.h>

enum { SIDE = 96, MIDDLE = SIDE / 2, CLIFF = 10 };

static float shape_plane(int x, int y)
{
    return 0.6F * (float)x - 0.45F * (float)y;
}

static float shape_trough(int x, int y)
{
    (void)y;
    return (float)abs(x - MIDDLE);
}

static float shape_cliff(int x, int y)
{
    (void)y;
    return x < 20 ? CLIFF : 0;
}

static float shape_crater(int x, int y)
{
    return hypotf((float)(x - MIDDLE), (float)(y - MIDDLE)) < 30 ? 0 : 30;
}

static float shape_holed(int x, int y)
{
    return x > 40 && x < 50 && y > 30 ? NAN : 7;
}

static float *occlusion_of(Shape *shape, Size size, CellSize cell)
{
    Error error;
    Heightmap map = land_of(size.width, size.height, shape);
    float *shares = allocate(heightmap_cells(&map), sizeof *shares);
    assert_ok(photo_occlusion(shares, &map, cell, NULL, &error));
    heightmap_free(&map);
    return shares;
}

static float occlusion_at(Shape *shape, CellSize cell, int x)
{
    float *shares = occlusion_of(shape, (Size){SIDE, SIDE}, cell);
    const float share = shares[MIDDLE * SIDE + x];
    free(shares);
    return share;
}

TEST(level_ground_sees_the_whole_sky_and_missing_cells_stay_missing)
{
    static const Size sizes[] = {{SIDE, SIDE}, {1, 1}, {1, 40}, {70, 2}};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        const int width = sizes[size].width;
        float *shares = occlusion_of(shape_holed, sizes[size], (CellSize){1, 1});
        for (int i = 0; i < width * sizes[size].height; i++)
            expect(isnan(shape_holed(i % width, i / width)) ? isnan(shares[i]) : shares[i] == 1,
                   "cell %d is %g", i, shares[i]);
        free(shares);
    }
}

TEST(a_slope_sees_the_sky_above_its_own_plane)
{
    static const CellSize cells[] = {{1, 1}, {0.5, 2}};
    for (int cell = 0; cell < COUNT_OF(cells); cell++) {
        const double slope = hypot(0.6 / cells[cell].width, 0.45 / cells[cell].length);
        float *shares = occlusion_of(shape_plane, (Size){SIDE, SIDE}, cells[cell]);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_near(shares[i], (1 + cos(atan(slope))) / 2, 0.003);
        free(shares);
    }
}

TEST(hollows_see_what_geometry_says)
{
    assert_near(occlusion_at(shape_trough, (CellSize){1, 1}, MIDDLE), cos(atan(1)), 0.025);
    assert_near(occlusion_at(shape_trough, (CellSize){2, 1}, MIDDLE), cos(atan(0.5)), 0.015);
    assert_near(occlusion_at(shape_crater, (CellSize){1, 1}, MIDDLE), 0.5, 0.015);
    assert_near(occlusion_at(shape_cliff, (CellSize){1, 1}, 19 + CLIFF), (1 + cos(atan(1))) / 2, 0.01);
    assert_near(occlusion_at(shape_cliff, (CellSize){1, 1}, 10), 1, 1e-6);
}

static Lightmap lit_map(Shape *shape, bool stepped, Rgba paint, const Lighting *lighting)
{
    Error error;
    Meter meter = {NULL, &error, 0};
    Lightmap map;
    assert_ok(lightmap_init(&map, (Size){SIDE, SIDE}, (vec2s){{SIDE, SIDE}}, stepped, &error));
    for (int i = 0; i < SIDE * SIDE; i++) {
        map.z[i] = shape(i % SIDE, i / SIDE);
        map.paint[i] = paint;
    }
    if (stepped)
        assert_ok(lightmap_find_walls(&map, &error) && lightmap_stack_levels(&map, &error));
    assert_ok(lightmap_add_sun(&map, lighting, 9, &meter, 0) &&
              lightmap_add_sky(&map, lighting, 2, 24, &meter, 0));
    return map;
}

/* A sun 4 degrees in radius, in a sky of radiance 1, over a black floor. */
static Lighting test_light(float bearing, float height, float sun)
{
    const PhotoStyle style = {
        .sun = {sun, sun, sun}, .zenith = {1, 1, 1}, .horizon = {1, 1, 1}, .sun_radius = 4};
    return lighting_of(&style, &(Shot){.hour = DEFAULT_HOUR, .sun_bearing = bearing, .sun_height = height});
}

/* The share of that sun's disc that is above a level edge. */
static double disc_above(double edge, double sun_height)
{
    const double cut = clamp_double((edge * 180 / GLM_PI - sun_height) / 4, -1, 1);
    return (acos(cut) - cut * sqrt(1 - cut * cut)) / GLM_PI;
}

/* The light on level ground from that part of the disc, slice by slice. */
static double light_above(double edge, double sun_height)
{
    const double slice = 0.001;
    double light = 0;
    for (int i = 0; i < 1000; i++) {
        const double angle = edge + i * slice;
        light +=
            (disc_above(angle, sun_height) - disc_above(angle + slice, sun_height)) * sin(angle + slice / 2);
    }
    return light;
}

TEST(a_cliffs_shadow_is_as_long_and_as_soft_as_the_sun_makes_it)
{
    for (int stepped = 0; stepped < 2; stepped++) {
        for (int height = 15; height <= 25; height += 10) {
            const Lighting lighting = test_light(270, (float)height, 1);
            Lightmap map = lit_map(shape_cliff, stepped, (Rgba){0}, &lighting);
            const double edge = stepped ? 19.5 : 19;
            for (int x = 0; x < SIDE; x++) {
                const double light = light_above(x < 20 ? 0 : atan2(CLIFF, x - edge), height);
                if (stepped || x != 19)
                    assert_near((double)map.sun[MIDDLE * SIDE + x] / FULL_SUN, light,
                                0.03 * lighting.towards_sun.z);
            }
            lightmap_free(&map);
        }
    }
}

TEST(a_slope_takes_the_sun_by_the_cosine_and_never_shades_itself)
{
    for (int bearing = 0; bearing < 360; bearing += 37) {
        const Lighting lighting = test_light((float)bearing, 48, 1);
        const vec3s sun = lighting.towards_sun;
        Lightmap map = lit_map(shape_plane, false, (Rgba){0}, &lighting);
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_near((double)map.sun[i] / FULL_SUN, (sun.z - 0.6 * sun.x + 0.45 * sun.y) / 1.25, 0.002);
            assert_near(map.sky[i][1], 0.9, 0.004);
        }
        lightmap_free(&map);
    }
}

static float shape_street(int x, int y)
{
    (void)y;
    return x < 20 || x >= 40 ? 20 : 0;
}

TEST(a_shadow_climbs_a_wall_as_far_as_it_should)
{
    const Lighting lighting = test_light(270, 25, 1);
    Lightmap map = lit_map(shape_street, true, (Rgba){0}, &lighting);
    for (int z = 1; z < 20; z++) {
        const Taps taps = lightmap_wall_taps(&map, (vec3s){{40, MIDDLE, (float)z}}, SIDE_WEST);
        const double rim = atan2(20 - z, 20);
        assert_near(taps_sun(&taps, map.level_sun), disc_above(rim, 25), 0.05);
        assert_near(taps_level_sky(&taps, map.level_sky, SIDE_WEST)[1], (1 - sin(rim)) / 2, 0.03);
    }
    lightmap_free(&map);
}

TEST(a_sunlit_wall_throws_its_colour_on_the_ground)
{
    const Lighting lighting = test_light(90, 20, 10);
    const Rgba red = {255, 0, 0, 0};
    for (int stepped = 0; stepped < 2; stepped++) {
        Lightmap map = lit_map(shape_cliff, stepped, red, &lighting);
        const Linear light = map.sky[MIDDLE * SIDE + 19 + CLIFF];
        const float wall_share = (1 - cosf(atanf(1))) / 2;
        assert_near(light[2], 1 - wall_share, 0.015);
        /* The wall has the sun, half the sky, and half its view of the sunlit ground. */
        const float albedo = albedo_of(red)[0], ground = albedo * (10 * lighting.towards_sun.z + 1);
        const float wall = albedo * (10 * lighting.towards_sun.x + 0.5F + ground / 2);
        assert_near((light[0] - light[2]) / (wall_share * wall), 1, 0.3);
        lightmap_free(&map);
    }
}

TEST(a_prop_casts_its_shadow_away_from_the_sun_and_lets_light_under_it)
{
    Error error;
    Solid roof = {.planes = {{{1, 0, 0, 11}},
                             {{-1, 0, 0, -9}},
                             {{0, 1, 0, 11}},
                             {{0, -1, 0, -9}},
                             {{0, 0, 1, 3.1F}},
                             {{0, 0, -1, -3}}},
                  .low = {{9, 9, 3}},
                  .high = {{11, 11, 3.1F}}};
    const Miniature land = {.extent = {{20, 20}}, .solids = &roof, .solid_count = 1};
    const Lighting lighting = test_light(180, 45, 1);
    PropShadows shadows = {0};
    assert_ok(prop_shadows_cast(&shadows, &land, &lighting, 16, &error));
    for (int y = 0; y < 20; y++)
        for (int x = 0; x < 20; x++)
            assert_near(prop_shadows_at(&shadows, (vec3s){{(float)x + 0.5F, (float)y + 0.5F, 0}}),
                        !(x >= 9 && x < 11 && y >= 6 && y < 8),
                        0.08); /* each is half a box from the soft edge */
    assert_near(prop_shadows_at(&shadows, (vec3s){{10, 12, 5}}), 1, 0.001);
    for (int i = 0; i < PROP_SHADOW_BLURS; i++)
        lightmap_free(&shadows.depths[i]);
}

RUN_TESTS(T(level_ground_sees_the_whole_sky_and_missing_cells_stay_missing),
          T(a_slope_sees_the_sky_above_its_own_plane), T(hollows_see_what_geometry_says),
          T(a_cliffs_shadow_is_as_long_and_as_soft_as_the_sun_makes_it),
          T(a_slope_takes_the_sun_by_the_cosine_and_never_shades_itself),
          T(a_shadow_climbs_a_wall_as_far_as_it_should), T(a_sunlit_wall_throws_its_colour_on_the_ground),
          T(a_prop_casts_its_shadow_away_from_the_sun_and_lets_light_under_it))
