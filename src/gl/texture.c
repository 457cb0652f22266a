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

GLuint texture_create(int width, int height, GLenum format, const Rgba *pixels)
{
    const PixelLayout layout = layout_for(format);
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
