/* One export under way: what export.c has found out, for the files that write each product. */
#pragma once

#include "export/export_options.h"
#include "export/top_view.h"

typedef struct {
    MapFile *file;
    const char *path;
    const ExportOptions *options;
    const View *look;
    Summary *summary;
    Progress *progress;

    CellRect area; /* of the file as it is now */
    Ground
        scale; /* the map's, with the exaggeration in its unit, and cells of 1 m if their size is unknown */
    float sea; /* as drawn; set only with the relief */
    float surroundings; /* the height for missing cells that are left once the holes are filled */
} ExportJob;
