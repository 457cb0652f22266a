/* Options that change a map once it is read. */
#include "cli/options.h"

enum { PREPARING = FOR_MAPS | RECORDED };

FLAG(despike, settings.map.preparation.despike)
FLAG(fill_voids, settings.map.preparation.fill_voids)

PARSER(crop)
{
    char x_and_rest[2][64], y_and_size[2][64];
    Cell corner;
    Size size;
    if (!option_split(value, ",", x_and_rest) || !option_split(x_and_rest[1], ",", y_and_size) ||
        !option_integer(x_and_rest[0], 0, HEIGHTMAP_MAX_SIDE - 1, &corner.x, error) ||
        !option_integer(y_and_size[0], 0, HEIGHTMAP_MAX_SIDE - 1, &corner.y, error) ||
        !option_size(y_and_size[1], HEIGHTMAP_MAX_SIDE, &size, error))
        return fail(error, "expected the north-west cell and a size, as in 100,50,513x513");
    options->settings.map.preparation.crop =
        (CellRect){corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    return true;
}

PARSER(resize)
{
    Size *size = &options->settings.map.preparation.size;
    return option_size(value, HEIGHTMAP_MAX_SIDE, size, error) &&
           heightmap_check_size(size->width, size->height, error);
}

PARSER(cell_size)
{
    CellSize *cell = &options->settings.map.preparation.cell;
    char halves[2][64];
    const bool is_oblong = option_split(value, "x", halves);
    return option_number(is_oblong ? halves[0] : value, 1e-6, 1e6, &cell->width, error) &&
           option_number(is_oblong ? halves[1] : value, 1e-6, 1e6, &cell->length, error);
}

PARSER(height_unit)
{
    double *metres = &options->settings.map.preparation.metres_per_unit;
    *metres = unit_in_metres(value);
    return *metres > 0 || option_number(value, 1e-9, 1e9, metres, error) ||
           fail(error, "expected m, ft or another unit, or the metres in one unit, as in 0.25");
}

PARSER(erode)
{
    double amount;
    if (!option_number(value, 0, 1, &amount, error))
        return false;
    options->settings.map.preparation.erosion = (float)amount;
    return true;
}

PARSER(method)
{
    static const char *const names[] = {"1", "2"};
    int choice;
    if (!option_choice(value, names, 2, &choice, error))
        return false;
    options->settings.map.preparation.method = choice == 0 ? METHOD_FIRST : METHOD_CURRENT;
    return true;
}

static const Option preparing_rows[] = {
    {"crop", "X,Y,WxH", PREPARING, crop, "keep those cells"},
    {"despike", NULL, PREPARING, despike, "level spikes and pits with the ground around them"},
    {"fill-voids", NULL, PREPARING, fill_voids,
     "fill holes from their banks, and level a sea of missing cells"},
    {"resize", "WxH", PREPARING, resize, "resample the same ground; georeferencing follows"},
    {"cell-size", "METRES|WxL", PREPARING, cell_size,
     "on the ground, where the map does not say or is wrong"},
    {"height-unit", "UNIT|METRES", PREPARING, height_unit,
     "of the heights, as in m, ft or 0.25; the sea is then at 0"},
    {"erode", "0..1", PREPARING, erode, "carve valleys; 0.5 makes a good landscape"},
    {"method", "1|2", PREPARING, method, "1 fills, resizes and erodes as isoterra 2.0 did; default 2"},
    {0},
};
const OptionGroup preparing_options = {"Preparing maps, in this order", preparing_rows};
