/* Winds the river down the picture in rows, as few as leave room for every stop. */
#include "headwaters/map/course.h"

#include "base/maths.h"
#include "base/random.h"

#include <cglm/struct.h>

enum { MAX_ROWS = 12, MAX_BENDS_A_ROW = 12, MAX_BENDS = MAX_ROWS * MAX_BENDS_A_ROW + 4 };

/* Shares of the picture's shorter side. */
static const float FINGER = 0.104F, WIDEST_ROW_GAP = 0.25F, BEND_LENGTH = 0.15F, RUN_OUT = 0.22F;

/* Shares of the gap between rows. */
static const float SAG = 0.42F, SLANT = 0.11F, MEANDER = 0.2F, SPRING_RISE = 0.55F;

/* The part of the picture that the rows fill. The rest is for the summit, the coast and the buttons. */
typedef struct {
    float middle, half_width, top, bottom, side;
} Room;

/* The corners that the river rounds. */
typedef struct {
    vec2s items[MAX_BENDS];
    int count;
} Bends;

static Room room_in(Size size)
{
    const float width = (float)size.width, height = (float)size.height;
    if (size_is_upright(size))
        return (Room){width / 2, 0.35F * width, 0.19F * height, 0.8F * height, width};
    return (Room){width / 2, min_float(0.41F * width, height), 0.255F * height, 0.78F * height, height};
}

/* The isle is narrow at its summit, and widest a little above its near shore. */
static float half_width_at(Room room, float row, int rows)
{
    return room.half_width * (0.58F + 0.42F * sinf(2.1F * row / (float)(rows - 1)));
}

/* Rows sag in the middle, as paths round a mountain do. */
static Bends bends_for(Room room, int rows, float meander, Random *random)
{
    const float gap = (room.bottom - room.top) / (float)(rows - 1);

    Bends bends = {.count = 1};
    for (int row = 0; row < rows; row++) {
        const bool is_last = row == rows - 1;
        const float way = (rows - row) % 2 ? 1.0F : -1.0F, from = row == 0 ? -0.1F : -1,
                    to = is_last ? 0.25F + 0.3F * random_unit(random) : 1;
        /* A row is as wide at each end as the row that it meets there, so the turn is round. */
        const float start = from * half_width_at(room, (float)row - 0.5F, rows),
                    end = to * half_width_at(room, (float)row + 0.5F, rows);
        const int steps =
            clamp_int((int)lroundf((end - start) / (BEND_LENGTH * room.side)), 2, MAX_BENDS_A_ROW - 1);
        for (int step = 0; step <= steps; step++) {
            const float share = (float)step / (float)steps, across = lerp(from, to, share);
            const float swing = step == 0 || step == steps ? 0 : step % 2 ? -1.0F : 1.0F;
            const float down = (float)row + SAG * (0.6F - across * across) + SLANT * across +
                               meander * swing * (0.5F + 0.7F * random_unit(random));
            bends.items[bends.count++] =
                (vec2s){{room.middle + way * lerp(start, end, share), room.top + gap * down}};
        }
    }
    bends.items[0] = glms_vec2_sub(bends.items[1], (vec2s){{0, SPRING_RISE * gap}});
    bends.items[bends.count] = glms_vec2_add(bends.items[bends.count - 1],
                                             (vec2s){{0.6F * RUN_OUT * room.side, RUN_OUT * room.side}});
    bends.count++;
    return bends;
}

/* A quadratic B-spline, from the first bend at 0 to the last at `count`. */
static vec2s curve_at(const Bends *bends, float place)
{
    const int bend = min_int((int)place, bends->count - 1);
    const float share = place - (float)bend;
    const vec2s corner = bends->items[bend],
                from = glms_vec2_lerp(corner, bends->items[max_int(bend - 1, 0)], 0.5F),
                to = glms_vec2_lerp(corner, bends->items[min_int(bend + 1, bends->count - 1)], 0.5F);
    return glms_vec2_lerp(glms_vec2_lerp(from, corner, share), glms_vec2_lerp(corner, to, share), share);
}

/* Stops are square targets, so they are apart by the greater of the two differences. */
static float separation(vec2s a, vec2s b)
{
    return max_float(fabsf(a.x - b.x), fabsf(a.y - b.y));
}

static void trace(Course *course, const Bends *bends)
{
    float length = 0, length_on_land = 0;
    for (int i = 0; i < COURSE_POINTS; i++) {
        const float place = (float)(i * bends->count) / (COURSE_POINTS - 1);
        const vec2s pixel = curve_at(bends, place);
        length += i > 0 ? separation(course->points[i - 1].pixel, pixel) : 0;
        course->points[i] = (CoursePoint){pixel, length};
        if (place < (float)bends->count - 1.5F)
            length_on_land = length;
    }
    /* The spring lies a little above the first valley. */
    for (int i = 0; i < COURSE_POINTS; i++)
        course->points[i].along =
            lerp(-0.3F, (float)course->stop_count - 0.2F, course->points[i].along / length_on_land);
}

static void place_stops(Course *course)
{
    course->spacing = INFINITY;
    for (int i = 0; i < course->stop_count; i++) {
        course->stops[i] = course_pixel_at(course, (float)i + 0.5F);
        for (int earlier = 0; earlier < i; earlier++)
            course->spacing =
                min_float(course->spacing, separation(course->stops[earlier], course->stops[i]));
    }
    course->fall = course->stops[course->stop_count - 1].y - course->points[0].pixel.y;
}

/* Two stops may fall close together on either side of a bend, so each count of rows gets several tries, each
 * straighter than the last. */
void course_lay_out(Course *course, Size size, int stop_count)
{
    enum { TRIES = 12 };
    const Room room = room_in(size);
    const int fewest_rows =
        min_int(1 + (int)ceilf((room.bottom - room.top) / (WIDEST_ROW_GAP * room.side)), MAX_ROWS);
    Random random = {(uint64_t)stop_count};
    course->spacing = -1;
    for (int i = fewest_rows * TRIES; i / TRIES <= MAX_ROWS && course->spacing < FINGER * room.side; i++) {
        const Bends bends = bends_for(room, i / TRIES, MEANDER * (1 - (float)(i % TRIES) / TRIES), &random);
        Course tried = {.stop_count = stop_count};
        trace(&tried, &bends);
        place_stops(&tried);
        if (tried.spacing > course->spacing)
            *course = tried;
    }
}

vec2s course_pixel_at(const Course *course, float along)
{
    const CoursePoint *point = course->points + 1;
    while (point < course->points + COURSE_POINTS - 1 && point->along < along)
        point++;
    const CoursePoint *before = point - 1;
    return glms_vec2_lerp(before->pixel, point->pixel,
                          (along - before->along) / (point->along - before->along));
}
