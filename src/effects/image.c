#include "effects/image.h"

#include "base/memory.h"
#include "gl/texture.h"
#include "platform/embedded.h"

/* What every driver of the last fifteen years can hold; the real limit is unknown without a context. */
enum { MAX_SIDE = 8192 };

static bool read_picture(Picture *picture, const SourceFile *file, Inputs *inputs, Error *error)
{
    if (!file->embedded)
        return picture_read(picture, file->path, inputs, error);
    const EmbeddedFile *embedded = embedded_find(BUILT_IN_EFFECTS, file->path, "");
    return embedded ? picture_read_memory(picture, file->path, embedded->bytes, embedded->size, error)
                    : fail(error, "%s: is not built in", file->path);
}

static void drop_pixels(EffectImage *image)
{
    picture_free(&image->picture);
    if (image->texture)
        glDeleteTextures(1, &image->texture);
    image->texture = 0;
}

bool effect_image_read(EffectImage *image, Inputs *inputs, Error *error)
{
    image->file.stamp = image->file.embedded ? 0 : file_stamp(image->file.path);
    Picture fresh;
    if (!read_picture(&fresh, &image->file, inputs, error))
        return false;
    if (fresh.width > MAX_SIDE || fresh.height > MAX_SIDE) {
        error_set(error, "%s: is %dx%d, and an effect's picture may have %d pixels a side", image->file.path,
                  fresh.width, fresh.height, MAX_SIDE);
        picture_free(&fresh);
        return false;
    }
    drop_pixels(image);
    image->picture = fresh;
    return true;
}

void effect_image_free(EffectImage *image)
{
    drop_pixels(image);
    free(image->file.path);
    free(image->reload_failure);
    *image = (EffectImage){0};
}

GLuint effect_image_texture(EffectImage *image)
{
    if (image->texture)
        return image->texture;
    const Picture *picture = &image->picture;
    image->texture = texture_create(picture->width, picture->height, GL_RGBA8, NULL);
    for (int y = 0; y < picture->height; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, picture->height - 1 - y, picture->width, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, picture->pixels + (size_t)y * (size_t)picture->width);
    return image->texture;
}
