#include "render/labels.h"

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
    return true;
}

static void label_free(Label *label)
{
    glDeleteTextures(1, &label->texture);
    free(label->text);
}

void labels_free(Labels *labels)
{
    for (int i = 0; i < COUNT_OF(labels->items); i++)
        label_free(&labels->items[i]);
    if (labels->font) {
        TTF_CloseFont(labels->font);
        TTF_Quit();
    }
    *labels = (Labels){0};
}

static Label typeset(Labels *labels, const char *text, int size, int wrap)
{
    if (size != labels->font_size)
        TTF_SetFontSize(labels->font, labels->font_size = size);
    Label label = {
        .text = copy_string(text), .size = size, .wrap = wrap, .line_height = TTF_FontHeight(labels->font)};

    const SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *drawn = wrap > 0 ? TTF_RenderUTF8_Blended_Wrapped(labels->font, text, white, (Uint32)wrap)
                                  : TTF_RenderUTF8_Blended(labels->font, text, white);
    SDL_Surface *packed = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    if (packed && packed->w <= texture_max_side()) {
        label.width = packed->w;
        label.height = packed->h;
        label.texture = texture_create(packed->w, packed->h, GL_RGBA8, packed->pixels);
    }
    SDL_FreeSurface(packed);
    SDL_FreeSurface(drawn);
    return label;
}

const Label *labels_get(Labels *labels, const char *text, int size, int wrap)
{
    Label *label = labels->items;
    for (Label *each = labels->items; each < labels->items + COUNT_OF(labels->items); each++) {
        if (each->size == size && each->wrap == wrap && each->text && strcmp(each->text, text) == 0) {
            each->last_used = ++labels->uses;
            return each;
        }
        if (each->last_used < label->last_used)
            label = each;
    }
    label_free(label);
    *label = typeset(labels, text, size, wrap);
    label->last_used = ++labels->uses;
    return label;
}
