/* The level map's land, for any number of levels in a window of any shape. */
#include "base/memory.h"
#include "headwaters/map/isle_stage.h"
#include "support/test.h"
#include "ui/ui.h"

#include <cglm/struct.h>

enum { FEWEST_STOPS = 14 };

static const Size WINDOWS[] = {{1280, 720}, {640, 360},  {390, 844},  {844, 390},
                               {375, 667},  {1024, 768}, {3440, 1440}};

TEST(every_stop_is_in_the_window_with_room_for_a_finger)
{
    for (const Size *size = WINDOWS; size < WINDOWS + COUNT_OF(WINDOWS); size++) {
        const float finger = UI_ROW * ui_scale_for(*size, 1);
        const Rect room = rect_inset((Rect){0, 0, (float)size->width, (float)size->height}, finger / 2);
        for (int count = FEWEST_STOPS; count <= MAX_STOPS; count++) {
            Course course;
            course_lay_out(&course, *size, count);
            expect(course.spacing >= finger, "%d stops at %dx%d are %.1f apart, not %.1f", count, size->width,
                   size->height, course.spacing, finger);
            for (int stop = 0; stop < count; stop++)
                assert_true(rect_holds(room, course.stops[stop]));
        }
    }
}

static void raise_isle(Isle *isle, Size size, int count)
{
    IslePlan plan = {.size = size, .stop_count = count};
    for (int i = 0; i < count; i++)
        plan.biomes[i] = (Biome)(i * BIOME_COUNT / count);
    isle_raise(isle, &plan);
}

/* Marks every site that water can reach from `start`, running level or downhill. Returns whether it gets to
 * the sea. */
static bool pour(const Isle *isle, int start, bool bar_holds, bool *wet)
{
    const int steps[] = {-1, 1, -isle->side, isle->side};
    int *queue = allocate((size_t)isle->side * (size_t)isle->side, sizeof *queue), count = 0;
    bool reaches_sea = false;
    queue[count++] = start;
    wet[start] = true;
    for (int taken = 0; taken < count; taken++) {
        for (int way = 0; way < COUNT_OF(steps); way++) {
            const int here = queue[taken], next = here + steps[way];
            const SiteKind kind = isle->sites[next].kind;
            reaches_sea |= kind == SITE_SEA;
            if (wet[next] ||
                !(kind == SITE_RIVER ? isle->z[next] <= isle->z[here] : kind == SITE_BAR && !bar_holds))
                continue;
            wet[next] = true;
            queue[count++] = next;
        }
    }
    free(queue);
    return reaches_sea;
}

static void check_river(const Isle *isle, bool bar_holds)
{
    const int count = isle->side * isle->side;
    int spring = -1;
    for (int i = 0; i < count; i++)
        if (isle->sites[i].kind == SITE_RIVER &&
            (spring < 0 || isle->sites[i].along < isle->sites[spring].along))
            spring = i;
    bool *wet = allocate((size_t)count, sizeof *wet), watered[MAX_STOPS] = {0};
    const Size size = isle->plan.size;
    expect(pour(isle, spring, bar_holds, wet) != bar_holds, "with %d stops at %dx%d, the river %s",
           isle->plan.stop_count, size.width, size.height, bar_holds ? "leaks" : "misses the sea");
    for (int i = 0; i < count; i++)
        watered[isle->sites[i].valley] |= wet[i];
    for (int valley = 0; valley < isle->plan.stop_count; valley++)
        assert_true(watered[valley]);
    free(wet);
}

TEST(the_river_falls_through_every_valley_and_only_the_bar_keeps_it_from_the_sea)
{
    static const int counts[] = {FEWEST_STOPS, 24, 37, MAX_STOPS};
    Isle isle = {0};
    for (int window = 0; window < COUNT_OF(WINDOWS); window++) {
        for (int i = 0; i < COUNT_OF(counts); i++) {
            raise_isle(&isle, WINDOWS[window], counts[i]);
            check_river(&isle, true);
            check_river(&isle, false);
        }
    }
    isle_free(&isle);
}

TEST(a_sliver_of_a_window_still_gets_an_isle)
{
    static const Size slivers[] = {{1, 1}, {2000, 3}, {3, 2000}, {40, 30}};
    Isle isle = {0};
    for (int i = 0; i < COUNT_OF(slivers); i++) {
        raise_isle(&isle, slivers[i], MAX_STOPS);
        assert_in_range(isle.side, 1, 400);
    }
    isle_free(&isle);
}

/* The most that any box stands above the ground of its site. */
static float highest_over_ground(const Isle *isle, float sea)
{
    BoxList boxes = {0};
    isle_list_boxes(&boxes, isle, &(IsleView){.stop_count = FEWEST_STOPS, .sea = sea}, 0);
    float highest = 0;
    for (const Box *box = boxes.items; box < boxes.items + boxes.count; box++)
        if (box->column > 0 && box->row > 0 && box->column < isle->side && box->row < isle->side)
            highest = fmaxf(highest, box->top - isle->z[(int)box->row * isle->side + (int)box->column]);
    free(boxes.items);
    return highest;
}

TEST(the_bar_bursts_in_a_spray_that_has_fallen_by_the_end)
{
    Isle isle = {0};
    raise_isle(&isle, WINDOWS[1], FEWEST_STOPS);
    assert_true(highest_over_ground(&isle, 0.35F) > 2 * highest_over_ground(&isle, 1));
    isle_free(&isle);
}

RUN_TESTS(T(every_stop_is_in_the_window_with_room_for_a_finger),
          T(the_river_falls_through_every_valley_and_only_the_bar_keeps_it_from_the_sea),
          T(a_sliver_of_a_window_still_gets_an_isle), T(the_bar_bursts_in_a_spray_that_has_fallen_by_the_end))
