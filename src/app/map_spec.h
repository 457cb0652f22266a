/* MAP on the command line: a path, a built-in map's name, land:SEED, noise:SEED, blank or a recovery copy. */
#pragma once

#include "app/built_in_maps.h"
#include "app/map_settings.h"
#include "formats/map_file.h"

/* Names a built-in map even where a file of that name is at hand. */
#define BUILT_IN_PREFIX "built-in:"

#define LAND_PREFIX "land:"

bool map_spec_is_file(const char *spec);

/* Whether the settings' size, or their style, has any say in what the map is. */
bool map_spec_takes_size(const char *spec);
bool map_spec_takes_style(const char *spec);

/* NULL unless it names one. */
const BuiltInMap *map_spec_built_in(const char *spec);

/* For people: a file's name without its folder, and a built-in map's without the prefix. */
const char *map_spec_name(const char *spec);

/* The same map from any working directory. */
void map_spec_absolute(char out[PATH_SIZE], const char *spec);

/* `progress` may be NULL. Safe to call from any thread. */
bool map_spec_open(MapFile *file, const char *spec, const MapSettings *settings, Progress *progress,
                   Error *error);
