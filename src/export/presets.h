/* What the window's export panel offers: each is `convert` with a few options. */
#pragma once

#include "export/export_options.h"

typedef enum {
    PRESETS_MODELS,
    PRESETS_ENGINES,
    PRESETS_PICTURES,
    PRESETS_HEIGHTS,
    PRESET_GROUP_COUNT
} PresetGroup;

typedef struct {
    const char *label, *description;
    const char *suffix, *extension; /* of the file's name; an engine gives both itself */
    PresetGroup group;
    Layer layer;
    const Engine *engine;
} ExportPreset;

enum { PRESET_COUNT = 18 };

/* Any index is valid: it wraps. Each group's presets stand together, and the panel opens on the first. */
const ExportPreset *export_preset(int index);
