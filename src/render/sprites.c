#include "render/sprites.h"

#include "gl/texture.h"
#include "platform/embedded.h"

#include <SDL_image.h>
#include <cglm/struct/vec2.h>

/* The atlas is a grid of square cells, in the order of Sprite. */
enum { CELL = 192, CELLS_ACROSS = 2, CELLS_DOWN = 1 };

bool sprites_load(Sprites *sprites, Error *error)
{
    if (sprites->atlas)
        return true;
    const EmbeddedFile *file = embedded_find("assets", "sprites", ".svg");
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), true, "SVG");
    if (!surface)
        return fail(error, "cannot read the sprites: %s", IMG_GetError());
    sprites->atlas = texture_create(surface->w, surface->h, GL_RGBA8, surface->pixels);
    SDL_FreeSurface(surface);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    return true;
}

void sprites_free(Sprites *sprites)
{
    glDeleteTextures(1, &sprites->atlas);
    *sprites = (Sprites){0};
}

EffectSprite sprite_in_atlas(const Sprites *sprites, Sprite sprite)
{
    const int column = (int)sprite % CELLS_ACROSS, row = (int)sprite / CELLS_ACROSS;
    return (EffectSprite){
        .atlas = sprites->atlas, .x = column * CELL, .y = row * CELL, .width = CELL, .height = CELL};
}

void sprite_draw(Canvas *canvas, const Sprites *sprites, Sprite sprite, vec2s centre, vec2s right, vec2s down,
                 Rgba tint)
{
    const EffectSprite cell = sprite_in_atlas(sprites, sprite);
    const Rect source = {(float)cell.x / (CELL * CELLS_ACROSS), (float)cell.y / (CELL * CELLS_DOWN),
                         1.0F / CELLS_ACROSS, 1.0F / CELLS_DOWN};
    canvas_image(canvas, sprites->atlas, source, glms_vec2_muladds(glms_vec2_add(right, down), -0.5F, centre),
                 right, down, tint);
}

void sprite_draw_upright(Canvas *canvas, const Sprites *sprites, Sprite sprite, vec2s centre, float size,
                         Rgba tint)
{
    sprite_draw(canvas, sprites, sprite, centre, (vec2s){{size, 0}}, (vec2s){{0, size}}, tint);
}
