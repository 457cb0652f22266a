/* Paint programs write RAW files of three channels, and some pad 8-bit samples to the length of 16. */
#pragma once

#include "formats/codecs/raw/raw_guess.h"

/* The whole file as one channel, unless its content says otherwise. */
RawPacking raw_packing_of(const Reading *reading, const RawShape *stated);
