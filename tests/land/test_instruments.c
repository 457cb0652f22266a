/* The small pictures in the HUD, each at a size at which its details count. */
#include "support/lands.h"
#include "support/pictures.h"
#include "support/reference.h"
#include "support/script.h"

/* Puts a part of the window, after each input, side by side. */
static void check_part(const char *name, Harness *harness, CellRect part, const char *const *inputs,
                       int count)
{
    const Size size = cell_rect_size(part);
    const Picture row = {size.width * count, size.height,
                         allocate((size_t)size.width * (size_t)size.height * (size_t)count, sizeof(Rgba))};
    for (int i = 0; i < count; i++) {
        script_input(harness, inputs[i]);
        Picture window = harness_picture(harness);
        for (int y = 0; y < size.height; y++)
            for (int x = 0; x < size.width; x++)
                row.pixels[y * row.width + i * size.width + x] =
                    picture_at(&window, part.x0 + x, part.y0 + y);
        picture_free(&window);
    }
    harness_close(harness);
    check_reference(name, row);
    assert_references_matched();
}

TEST(the_minimap_follows_the_turn_the_sea_the_palette_and_a_stroke)
{
    static const char *const inputs[] = {"", "E wait:60", "E hold:W wait:30 lift:W wait:60", "E P wait:60",
                                         "E wait:60 S B ] ] ] ] ] press:64,64 wait:200 release:64,64 S"};
    check_part("minimap", harness_open_afresh("haven --still --origin 40,40 --size 1280x720"),
               (CellRect){1060, 8, 1276, 148}, inputs, COUNT_OF(inputs));
}

TEST(each_brush_has_its_own_tint_and_the_ruler_has_none)
{
    static const char *const inputs[] = {"S ] ] point:8,8", "X", "X", "X", "X", "X", "X"};
    check_part("brush-tints",
               harness_open_afresh("blank --map-size 16x16 --fit --still --palette gray --size 1000x560"),
               (CellRect){400, 230, 600, 350}, inputs, COUNT_OF(inputs));
}

TEST(the_ruler_draws_the_profile_from_its_start_with_a_gap_for_missing_cells)
{
    Heightmap map = land_of(64, 64, shape_hills);
    for (int y = 0; y < 64; y++)
        for (int x = 18; x < 22; x++)
            map.samples[heightmap_index(&map, x, y)] = NAN;
    land_save("hills.tif", map);
    static const char *const inputs[] = {"S @sculpting-tool:6 press:6,30 release:50,40",
                                         "press:50,10 release:10,50"};
    check_part("ruler-profile", harness_open_afresh("hills.tif --fit --relief 0.1 --still --size 1280x720"),
               (CellRect){20, 160, 244, 228}, inputs, COUNT_OF(inputs));
}

TEST(the_slab_in_the_export_panel_is_the_framed_ground_as_tall_as_it_will_be_made)
{
    static const char *const inputs[] = {"Ctrl+E wait:10", "@export-type:2 6 Enter wait:10",
                                         "@export-in-view:1 wait:10", "P wait:10"};
    check_part("export-slab", harness_open_afresh("haven --still --size 1280x720"),
               (CellRect){904, 424, 1176, 628}, inputs, COUNT_OF(inputs));
}

TEST(the_export_panels_map_follows_the_palette_and_sharpens_as_it_is_zoomed)
{
    static const char *const inputs[] = {"Ctrl+E wait:10", "P wait:10", "Z Z Z Z point:+2,2 wait:10"};
    check_part("export-overview",
               harness_open_afresh("noise:3 --style alps --map-size 800x800 --still --size 640x400"),
               (CellRect){40, 80, 240, 260}, inputs, COUNT_OF(inputs));
}

RUN_TESTS(T(the_export_panels_map_follows_the_palette_and_sharpens_as_it_is_zoomed),
          T(the_minimap_follows_the_turn_the_sea_the_palette_and_a_stroke),
          T(each_brush_has_its_own_tint_and_the_ruler_has_none),
          T(the_ruler_draws_the_profile_from_its_start_with_a_gap_for_missing_cells),
          T(the_slab_in_the_export_panel_is_the_framed_ground_as_tall_as_it_will_be_made))
