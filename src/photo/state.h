/* The inside of a Photo, for this folder and its benchmark. */
#pragma once

#include "photo/drawing.h"

/* A miniature and its light, with hashes of what each was made from. A key of 0 means that there is none. */
typedef struct {
    Miniature land;
    Exposure exposure;
    uint64_t land_key, light_key;
} Tableau;

typedef struct Photo {
    View view; /* at turn 0, over whole cells */
    const Waterways *waterways;
    Tableau tableaus[2]; /* for fine pictures and for drafts, since the window takes turns with them */

    /* The prepared shot. */
    Shot shot;
    Sitting sitting;
    Darkroom darkroom;
} Photo;

/* photo_prepare in a style that need not be one of the named ones. It must outlive the photo. */
bool photo_prepare_in(Photo *photo, const Shot *shot, const PhotoStyle *style, Progress *progress,
                      Error *error);
