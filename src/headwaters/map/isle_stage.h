/* Draws the level map's isle with the land's boxes: gray, but for the valleys that have come back. */
#pragma once

#include "headwaters/map/isle.h"
#include "land/boxes/grid.h"
#include "stage/stage.h"

/* How much of the isle is alive. */
typedef struct {
    int stop_count;
    Biome biomes[MAX_STOPS];
    float valleys[MAX_STOPS]; /* how far colour has spread over each, from 0 to 1 */
    float flow;               /* the river runs through every valley as far `along` as this */
    float sea;                /* from 0, shut off by the bar, to 1, all in colour */
} IsleView;

/* Its view is an IsleView. It can only be drawn, so it suits a screen but not a mode. */
extern const StageType isle_stage;

/* As it was last drawn. */
const Course *isle_course(Renderer *renderer);

/* isle_boxes.c: replaces `boxes`, and returns the colour of the open sea, for which it adds none. */
Rgba isle_list_boxes(BoxList *boxes, const Isle *isle, const IsleView *view, double seconds);

/* The light on level ground, in 128ths: the most that the shader does not limit on pale colours. */
enum { ISLE_FACING = 116 };
