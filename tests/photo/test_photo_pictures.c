/* Whole photographs: how they are framed and put together, and how they look. */
#include "document/map_spec.h"
#include "photo/photo.h"
#include "photo/state.h"
#include "support/lands.h"
#include "support/reference.h"

#include <stdio.h>

static const Size SIZE = {320, 200};
enum { WHOLE = 0, BOXES = 28 };

typedef struct {
    Heightmap map;
    Terrain terrain;
    PaletteSet palettes;
    Waterways waterways;
    View view;
} Subject;

/* Takes the map. */
static Subject *subject_of(Heightmap map, int span)
{
    Error error;
    Subject *subject = allocate(1, sizeof *subject);
    subject->map = map;
    assert_ok(terrain_init(&subject->terrain, &subject->map, &error) &&
              palette_set_init(&subject->palettes, &error));
    View *view = &subject->view;
    view_init(view, &subject->palettes);
    view->waterways = &subject->waterways;
    view_set_terrain(view, &subject->terrain);
    if (span == WHOLE) {
        camera_set_fitted(&view->camera, &subject->map, true);
    } else {
        camera_set_span(&view->camera, span);
        view_go_home(view);
    }
    view_settle(view);
    return subject;
}

static Subject *built_in(const char *name, int span)
{
    Error error;
    MapFile file;
    assert_ok(map_spec_open(&file, name, &MAP_SETTINGS_DEFAULT, NULL, &error));
    Subject *subject = subject_of(land_copy(&file.map), span);
    subject->view.scenery.palette = palette_find(&subject->palettes, file.look.palette);
    map_file_free(&file);
    return subject;
}

static void subject_free(Subject *subject)
{
    waterways_free(&subject->waterways);
    palette_set_free(&subject->palettes);
    terrain_free(&subject->terrain);
    heightmap_free(&subject->map);
    free(subject);
}

static Picture take_with(Photo *photo, Shot shot, int band_rows)
{
    Error error;
    const Size size = shot.size;
    const Picture picture = {size.width, size.height,
                             allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba))};
    assert_ok(photo_prepare(photo, &shot, NULL, &error));
    for (int top = 0; top < size.height; top += band_rows)
        assert_ok(photo_draw(photo, top, min_int(band_rows, size.height - top),
                             picture.pixels + (ptrdiff_t)top * size.width, NULL, &error));
    return picture;
}

static Picture take(const Subject *subject, Shot shot)
{
    Photo *photo = photo_create(&subject->view);
    const Picture picture = take_with(photo, shot, shot.size.height);
    photo_destroy(photo);
    return picture;
}

static Shot usual(const Subject *subject)
{
    return photo_default_shot(&subject->view, SIZE);
}

static void assert_same(Picture a, Picture b)
{
    assert_memory_equal(a.pixels, b.pixels, (size_t)a.width * (size_t)a.height * sizeof(Rgba));
    picture_free(&a);
    picture_free(&b);
}

TEST(a_picture_made_in_bands_is_the_one_made_whole)
{
    for (int span = WHOLE; span <= BOXES; span += BOXES) {
        Subject *subject = built_in("islands", span);
        Photo *photo = photo_create(&subject->view);
        for (int i = 0; i < 4; i++) {
            Shot shot = usual(subject);
            shot.bearing = (const float[]){315, 0, 101, 180}[i];
            shot.tilt = (const float[]){30, 90, 10, 55}[i];
            shot.transparent = i == 2;
            assert_same(take_with(photo, shot, SIZE.height), take_with(photo, shot, 7 + 10 * i));
        }
        photo_destroy(photo);
        subject_free(subject);
    }
}

TEST(the_number_of_threads_changes_nothing)
{
    for (int span = WHOLE; span <= BOXES; span += BOXES) {
        Subject *subject = built_in("islands", span);
        setenv("ISOTERRA_THREADS", "1", 1);
        const Picture alone = take(subject, usual(subject));
        setenv("ISOTERRA_THREADS", "5", 1);
        assert_same(alone, take(subject, usual(subject)));
        unsetenv("ISOTERRA_THREADS");
        subject_free(subject);
    }
}

static int reports, cancel_at;
static Progress watched;

static void count_report(void)
{
    watched.cancelled = ++reports >= cancel_at;
}

/* Returns how many times it reported. */
static int prepare_until(Photo *photo, Shot shot, int cancelled_report)
{
    Error error;
    setenv("ISOTERRA_THREADS", "1", 1);
    watched = (Progress){.give_way = count_report};
    reports = 0;
    cancel_at = cancelled_report;
    if (photo_prepare(photo, &shot, &watched, &error))
        assert_int_equal(watched.thousandths, 1000);
    else
        assert_string_equal(error.message, "cancelled");
    unsetenv("ISOTERRA_THREADS");
    return reports;
}

TEST(light_is_kept_while_only_the_camera_moves_and_never_goes_stale)
{
    for (int span = WHOLE; span <= BOXES; span += BOXES) {
        Subject *subject = built_in("islands", span);
        Photo *photo = photo_create(&subject->view);
        Shot shot = photo_fix_sun(usual(subject)), draft = shot;
        draft.draft = true;
        assert_true(prepare_until(photo, shot, INT32_MAX) > 100);
        prepare_until(photo, draft, INT32_MAX);
        shot.bearing = 77;
        shot.tilt = 61;
        assert_int_equal(prepare_until(photo, shot, INT32_MAX), 1);
        for (int change = 0; change < 6; change++) {
            shot.sun_bearing += change == 1 ? 40 : 0;
            shot.sun_height += change == 2 ? 9 : 0;
            shot.hour += change == 3 ? 8 : 0;
            shot.style += change == 4 ? 3 : 0;
            shot.size = change == 5 ? (Size){150, 90} : SIZE;
            assert_same(take_with(photo, shot, shot.size.height), take(subject, shot));
        }
        photo_destroy(photo);
        subject_free(subject);
    }
}

TEST(a_cancelled_photograph_can_be_taken_again)
{
    Error error;
    for (int span = WHOLE; span <= BOXES; span += BOXES) {
        Subject *subject = built_in("islands", span);
        Photo *photo = photo_create(&subject->view);
        for (int report = 1; report < 400; report *= 3) {
            assert_true(prepare_until(photo, usual(subject), report) < report + 40);
            assert_false(photo_draw(photo, 0, 0, NULL, NULL, &error));
        }
        assert_same(take_with(photo, usual(subject), SIZE.height), take(subject, usual(subject)));
        photo_destroy(photo);
        subject_free(subject);
    }
}

static CellRect opaque_bounds(Picture picture)
{
    CellRect bounds = {picture.width, picture.height, 0, 0};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (picture_at(&picture, x, y).a == UINT8_MAX)
                bounds = (CellRect){min_int(bounds.x0, x), min_int(bounds.y0, y), max_int(bounds.x1, x + 1),
                                    y + 1};
    picture_free(&picture);
    return bounds;
}

TEST(the_slab_fits_from_every_side_and_leaves_room_for_a_caption)
{
    Subject *subject = subject_of(land_of(150, 70, shape_hills), WHOLE);
    Photo *photo = photo_create(&subject->view);
    Shot shot = photo_fix_sun(usual(subject));
    shot.transparent = true;
    shot.caption_room = 0.2F;
    float orbit_scale = 0;
    for (int i = 0; i < 16; i++) {
        shot.any_bearing = i >= 8;
        shot.bearing = 45 * (float)i;
        shot.tilt = shot.any_bearing ? 30 : 10 + 80 * (float)i / 7;
        const CellRect slab = opaque_bounds(take_with(photo, shot, SIZE.height));
        assert_true(slab.x0 > 5 && slab.y0 > 5 && slab.x1 < SIZE.width - 5 && slab.y1 < 160 - 5);
        orbit_scale = i == 8 ? photo->sitting.lens.scale : orbit_scale;
        assert_true(shot.any_bearing ? photo->sitting.lens.scale == orbit_scale
                                     : slab.x1 - slab.x0 > 285 || slab.y1 - slab.y0 > 138);
    }
    photo_destroy(photo);
    subject_free(subject);
}

static float shape_high_in_the_north(int x, int y)
{
    return 1000 - (float)y + (float)(x % 2) / 100;
}

TEST(the_legend_has_the_true_scale_and_north)
{
    Heightmap map = land_of(600, 300, shape_high_in_the_north);
    map.ground = (Ground){.cell = {20, 30}, .cell_source = FACT_STATED};
    Subject *subject = subject_of(map, WHOLE);
    subject->view.scenery.palette = palette_find(&subject->palettes, "gray");
    Photo *photo = photo_create(&subject->view);
    for (int bearing = 0; bearing < 360; bearing += 90) {
        Shot shot = usual(subject);
        shot.bearing = (float)bearing;
        shot.tilt = 90;
        shot.transparent = true;
        Picture picture = take_with(photo, shot, SIZE.height);
        const PhotoLegend legend = photo_legend(photo);
        const Cell north = {(int)(60 * legend.north.x), (int)(60 * legend.north.y)};
        assert_true(picture_at(&picture, 160 + north.x, 100 + north.y).g >
                    60 + picture_at(&picture, 160 - north.x, 100 - north.y).g);
        assert_near(legend.north.x, -sin(bearing * M_PI / 180), 0.001);
        assert_near(cell_rect_size(opaque_bounds(picture)).width * legend.metres_per_pixel,
                    bearing % 180 ? 9000 : 12000, 150);
    }
    photo_destroy(photo);
    subject_free(subject);
}

TEST(the_camera_starts_where_the_windows_stands)
{
    Subject *subject = subject_of(land_of(8, 8, shape_hills), WHOLE);
    for (int turn = 0; turn < 4; turn++) {
        subject->view.camera.turn = turn;
        const Cell column = turn_column_step(turn), row = turn_row_step(turn);
        const vec2s forward = direction_of(usual(subject).bearing * (float)M_PI / 180);
        assert_near(forward.x * M_SQRT2, -column.x - row.x, 0.001);
        assert_near(forward.y * M_SQRT2, -column.y - row.y, 0.001);
    }
    subject_free(subject);
}

static float shape_stripes(int x, int y)
{
    (void)y;
    return (float)(x % 2);
}

TEST(every_cell_is_drawn_when_there_are_pixels_for_it)
{
    Subject *subject = subject_of(land_of(1500, 40, shape_stripes), WHOLE);
    subject->view.scenery.palette = palette_find(&subject->palettes, "gray");
    subject->view.scenery.relief = MIN_RELIEF;
    Shot shot = photo_default_shot(&subject->view, (Size){4000, 120});
    shot.bearing = 0;
    shot.tilt = 90;
    Picture picture = take(subject, shot);
    int stripes = 0;
    for (int x = 1; x < picture.width; x++)
        stripes += picture_at(&picture, x - 1, 60).g < 120 && picture_at(&picture, x, 60).g >= 120;
    assert_int_equal(stripes, 750);
    picture_free(&picture);
    subject_free(subject);
}

static float shape_all_missing(int x, int y)
{
    return NAN * (float)(x + y);
}

static float shape_spiky(int x, int y)
{
    return hash_cell(x, y) % 7 == 0 ? NAN : 1e30F * (float)(hash_cell(y, x) % 5);
}

TEST(odd_maps_and_sizes_still_give_a_picture)
{
    static const Size maps[] = {{1, 1}, {2, 300}, {700, 1}, {31, 17}, {140, 131}};
    Shape *const shapes[] = {shape_flat, shape_all_missing, shape_spiky};
    for (int i = 0; i < COUNT_OF(maps) * COUNT_OF(shapes); i++) {
        const Size map = maps[i % COUNT_OF(maps)];
        Subject *subject = subject_of(land_of(map.width, map.height, shapes[i % COUNT_OF(shapes)]), WHOLE);
        subject->view.scenery.relief = i % 2 ? MAX_RELIEF : 1;
        Shot shot = photo_default_shot(&subject->view, i % 4 ? (Size){61, 47} : (Size){1, 1});
        shot.hour = 1.5F * (float)i;
        shot.sun_height = 7 * (float)i - 5;
        Picture picture = take(subject, shot);
        for (int pixel = 0; pixel < picture.width * picture.height; pixel++)
            assert_true(picture.pixels[pixel].a == UINT8_MAX && picture.pixels[pixel].b > 0);
        picture_free(&picture);
        subject_free(subject);
    }
}

static float shape_holed_hill(int x, int y)
{
    return x == 5 && y < 9 ? NAN : 200 - hypotf((float)x - 40, (float)y - 30) * 2;
}

TEST(relief_has_a_pixel_for_each_cell_and_is_lit_from_the_north_west)
{
    Error error;
    Subject *subject = subject_of(land_of(81, 61, shape_holed_hill), WHOLE);
    Picture picture;
    assert_ok(photo_relief(&picture, &subject->view, -1, NULL, &error));
    assert_true(picture.width == 81 && picture.height == 61);
    for (int i = 0; i < 81 * 61; i++)
        assert_int_equal(picture.pixels[i].a, isnan(subject->map.samples[i]) ? 0 : UINT8_MAX);
    const int north_west = picture_at(&picture, 28, 18).r, north_east = picture_at(&picture, 52, 18).r;
    assert_true(north_west > north_east + 10 && north_east > picture_at(&picture, 52, 42).r + 10);
    assert_near(north_east, picture_at(&picture, 28, 42).r, 4);
    picture_free(&picture);
    subject_free(subject);
}

TEST(each_style_looks_as_approved)
{
    Subject *afar = built_in("sierra", WHOLE), *close = built_in("islands", BOXES);
    for (int style = 0; style < PHOTO_STYLE_COUNT; style++) {
        assert_int_equal(photo_style_find(photo_style_name(style)), style);
        char name[64];
        snprintf(name, sizeof name, "photo-light-%s", photo_style_name(style));
        const Subject *subject = style % 2 ? close : afar;
        Shot shot = usual(subject);
        shot.style = style;
        check_reference(name, take(subject, shot));
    }
    Error error;
    Picture relief;
    afar->view.scenery.palette = 0;
    assert_ok(photo_relief(&relief, &afar->view, -1, NULL, &error));
    check_reference("photo-light-relief", relief);
    subject_free(afar);
    subject_free(close);
    assert_references_matched();
}

TEST(the_scenery_shows_as_approved)
{
    Subject *valley = built_in("valley", BOXES), *afar = built_in("sierra", WHOLE);
    Shot shot = photo_default_shot(&valley->view, (Size){480, 300});
    shot.bearing = 160;
    shot.hour = 17.3F;
    check_reference("photo-light-evening", take(valley, shot));
    shot = usual(valley);
    shot.hour = 22;
    shot.draft = true;
    check_reference("photo-light-night-draft", take(valley, shot));

    afar->view.drape = &(Drape){&valley->terrain, {.across = {0.5, 0}, .down = {0, 0.5}}};
    check_reference("photo-light-drape", take(afar, usual(afar)));
    afar->view.drape = NULL;
    afar->view.scenery.contours = true;
    afar->view.scenery.relief = 1.6F;
    afar->view.scenery.sea = lerp(afar->terrain.survey.low, afar->terrain.survey.high, 0.3F);
    check_reference("photo-light-flooded", take(afar, photo_default_shot(&afar->view, (Size){560, 340})));
    subject_free(valley);
    subject_free(afar);
    assert_references_matched();
}

TEST(a_transparent_floor_keeps_only_its_shadow)
{
    Subject *subject = subject_of(land_of(40, 40, shape_hills), WHOLE);
    Shot shot = usual(subject);
    shot.bearing = 0;
    shot.tilt = 90;
    shot.sun_bearing = 270;
    shot.sun_height = 8;
    shot.transparent = true;
    Picture picture = take(subject, shot);
    const Rgba lee = picture_at(&picture, 262, 100);
    assert_true(lee.a > 30 && lee.a < 200 && lee.r + lee.g + lee.b == 0);
    assert_int_equal(picture_at(&picture, 5, 5).a, 0);
    assert_int_equal(picture_at(&picture, 160, 100).a, UINT8_MAX);
    picture_free(&picture);
    subject_free(subject);
}

RUN_TESTS(T(a_picture_made_in_bands_is_the_one_made_whole), T(the_number_of_threads_changes_nothing),
          T(light_is_kept_while_only_the_camera_moves_and_never_goes_stale),
          T(a_cancelled_photograph_can_be_taken_again),
          T(the_slab_fits_from_every_side_and_leaves_room_for_a_caption),
          T(the_legend_has_the_true_scale_and_north), T(the_camera_starts_where_the_windows_stands),
          T(every_cell_is_drawn_when_there_are_pixels_for_it), T(odd_maps_and_sizes_still_give_a_picture),
          T(relief_has_a_pixel_for_each_cell_and_is_lit_from_the_north_west), T(each_style_looks_as_approved),
          T(the_scenery_shows_as_approved), T(a_transparent_floor_keeps_only_its_shadow))
