/* The one thing that a heightmap needs from a camera's or an editor's EXIF block. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* `block` starts at its byte-order mark. Gives the orientation tag's value, or 0 if there is none. */
int exif_orientation(const uint8_t *block, size_t size);
