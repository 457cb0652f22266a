/* Palettes in the text format of `gdaldem color-relief`. docs/scenery.md describes it. */
#pragma once

#include "base/error.h"
#include "platform/inputs.h"
#include "scene/palette.h"

/* Changes `text` as it reads. Messages give the line, but not the file. */
bool palette_parse(Palette *palette, const char *name, char *text, Error *error);
bool palette_read(Palette *palette, const char *path, Inputs *inputs, Error *error);

/* The built-in palettes, temperate first. */
bool palette_set_init(PaletteSet *set, Error *error);
