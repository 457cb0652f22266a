#include "export/layer.h"

#include "hydrology/drainage.h"
#include "platform/jobs.h"

#include <math.h>

const char *const layer_names[LAYER_COUNT] = {"heights", "filled", "flow"};

/* What the source said about its heights is not true of other numbers. */
static void forget_heights(MapFile *file)
{
    file->map.in_metres = false;
    file->map.metres_per_unit = 0;
    file->place.unit[0] = '\0';
    file->place.scale = file->place.offset = 0;
    file->no_data = NAN;
    map_file_forget_stored(file);
}

bool layer_derive(MapFile *file, Layer layer, Error *error)
{
    if (layer == LAYER_HEIGHTS)
        return true;
    if (layer == LAYER_FILLED)
        return drainage_fill_map(&file->map, parallel_for, error);
    forget_heights(file);
    return drainage_flow_map(&file->map, parallel_for, error);
}
