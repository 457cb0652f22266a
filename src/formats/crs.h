/* A map's coordinate system. It is held as GeoTIFF keys, and comes from other files as well-known text (WKT).
 */
#pragma once

#include "formats/coordinates/coordinate_system.h"
#include "formats/georeference.h"

/* Works out `in_degrees`, `point_cells` and `unit` from the keys. */
void crs_read_keys(Georeference *place);

/* Whether the keys name a system for heights. */
bool crs_is_vertical(const Georeference *place);

/* Whether the unit of height has a key of its own, and does not just follow from that system. */
bool crs_states_unit(const Georeference *place);

/* Replaces the keys by ones that say what `text` does: WKT, ArcInfo's .prj, or "EPSG:4326". False
 * if it is none of those. */
bool crs_set_text(Georeference *place, const char *text);

/* The reverse. False, with "", if the keys spell out a system that has no code. */
bool crs_get_text(const Georeference *place, char *text, size_t size);

/* Whether the keys name any system. */
bool crs_is_given(const Georeference *place);

/* What the keys mean. */
CoordinateSystem crs_system(const Georeference *place);

/* Whether they are known to be different systems. */
bool crs_differ(const Georeference *a, const Georeference *b);
