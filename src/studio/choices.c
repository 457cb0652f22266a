#include "studio/choices.h"

#include "base/maths.h"
#include "base/memory.h"
#include "studio/caption.h"

#include <cglm/common.h>

const char *const motion_names[MOTION_COUNT] = {"photo", "orbit", "sunrise"};

/* At even steps through the film. It lingers on the low sun and hurries through noon. Its night is one hour
 * long: dusk runs straight into dawn, so 19 stands for 6. */
static const float SUNRISE_HOURS[] = {6.3F, 6.6F, 7.1F, 8, 10, 14, 16.5F, 17.4F, 17.9F, 19, 19.3F};

/* In degrees. The sun rises ahead of the camera on its right, passes behind it, and sets on its left. */
static const float RISING_BEARING = 75, DAY_SWEEP = 210, LOWEST_SUN = 4, NOON_SUN = 42;

static Shot through_the_day(Shot shot, float phase)
{
    enum { STEPS = COUNT_OF(SUNRISE_HOURS) - 1, DAWN = 6, DUSK = 18, HOURS = 13 };
    const int step = min_int((int)(phase * STEPS), STEPS - 1);
    const float time = lerp(SUNRISE_HOURS[step], SUNRISE_HOURS[step + 1], phase * STEPS - (float)step);
    const float since_dawn = fmodf(time - DAWN, HOURS);
    const float day = min_float(since_dawn / (DUSK - DAWN), 1),
                night = max_float(since_dawn - (DUSK - DAWN), 0);
    shot.hour = DAWN + since_dawn - (night > 0.5F ? (float)HOURS : 0);
    shot.sun_bearing =
        fmodf(shot.bearing + RISING_BEARING + DAY_SWEEP * day + (360 - DAY_SWEEP) * night, 360);
    shot.sun_height = lerp(LOWEST_SUN, NOON_SUN, sinf(GLM_PIf * day));
    return shot;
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
    if (choices->motion == MOTION_SUNRISE)
        return through_the_day(shot, phase);
    shot.sun_bearing = choices->sun_bearing;
    shot.sun_height = choices->sun_height;
    if (choices->motion == MOTION_ORBIT) {
        shot = photo_fix_sun(shot);
        shot.any_bearing = true;
        shot.bearing = fmodf(shot.bearing + 360 * phase, 360);
    }
    return shot;
}
