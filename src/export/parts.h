/* The files that one export makes, and their names. */
#pragma once

#include "export/export.h"

typedef enum {
    PART_LAYER,  /* or a model, which is made of heights */
    PART_WEIGHT, /* one channel of the splat */
    PART_SETTINGS_TEXT,
    PART_SETTINGS_JSON,
} PartKind;

typedef struct {
    PartKind kind;
    Layer layer;
    int channel;
    const char *stem;    /* in a bundle; otherwise NULL */
    const char *meaning; /* the same */
    Cell tile;
} Part;

/* The name whose extension gives the format: `path` less any ".zip", or for a bundle that of its heights. */
void parts_plain_path(char plain[PATH_SIZE], const char *path, const ExportOptions *options);

/* They run layer by layer, and within each tile by tile. A bundle's settings come last. */
int parts_count(const char *path, const ExportOptions *options, const Cuts *cuts);
Part parts_item(const char *path, const ExportOptions *options, const Cuts *cuts, int index);
void parts_name(char name[PATH_SIZE], const char *path, const ExportOptions *options, const Cuts *cuts,
                int index);
