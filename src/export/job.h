/* An export in progress, and what job.c shares with the files that write each kind. */
#pragma once

#include "export/export.h"
#include "terrain/resample.h"
#include "terrain/survey.h"

struct ExportJob {
    MapFile *file;
    const char *path;
    const ExportOptions *options;
    const View *look;
    Summary *summary;
    Progress *progress;
    const ModelFormat *model; /* or NULL */

    CellRect area; /* the part to export, in the file's present cells */
    /* The map's ground, with the exaggeration in its unit of height, and cells of 1 m if their size is
     * unknown. */
    Ground scale;
    float sea;          /* as drawn, or -INFINITY for none; set only if the export has relief */
    float surroundings; /* the height for the missing cells that are left once the holes are filled */
};

/* exporters.c: the options for map_convert, before the map is seen. */
ConvertOptions export_convert_options(const char *path, const ExportOptions *options);

/* engines.c: these two fail with usage errors. */
bool engine_check_name(const Engine *engine, const char *path, Error *error);
bool engine_check_size(const Engine *engine, Size size, Error *error);

/* Resamples the job's map to square cells on a grid that its engine accepts, and then applies any erosion. */
bool engine_fit_map(ExportJob *job, Error *error);

/* summary.c: these add the lines that describe each step. */
void summary_add_conversion(const ExportJob *job, const Conversion *conversion);
void summary_add_alterations(Summary *summary, unsigned alterations);
/* `ground` is the map's own. `unevenness` is the most that its cells' widths differ from the middle row's, as
 * a share. */
void summary_add_relief(Summary *summary, const Ground *ground, double unevenness);
void summary_add_guesses(Summary *summary, const Ground *ground);
