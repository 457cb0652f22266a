/* Turns the clock into ticks, and chooses how much detail a frame can afford. */
#pragma once

#include "land/projection.h"

/* Starts as {0}. */
typedef struct {
    double owed; /* ticks */
} Pace;

/* How many ticks are due after `seconds` more have passed. */
int pace_ticks(Pace *pace, double seconds);
double pace_seconds_to_next(const Pace *pace);

/* Starts as {0}. */
typedef struct {
    float level;
    double affordable_boxes; /* within a frame's time budget here; 0 until one is timed */
    uint64_t scene_key;
    int since_change, since_earlier_change; /* ticks since the last two frames that showed a new scene */
    int work_doublings;
} Detail;

/* Call before each frame, with the ticks since the last call. Returns whether the level has changed. */
bool detail_update(Detail *detail, const View *view, Size size, float inset, int ticks);

/* Whether the level is still to change although the game does not. */
bool detail_is_settling(const Detail *detail, const View *view, Size size);

/* Frames of fewer boxes than this are always fast enough, and are not timed. */
enum { DETAIL_LEAST_BOXES = 14000 };
void detail_learn(Detail *detail, size_t boxes, double seconds);

/* For Frame.work_limit. It grows on a machine that draws rough frames quickly. */
int detail_work_limit(const Detail *detail);
void detail_learn_from_rough_frame(Detail *detail, double seconds);
