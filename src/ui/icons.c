#include "ui/icons.h"

#include "base/maths.h"
#include "gl/gl.h"
#include "platform/embedded.h"

#include <SDL_image.h>

enum { CELLS_A_SIDE = 8, LARGE_CELL_PIXELS = 96, MIPMAP_LEVELS = 3 };

static void free_sheet(IconSheet *sheet)
{
    glDeleteTextures(1, &sheet->texture);
    *sheet = (IconSheet){0};
}

void icons_free(Icons *icons)
{
    free_sheet(&icons->sharp);
    free_sheet(&icons->large);
}

static void rasterise(IconSheet *sheet, int cell_pixels)
{
    free_sheet(sheet);
    const EmbeddedFile *file = embedded_find("assets", "icons", ".svg");
    const int side = cell_pixels * CELLS_A_SIDE;
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, side, side);
    SDL_RWclose(source);
    if (!surface)
        return;
    /* Clear pixels are black, which filtering would smear into the edges. */
    Rgba *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++)
        pixels[i] = (Rgba){255, 255, 255, pixels[i].a};
    *sheet = (IconSheet){texture_create(surface->w, surface->h, GL_RGBA8, pixels), cell_pixels};
    SDL_FreeSurface(surface);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void icons_draw(Icons *icons, Canvas *canvas, Icon icon, vec2s centre, float size, Rgba colour)
{
    const float scale = canvas->scale, pixels = max_float(roundf(size * scale), 1), side = pixels / scale;
    IconSheet *sheet = size == ICON_SIZE ? &icons->sharp : &icons->large;
    const int cell_pixels = size == ICON_SIZE ? (int)pixels : LARGE_CELL_PIXELS;
    if (sheet->cell_pixels != cell_pixels)
        rasterise(sheet, cell_pixels);
    if (!sheet->texture)
        return;
    const int column = (int)icon % CELLS_A_SIDE, row = (int)icon / CELLS_A_SIDE;
    const float cell = 1.0F / CELLS_A_SIDE;
    const vec2s corner = {
        {roundf(centre.x * scale - pixels / 2) / scale, roundf(centre.y * scale - pixels / 2) / scale}};
    canvas_image(canvas, sheet->texture, (Rect){(float)column * cell, (float)row * cell, cell, cell}, corner,
                 (vec2s){{side, 0}}, (vec2s){{0, side}}, colour);
}
