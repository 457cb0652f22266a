/* Textures, and the framebuffers that draw into them. */
#include "base/memory.h"
#include "gl/gl.h"

#include <cglm/struct/vec4.h>
#include <string.h>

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
    case GL_DEPTH_COMPONENT24:
        return (PixelLayout){GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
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

/* A software driver crashes when memory runs out, so try allocating the target and its working space first.
 */
static bool has_room_for(int width, int height, GLenum format)
{
    enum { SMALL_PIXELS = 1 << 22, DRAWING_ROOM_BYTES = 256 << 20 };
    const size_t pixels = (size_t)width * (size_t)height;
    if (pixels <= SMALL_PIXELS)
        return true;
    const size_t pixel_bytes = format == GL_RGBA8 ? sizeof(Rgba) : 4 * sizeof(float);
    Error ignored;
    void *room = try_allocate(pixels + DRAWING_ROOM_BYTES / pixel_bytes, pixel_bytes, &ignored);
    const bool found = room;
    free(room);
    return found;
}

bool target_ensure(Target *target, int width, int height, GLenum format, Error *error)
{
    if (target->framebuffer && target->width == width && target->height == height && target->format == format)
        return true;
    const int limit = texture_max_side();
    if (width > limit || height > limit)
        return fail(error, "%dx%d is past the driver's limit of %d pixels a side", width, height, limit);

    target_free(target);
    if (!has_room_for(width, height, format))
        return fail(error, "there is not enough memory to draw %dx%d pixels at once", width, height);
    *target = (Target){.format = format, .width = width, .height = height};
    target->texture = texture_create(width, height, format, NULL);
    glGenFramebuffers(1, &target->framebuffer);
    target_bind(target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_free(target);
        return fail(error, "the driver cannot make a %dx%d buffer to draw into", width, height);
    }
    target_clear(target, (Rgba){0});
    return true;
}

bool target_ensure_as_window(Target *target, Context *hidden, int width, int height, Error *error)
{
    if (!target_ensure(target, width, height, GL_RGBA8, error))
        return false;
    if (context_size_hidden(hidden, width, height)) {
        target_free(target);
        *target = (Target){.width = width, .height = height};
    }
    return true;
}

void target_free(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    *target = (Target){0};
}

void target_bind(const Target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}

void target_clear(const Target *target, Rgba colour)
{
    target_bind(target);
    glClearBufferfv(GL_COLOR, 0, glms_vec4_divs((vec4s){{colour.r, colour.g, colour.b, colour.a}}, 255).raw);
}

void target_copy(const Target *from, const Target *to)
{
    const bool same_size = from->width == to->width && from->height == to->height;
    target_bind(to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT,
                      same_size ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to->framebuffer);
}

void target_blend_over(void)
{
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void target_read(const Target *target, Rgba *pixels)
{
    target_read_rows(target, 0, target->height, pixels);
}

void target_read_rows(const Target *target, int first, int count, Rgba *pixels)
{
    target_bind(target);
    glReadPixels(0, target->height - first - count, target->width, count, GL_RGBA, GL_UNSIGNED_BYTE, pixels);

    const size_t width = (size_t)target->width, row_bytes = width * sizeof *pixels;
    Rgba *spare = allocate(width, sizeof *spare);
    for (size_t top = 0, bottom = (size_t)count - 1; top < bottom; top++, bottom--) {
        memcpy(spare, pixels + top * width, row_bytes);
        memcpy(pixels + top * width, pixels + bottom * width, row_bytes);
        memcpy(pixels + bottom * width, spare, row_bytes);
    }
    free(spare);
}
