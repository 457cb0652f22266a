#include "formats/map_header.h"

#include "formats/decoding.h"

bool map_header_read(MapHeader *header, const char *path, const ReadOptions *options, Inputs *inputs,
                     Progress *progress, Error *error)
{
    MapFile facts = {0};
    Reading reading = {
        .options = options, .progress = progress, .file = &facts, .header_only = true, .at_any_cost = true};
    if (!decoding_open(&reading, path, inputs, error))
        return fail_within(error, path);
    decoding_run(&reading, error);
    const RasterLayout *layout = &reading.raster.layout;
    const bool by_columns = layout->orientation >= ORIENTATION_BY_COLUMNS && layout->orientation <= 8;
    const Size stored = {(int)layout->width, (int)layout->height};
    *header = (MapHeader){by_columns ? (Size){stored.height, stored.width} : stored, facts.place};
    decoding_close(&reading);
    return reading.has_header || fail_within(error, path);
}
