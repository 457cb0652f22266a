/* Web map tiles that spread a height in metres over red, green and blue. */
#pragma once

#include "formats/map_details.h"

/* Which encoding the colours of an 8-bit picture follow: ENCODING_VALUE for an ordinary picture. */
ColourEncoding terrain_tile_recognise(const Heightmap *map);

/* Turns the map's colours into heights in metres, and frees them. Black is missing, and so is `no_data`. */
void terrain_tile_decode(Heightmap *map, ColourEncoding encoding, float no_data);
