#include "gl/texture.h"

#include <stddef.h>

typedef struct {
    GLenum channels, type;
} PixelLayout;

/* OpenGL ES converts nothing: the layout must match the format, even when no pixels are given. */
static PixelLayout layout_for(GLenum format)
{
    switch (format) {
    case GL_R8:
        return (PixelLayout){GL_RED, GL_UNSIGNED_BYTE};
    case GL_RGBA16F:
    case GL_RGBA32F:
        return (PixelLayout){GL_RGBA, GL_FLOAT};
    case GL_RGBA32UI:
        return (PixelLayout){GL_RGBA_INTEGER, GL_UNSIGNED_INT};
    default:
        return (PixelLayout){GL_RGBA, GL_UNSIGNED_BYTE};
    }
}

static GLuint create(int width, int height, GLenum format, PixelLayout layout, const Rgba *pixels)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, layout.channels, layout.type, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint texture_create(int width, int height, GLenum format, const Rgba *pixels)
{
    return create(width, height, format, layout_for(format), pixels);
}

GLuint texture_create_for_drawing(int width, int height, GLenum format)
{
    if (format != GL_RGBA8)
        return texture_create(width, height, format, NULL);
    return create(width, height, TARGET_FORMAT, (PixelLayout){TARGET_CHANNELS, GL_UNSIGNED_BYTE}, NULL);
}

void texture_use_nearest(void)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

int texture_max_side(void)
{
    GLint side;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}
