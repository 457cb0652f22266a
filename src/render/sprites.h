/* The pictures in assets/sprites.svg. */
#pragma once

#include "effects/runner.h"
#include "render/canvas.h"

typedef enum {
    SPRITE_FLAG,
    SPRITE_ARROW, /* points right */
} Sprite;

/* Starts as {0}. */
typedef struct {
    GLuint atlas;
} Sprites;

/* Does nothing once they are loaded. */
bool sprites_load(Sprites *sprites, Error *error);
void sprites_free(Sprites *sprites);

EffectSprite sprite_in_atlas(const Sprites *sprites, Sprite sprite);

/* `right` and `down` are what the sprite's width and height become. */
void sprite_draw(Canvas *canvas, const Sprites *sprites, Sprite sprite, vec2s centre, vec2s right, vec2s down,
                 Rgba tint);
void sprite_draw_upright(Canvas *canvas, const Sprites *sprites, Sprite sprite, vec2s centre, float size,
                         Rgba tint);
