/* A library, a stack, and a hidden context with a test card to run them on. */
#pragma once

#include "support/test.h"

#include "effects/runner.h"
#include "effects/stack_text.h"
#include "platform/window.h"

enum { WIDTH = 160, HEIGHT = 90 };

#define BACKDROP ((Rgb){10, 20, 200})

typedef struct {
    Rgba at[HEIGHT][WIDTH]; /* top row first */
} Pixels;

typedef struct {
    EffectLibrary library;
    EffectStack stack;
    Context context; /* opened by the first drawing */
    EffectRunner runner;
    Target source, destination;
    Pixels card, drawn;
} Rig;

/* With the built-in stack, all off. */
Rig *rig_new(void);
void rig_free(Rig *rig);
void rig_open_context(Rig *rig);

/* Returns the entry that the spec switched on. */
EffectEntry *rig_apply(Rig *rig, const char *spec);
void rig_switch_all_off(Rig *rig);

/* These fill `drawn`. The second must succeed. */
bool rig_try_draw(Rig *rig, Error *error);
void rig_draw(Rig *rig);

/* Draws the card with this effect alone. */
void rig_draw_only(Rig *rig, const char *spec);

/* Writes an ISF file of two lines: a header with these members, and the code. Each ' becomes a ". */
void write_effect(const char *path, const char *members, const char *code);

/* A 2x2 PNG whose top row is `top`. */
void write_two_tone_png(const char *path, Rgba top, Rgba bottom);

/* In levels, over red, green and blue. */
int largest_difference(const Pixels *a, const Pixels *b);
double mean_difference(const Pixels *a, const Pixels *b);

#define assert_pixel(pixel, r, g, b) check_pixel(pixel, r, g, b, __FILE__, __LINE__)
/* Within one level. */
void check_pixel(Rgba pixel, double r, double g, double b, const char *file, int line);
