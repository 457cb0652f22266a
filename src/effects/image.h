/* A picture that effects read. */
#pragma once

#include "effects/isf/source.h"
#include "formats/picture.h"
#include "platform/opengl.h"

typedef struct EffectImage {
    SourceFile file;
    Picture picture;
    GLuint texture;       /* 0 until it is first drawn */
    char *reload_failure; /* owned; why the last save of its file was refused, or NULL */
} EffectImage;

/* Reads `image->file`, again if it was read before. On failure the old picture stays. */
bool effect_image_read(EffectImage *image, Inputs *inputs, Error *error);
void effect_image_free(EffectImage *image);

/* Bottom row first, as ISF has it. Needs a context. */
GLuint effect_image_texture(EffectImage *image);
