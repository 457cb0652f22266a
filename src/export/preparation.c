#include "export/preparation.h"

#include "base/maths.h"
#include "export/reshape.h"
#include "formats/map_ground.h"
#include "hydrology/erosion.h"
#include "platform/jobs.h"
#include "terrain/defects.h"
#include "terrain/surroundings.h"

#include <math.h>

static void despike(MapFile *file)
{
    const size_t mended = defects_mend_spikes(&file->map);
    if (mended == 0)
        return;
    map_file_note(file, "spikes and pits are levelled (%zu)", mended);
    file->alterations |= ALTERED_BY_DESPIKING;
}

static bool fill_voids(MapFile *file, Method method, Error *error)
{
    FilledCells filled;
    if (!missing_cells_fill(&file->map, method, &filled, error))
        return false;
    if (filled.holes > 0)
        map_file_note(file, "missing cells are filled from their banks (%zu)", filled.holes);
    if (filled.surroundings > 0)
        map_file_note(file, "missing cells around the land are levelled, as a sea (%zu)",
                      filled.surroundings);
    if (filled.holes + filled.surroundings > 0)
        file->alterations |= ALTERED_BY_FILLING;
    return true;
}

static bool erode(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    const Survey survey = survey_of(&file->map);
    const Method method = preparation->method;
    const bool has_sea = method != METHOD_FIRST || file->map.play.is_real;
    const Erosion erosion = {preparation->erosion, has_sea ? survey_erosion_sea(&survey, method) : -INFINITY,
                             parallel_for, method};
    if (survey.statistics.max > max_float(survey.statistics.min, erosion.sea))
        file->alterations |= ALTERED_BY_EROSION;
    return erosion_apply(&file->map, &erosion, progress, error);
}

static bool prepare(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    if (preparation->crop.x1 > 0 && !reshape_crop(file, preparation->crop, error))
        return false;
    if (preparation->despike)
        despike(file);
    if (preparation->fill_voids && !fill_voids(file, preparation->method, error))
        return false;
    if (preparation->size.width > 0 && !reshape_resize(file, preparation->size, preparation->method, error))
        return false;
    if (preparation->cell.width > 0)
        map_ground_state_cell(file, preparation->cell);
    if (preparation->metres_per_unit > 0)
        map_ground_state_unit(file, preparation->metres_per_unit);
    return preparation->erosion == 0 || erode(preparation, file, progress, error);
}

bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error)
{
    if (prepare(preparation, file, progress, error))
        return true;
    map_file_free(file);
    return false;
}
