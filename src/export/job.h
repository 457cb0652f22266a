/* An export in progress, and what job.c shares with the files that write each kind. */
#pragma once

#include "export/export.h"
#include "export/layers/top_view.h"
#include "terrain/resample.h"
#include "terrain/survey.h"

#define BUNDLE_SHARE_AFTER_PAINTING 0.65 /* of the progress */

struct ExportJob {
    MapFile *file;
    const char *path;
    const ExportOptions *options;
    const View *look;
    Summary *summary;
    Progress *progress;
    const ModelFormat *model; /* or NULL */
    bool has_relief;          /* it depends on how tall the land is taken to be */

    CellRect area; /* the part to export, in the file's present cells */
    Ground ground; /* the map's own, with its cells as they are in the middle of the area */
    /* The same with the exaggeration in its unit of height, and the cells of the grid that is exported. */
    Ground scale;
    float relief;       /* that exaggeration over the automatic one */
    double unevenness;  /* the most that the area's cells differ in width from its middle row's, as a share */
    float sea;          /* as drawn, or -INFINITY for none; set for models, engines and relief */
    float surroundings; /* the height for the missing cells that are left once the holes are filled */

    /* Textures are painted before the map is cropped or resampled, so that they are as the window has them.
     */
    TopView painted;
    Resampling from_painted; /* where the exported grid lies on the area that was painted */
};

/* job.c: the first steps, which leave the map alone. The forecast takes them too. */
bool job_begin(ExportJob *job, MapFile *file, const char *path, const ExportOptions *options,
               const View *look, Summary *summary, Error *error);
bool job_choose_relief(ExportJob *job, const Survey *survey, Error *error);
/* Whether missing cells round the land are left out, and not levelled as a sea. */
bool job_keeps_outline(const ExportJob *job);
/* The longer side of that many cells, from the first one's centre to the last one's. */
double job_side_metres(const ExportJob *job, Size cells);

/* exporters.c: the options for map_convert, before the map is seen. */
ConvertOptions export_convert_options(const char *path, const ExportOptions *options);

/* engines/grid.c */

typedef struct {
    Size size; /* of all the tiles together */
    Resampling how;
    Cuts cuts;
    CellRect kept; /* the area's cells that it covers, counted from the area's corner */
    double kept_share;
} EngineGrid;

/* These two fail with usage errors. */
bool engine_check_name(const Engine *engine, const char *path, Error *error);
bool engine_check_size(const Engine *engine, Size size, Error *error);

bool engine_choose_grid(EngineGrid *grid, const ExportJob *job, Error *error);
/* 0x0 if one file keeps the area's ground and its detail. */
Size engine_suggested_tiles(const ExportJob *job);
/* Resamples the job's map, which is cropped to its area, to that grid, and then applies any erosion. */
bool engine_fit_map(ExportJob *job, EngineGrid grid, Error *error);

/* Terrain3D has this many regions on each side of its origin, and their sides are powers of two. */
enum { TERRAIN3D_REGIONS = 16, TERRAIN3D_LEAST_REGION = 64 };

/* engines/plans.c: fits the heights to the engine and lists its settings. Returns how to write them. */
ConvertOptions engine_plan_heights(const ExportJob *job);

/* engines/bundle.c and layers/texture.c: these write the export, and summarise it. */
bool bundle_export(ExportJob *job, Error *error);
bool texture_export(ExportJob *job, Error *error);
const char *texture_words(const ExportOptions *options);

/* summary.c: these add the lines that describe each step. */
void summary_add_conversion(const ExportJob *job, Size size, const Conversion *conversion);
void summary_add_tiles(const ExportJob *job);
/* The last lines: what was altered, the relief, and what was guessed. */
void summary_finish(const ExportJob *job);
/* Where a tile's first sample lies from the first tile's, along the axes of the engine or the print. */
CellSize summary_tile_place(const Summary *summary, const Engine *engine, Cell tile);
