/* What a user chooses about a photograph, on the command line or in the window, and the shots that follow. */
#pragma once

#include "photo/photo.h"

enum { TITLE_BYTES = 256, FILM_FRAMES = 120 };

typedef enum { MOTION_NONE, MOTION_ORBIT, MOTION_SUNRISE, MOTION_COUNT } Motion;

/* "photo", "orbit" and "sunrise". */
extern const char *const motion_names[MOTION_COUNT];

/* Angles are as in a Shot, or NaN to follow the view. */
typedef struct {
    int style;
    float bearing, tilt, sun_bearing, sun_height;
    char title[TITLE_BYTES];
    AutoSwitch scale_bar; /* with north; by default it comes with a title */
    Motion motion;
} PhotoChoices;

#define DEFAULT_PHOTO_CHOICES                                                                                \
    ((PhotoChoices){.bearing = NAN, .tilt = NAN, .sun_bearing = NAN, .sun_height = NAN})

/* A guess at the size of a cell is not good enough for a scale bar. */
static inline bool view_has_scale(const View *view)
{
    return view->terrain->map.ground.cell_source > FACT_GUESSED;
}

bool choices_show_scale(const PhotoChoices *choices, const View *view);

/* `phase` runs from 0 to 1 through a film, and 1 gives the same shot as 0. A still ignores it. */
Shot choices_shot(const PhotoChoices *choices, const View *view, Size size, float phase);
