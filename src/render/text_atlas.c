#include "render/text_atlas.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/texture.h"

#include <string.h>

bool text_atlas_init(TextAtlas *atlas, Error *error)
{
    if (!typesetter_init(&atlas->setter, error))
        return false;
    atlas->texture = texture_create(TEXT_ATLAS_WIDTH, TEXT_ATLAS_HEIGHT, GL_R8, NULL);
    texture_use_nearest();
    return true;
}

void text_atlas_clear(TextAtlas *atlas)
{
    while (atlas->count > 0)
        free(atlas->items[--atlas->count].text);
    atlas->shelf_x = atlas->shelf_y = atlas->shelf_height = 0;
}

void text_atlas_free(TextAtlas *atlas)
{
    text_atlas_clear(atlas);
    glDeleteTextures(1, &atlas->texture);
    typesetter_free(&atlas->setter);
    *atlas = (TextAtlas){0};
}

static bool find_room(TextAtlas *atlas, Label *label)
{
    if (atlas->shelf_x + label->width > TEXT_ATLAS_WIDTH) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    label->x = atlas->shelf_x;
    label->y = atlas->shelf_y;
    atlas->shelf_x += label->width;
    atlas->shelf_height = max_int(atlas->shelf_height, label->height);
    return label->y + label->height <= TEXT_ATLAS_HEIGHT && atlas->count < MAX_LABELS;
}

const Label *text_atlas_get(TextAtlas *atlas, const char *text, int size, int wrap)
{
    for (const Label *label = atlas->items; label < atlas->items + atlas->count; label++)
        if (label->size == size && label->wrap == wrap && strcmp(label->text, text) == 0)
            return label;

    SDL_Surface *set = typesetter_set(&atlas->setter, text, size, wrap);
    Label label = {.size = size,
                   .wrap = wrap,
                   .width = set ? min_int(set->w, TEXT_ATLAS_WIDTH) : 0,
                   .height = set ? min_int(set->h, TEXT_ATLAS_HEIGHT) : 0,
                   .line_height = TTF_FontHeight(atlas->setter.font)};
    const bool fits = find_room(atlas, &label);
    if (fits && set) {
        glBindTexture(GL_TEXTURE_2D, atlas->texture);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, set->pitch);
        glTexSubImage2D(GL_TEXTURE_2D, 0, label.x, label.y, label.width, label.height, GL_RED,
                        GL_UNSIGNED_BYTE, set->pixels);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    SDL_FreeSurface(set);
    if (!fits)
        return NULL;
    label.text = copy_string(text);
    atlas->items[atlas->count] = label;
    return &atlas->items[atlas->count++];
}
