#include "render/labels.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/embedded.h"
#include "gl/texture.h"

bool labels_init(Labels *labels, Error *error)
{
    const EmbeddedFile *file = embedded_find("assets/fonts", "Inter-Medium", ".otf");
    if (TTF_Init() != 0)
        return fail(error, "cannot draw text: %s", TTF_GetError());
    labels->font_size = 14;
    labels->font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), true, labels->font_size);
    if (!labels->font) {
        TTF_Quit();
        return fail(error, "cannot read the font: %s", TTF_GetError());
    }
    TTF_SetFontHinting(labels->font, TTF_HINTING_LIGHT_SUBPIXEL);

    labels->atlas = texture_create(LABELS_WIDTH, LABELS_HEIGHT, GL_R8, NULL);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, (const GLint[]){GL_ONE, GL_ONE, GL_ONE, GL_RED});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return true;
}

void labels_clear(Labels *labels)
{
    while (labels->count > 0)
        free(labels->items[--labels->count].text);
    labels->shelf_x = labels->shelf_y = labels->shelf_height = 0;
}

void labels_free(Labels *labels)
{
    labels_clear(labels);
    glDeleteTextures(1, &labels->atlas);
    if (labels->font) {
        TTF_CloseFont(labels->font);
        TTF_Quit();
    }
    *labels = (Labels){0};
}

static bool find_room(Labels *labels, Label *label)
{
    if (labels->shelf_x + label->width > LABELS_WIDTH) {
        labels->shelf_y += labels->shelf_height;
        labels->shelf_x = labels->shelf_height = 0;
    }
    label->x = labels->shelf_x;
    label->y = labels->shelf_y;
    labels->shelf_x += label->width;
    labels->shelf_height = max_int(labels->shelf_height, label->height);
    return label->y + label->height <= LABELS_HEIGHT && labels->count < MAX_LABELS;
}

/* Shaded text is one byte a pixel, and that byte is the letters' cover. NULL for text with no width. */
static SDL_Surface *typeset(Labels *labels, const char *text, int size, int wrap)
{
    const SDL_Color white = {255, 255, 255, 255}, black = {0, 0, 0, 255};
    if (size != labels->font_size)
        TTF_SetFontSize(labels->font, labels->font_size = size);
    return wrap > 0 ? TTF_RenderUTF8_Shaded_Wrapped(labels->font, text, white, black, (Uint32)wrap)
                    : TTF_RenderUTF8_Shaded(labels->font, text, white, black);
}

const Label *labels_get(Labels *labels, const char *text, int size, int wrap)
{
    for (const Label *label = labels->items; label < labels->items + labels->count; label++)
        if (label->size == size && label->wrap == wrap && strcmp(label->text, text) == 0)
            return label;

    SDL_Surface *set = typeset(labels, text, size, wrap);
    Label label = {.size = size,
                   .wrap = wrap,
                   .width = set ? min_int(set->w, LABELS_WIDTH) : 0,
                   .height = set ? min_int(set->h, LABELS_HEIGHT) : 0,
                   .line_height = TTF_FontHeight(labels->font)};
    const bool fits = find_room(labels, &label);
    if (fits && set) {
        glBindTexture(GL_TEXTURE_2D, labels->atlas);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, set->pitch);
        glTexSubImage2D(GL_TEXTURE_2D, 0, label.x, label.y, label.width, label.height, GL_RED,
                        GL_UNSIGNED_BYTE, set->pixels);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    SDL_FreeSurface(set);
    if (!fits)
        return NULL;
    label.text = copy_string(text);
    labels->items[labels->count] = label;
    return &labels->items[labels->count++];
}
