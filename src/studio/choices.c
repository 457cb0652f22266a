#include "studio/choices.h"

#include "base/maths.h"
#include "base/memory.h"
#include "studio/caption.h"

const char *const motion_names[MOTION_COUNT] = {"photo", "orbit", "sunrise"};

/* At even steps through the film. It lingers on the low sun, and hurries through noon and the night. */
static const float SUNRISE_HOURS[] = {6.3F, 6.7F, 7.2F, 8, 9.5F, 12, 15, 16.8F, 17.7F, 19, 24, 29.2F, 30.3F};

static float sunrise_hour(float phase)
{
    enum { STEPS = COUNT_OF(SUNRISE_HOURS) - 1 };
    const int step = min_int((int)(phase * STEPS), STEPS - 1);
    return fmodf(lerp(SUNRISE_HOURS[step], SUNRISE_HOURS[step + 1], phase * STEPS - (float)step), 24);
}

bool choices_show_scale(const PhotoChoices *choices, const View *view)
{
    const bool wanted = choices->scale_bar == SWITCH_AUTO ? *choices->title : choices->scale_bar == SWITCH_ON;
    return wanted && view_has_scale(view);
}

Shot choices_shot(const PhotoChoices *choices, const View *view, Size size, float phase)
{
    Shot shot = photo_default_shot(view, size);
    shot.style = choices->style;
    shot.bearing = isnan(choices->bearing) ? shot.bearing : choices->bearing;
    shot.tilt = isnan(choices->tilt) ? shot.tilt : choices->tilt;
    shot.caption_room = caption_room(size, *choices->title, choices_show_scale(choices, view));
    if (choices->motion == MOTION_SUNRISE) {
        shot.hour = sunrise_hour(phase);
        return shot;
    }
    shot.sun_bearing = choices->sun_bearing;
    shot.sun_height = choices->sun_height;
    if (choices->motion == MOTION_ORBIT) {
        shot = photo_fix_sun(shot);
        shot.any_bearing = true;
        shot.bearing = fmodf(shot.bearing + 360 * phase, 360);
    }
    return shot;
}
