/* The sky and the open sea behind a board. They are drawn once for each weather, and a win fades between the
 * two. `work_limit` is as in Frame, and `changed` gains the pixels that now look different. */
#pragma once

#include "headwaters/draw/programs.h"

typedef enum { WEATHER_PARCHED, WEATHER_FAIR, WEATHER_COUNT } Weather;

/* Starts as {0}. */
typedef struct {
    Target pictures[WEATHER_COUNT], draft;
    uint64_t keys[WEATHER_COUNT];
    CellRect rough_rows[WEATHER_COUNT];
    float fair_weather; /* as last shown */
} Backdrop;

void backdrop_free(Backdrop *backdrop);

/* With a `work_limit`, a new picture is only a draft until it has been sharpened. */
bool backdrop_update(Backdrop *backdrop, const BoardScene *frame, int work_limit, CellRect *changed,
                     Error *error);
void backdrop_sharpen(Backdrop *backdrop, const BoardScene *frame, int work_limit, CellRect *changed);
bool backdrop_is_sharp(const Backdrop *backdrop);

/* Fills the target, or as much as the scissor leaves. */
void backdrop_draw(const Backdrop *backdrop, const BoardScene *scene, const Target *target);
