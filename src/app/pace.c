/* Counts the ticks that are due, and lowers the level of detail while the view moves. */
#include "app/pace.h"

#include "base/maths.h"
#include "base/types.h"

enum { MAX_TICKS_AT_ONCE = 30, STILL_TICKS = 12, TICKS_A_LEVEL = 7 };

static const double FRAME_BUDGET_SECONDS = 0.02;
static const double QUICK_ROUGH_SECONDS = 0.005;
static const double TICK_SLACK = 0.25;

int pace_ticks(Pace *pace, double seconds)
{
    /* After a stall the game picks up where it was, rather than leaping ahead. */
    pace->owed = fmin(pace->owed + seconds * TICKS_PER_SECOND, MAX_TICKS_AT_ONCE);
    /* A frame gets as many ticks as it lasted, if about that many are owed. Going by `owed` alone, a
     * display's jitter would give frames of too few and too many by turns. */
    const double lasted = round(seconds * TICKS_PER_SECOND);
    const bool steady =
        lasted > 0 && pace->owed > lasted - TICK_SLACK && pace->owed < lasted + 1 + TICK_SLACK;
    const int ticks = (int)(steady ? lasted : pace->owed);
    pace->owed -= ticks;
    return ticks;
}

double pace_seconds_to_next(const Pace *pace)
{
    return fmax(1 - pace->owed, 0) / TICKS_PER_SECOND;
}

static int affordable_level(const Detail *detail, const Camera *camera, int level)
{
    const double cells = camera->shown.width * camera->shown.height;
    while (ldexp(cells, -2 * level) > fmax(detail->affordable_boxes, DETAIL_LEAST_BOXES))
        level++;
    return min_int(level, PYRAMID_MAX_LEVELS - 1);
}

bool detail_update(Detail *detail, const View *view, Size size, float inset, int ticks)
{
    /* One long frame is no rest, or the slowest machines would never merge boxes. */
    const int counted = min_int(ticks, STILL_TICKS / 3);
    detail->since_change = min_int(detail->since_change + counted, STILL_TICKS);
    detail->since_earlier_change = min_int(detail->since_earlier_change + counted, 2 * STILL_TICKS);
    const uint64_t key = view_scene_key(view) + (uint64_t)(inset * 1e6F);
    const bool first = detail->scene_key == 0;
    if (key != detail->scene_key) {
        /* One change, such as a turn, is no movement: it is drawn sharp. */
        detail->since_earlier_change = detail->since_change < STILL_TICKS && !first ? 0 : 2 * STILL_TICKS;
        detail->since_change = 0;
        detail->scene_key = key;
    }
    const bool moving = detail->since_earlier_change < STILL_TICKS && view->decor.fixed_relief == 0;
    const int finest = projection_level(&view->camera, size);
    const float before = detail->level;
    const float goal = (float)(moving ? affordable_level(detail, &view->camera, finest) : finest);

    if (view->camera.look == LOOK_CLASSIC || first || (detail->since_change == 0 && !moving))
        detail->level = (float)finest;
    else
        detail->level = max_float(approach(before, goal, (float)ticks / TICKS_A_LEVEL), goal - 1);
    return detail->level != before;
}

bool detail_is_settling(const Detail *detail, const View *view, Size size)
{
    return detail->level != (float)projection_level(&view->camera, size);
}

int detail_work_limit(const Detail *detail)
{
    return 1 << detail->work_doublings;
}

void detail_learn_from_rough_frame(Detail *detail, double seconds)
{
    enum { MOST_DOUBLINGS = 6 };
    const int change = (seconds < QUICK_ROUGH_SECONDS) - (seconds > 3 * QUICK_ROUGH_SECONDS);
    detail->work_doublings = clamp_int(detail->work_doublings + change, 0, MOST_DOUBLINGS);
}

void detail_learn(Detail *detail, size_t boxes, double seconds)
{
    const double affordable = (double)boxes * FRAME_BUDGET_SECONDS / seconds;
    /* Only a clear difference counts, or the level would flicker between two. */
    if (affordable > 2 * detail->affordable_boxes || affordable < detail->affordable_boxes / 2)
        detail->affordable_boxes = affordable;
}
