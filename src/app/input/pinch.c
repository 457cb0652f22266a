#include "app/input/pinch.h"

#include "base/maths.h"

#include <cglm/struct/vec2.h>

/* Its index, or `count` if it is not one of the two. */
static int find_finger(const Pinch *pinch, SDL_FingerID finger)
{
    int index = 0;
    while (index < pinch->count && pinch->fingers[index] != finger)
        index++;
    return index;
}

static float distance(const Pinch *pinch)
{
    return max_float(glms_vec2_distance(pinch->pixels[0], pinch->pixels[1]), 1);
}

bool pinch_follow(Pinch *pinch, const SDL_Event *event, vec2s size, PinchStep *step)
{
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION && event->type != SDL_FINGERUP)
        return false;
    /* A laptop's touchpad reports fingers too, but they are already the pointer and the wheel. */
    if (SDL_GetTouchDeviceType(event->tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return false;
    const vec2s pixel = {{event->tfinger.x * size.x, event->tfinger.y * size.y}};
    const int index = find_finger(pinch, event->tfinger.fingerId);
    if (event->type == SDL_FINGERDOWN && index == pinch->count && index < 2) {
        pinch->fingers[index] = event->tfinger.fingerId;
        pinch->pixels[pinch->count++] = pixel;
    }
    if (index == pinch->count)
        return false;
    if (event->type == SDL_FINGERUP) {
        pinch->count--;
        pinch->fingers[index] = pinch->fingers[pinch->count];
        pinch->pixels[index] = pinch->pixels[pinch->count];
        return false;
    }
    const float before = distance(pinch);
    step->movement = glms_vec2_scale(glms_vec2_sub(pixel, pinch->pixels[index]), 0.5F);
    pinch->pixels[index] = pixel;
    step->middle = glms_vec2_lerp(pinch->pixels[0], pinch->pixels[1], 0.5F);
    step->spread = distance(pinch) / before;
    return pinch->count == 2;
}
