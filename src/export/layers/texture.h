/* A layer as a picture of 8 bits a channel, on the grid that is being exported. */
#pragma once

#include "export/job.h"

typedef enum { TEXTURE_GRAY, TEXTURE_COLOUR, TEXTURE_RGBA } TextureKind;

typedef struct {
    Size size;
    TextureKind kind;
    uint8_t *bytes; /* owned; one for a gray pixel, and otherwise four */
} Texture;

/* The job's map must be on its last grid, and painted if the layer needs that. The texture may take over the
 * painting's memory, so make each layer once. It must be freed even on failure. */
bool texture_make(Texture *texture, ExportJob *job, Layer layer, Progress *progress, Error *error);
void texture_free(Texture *texture);

enum { ALL_CHANNELS = -1 };

/* A part of a texture, or of one of its channels as gray. */
typedef struct {
    const Texture *texture;
    CellRect area;
    int channel;
} TexturePart;

/* A FileWriter whose content is a TexturePart. */
bool texture_write_png(FILE *stream, const void *content, Error *error);
