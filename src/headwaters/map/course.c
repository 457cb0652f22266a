/* Winds the river down the picture in rows, as few as leave room for every stop. */
#include "headwaters/map/course.h"

#include "base/maths.h"
#include "base/random.h"

#include <cglm/struct.h>

enum { MAX_ROWS = 12, MAX_BENDS_A_ROW = 12, MAX_BENDS = MAX_ROWS * MAX_BENDS_A_ROW + 4 };

/* Shares of the picture's shorter side. */
static const float FINGER = 0.104F, WIDEST_ROW_GAP = 0.25F, BEND_LENGTH = 0.15F, RUN_OUT = 0.22F;

/* Shares of the gap between rows. */
static const float SAG = 0.42F, SLANT = 0.11F, MEANDER = 0.22F, SPRING_RISE = 0.55F;

static const float CLOSEST_ROWS = 1.1F; /* in fingers */
static const float SPRING_LEAD = 0.85F; /* strides from the spring to the first stop */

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
        return (Room){width / 2, 0.37F * width, 0.18F * height, 0.81F * height, width};
    return (Room){width / 2, min_float(0.41F * width, height), 0.25F * height, 0.77F * height, height};
}

/* The isle is narrow at its summit, and widest a little above its near shore. */
static float half_width_at(Room room, float row, int rows)
{
    return room.half_width * (0.58F + 0.42F * sinf(2.1F * row / (float)(rows - 1)));
}

/* Rows sag in the middle, as paths round a mountain do. */
static Bends bends_for(Room room, int rows, Random random)
{
    const float gap = (room.bottom - room.top) / (float)(rows - 1);

    Bends bends = {.count = 1};
    for (int row = 0; row < rows; row++) {
        const bool is_last = row == rows - 1;
        const float way = (rows - row) % 2 ? 1.0F : -1.0F, from = row == 0 ? -0.1F : -1,
                    to = is_last ? 0.4F : 1;
        /* A row is as wide at each end as the row that it meets there, so the turn is round. */
        const float start = from * half_width_at(room, (float)row - 0.5F, rows),
                    end = to * half_width_at(room, (float)row + 0.5F, rows);
        const int steps =
            clamp_int((int)lroundf((end - start) / (BEND_LENGTH * room.side)), 2, MAX_BENDS_A_ROW - 1);
        for (int step = 0; step <= steps; step++) {
            const float share = (float)step / (float)steps, across = lerp(from, to, share);
            const float swing = step == 0 || step == steps ? 0 : step % 2 ? -1.0F : 1.0F;
            const float down = (float)row + SAG * (0.6F - across * across) + SLANT * across +
                               MEANDER * swing * (0.5F + 0.7F * random_unit(&random));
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

/* Leaves the distance from the spring in each point's `along`. Returns the distance at which the river turns
 * to the sea. */
static float trace(Course *course, const Bends *bends)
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
    return length_on_land;
}

static float room_at(const Course *course, vec2s pixel, int earlier_stops)
{
    float room = INFINITY;
    for (int stop = 0; stop < earlier_stops; stop++)
        room = min_float(room, separation(course->stops[stop], pixel));
    return room;
}

/* Sets a stop every `stride` down the river, or farther on where a turn would crowd it. `distances` gets each
 * one's, or infinity for those that are left over. */
static void walk(Course *course, float stride, float finger, float distances[MAX_STOPS])
{
    const CoursePoint *point = course->points, *end = course->points + COURSE_POINTS;
    course->spacing = INFINITY;
    for (int stop = 0; stop < course->stop_count; stop++) {
        const float earliest = stop > 0 ? distances[stop - 1] + stride : SPRING_LEAD * stride;
        while (point < end &&
               (point->along < earliest || room_at(course, point->pixel, stop) < min_float(stride, finger)))
            point++;
        distances[stop] = point < end ? point->along : INFINITY;
        course->stops[stop] = (point < end ? point : end - 1)->pixel;
        course->spacing = min_float(course->spacing, room_at(course, course->stops[stop], stop));
    }
}

/* Turns each point's distance into a count of stops. */
static void count_along(Course *course, const float distances[MAX_STOPS])
{
    int stop = 0;
    for (CoursePoint *point = course->points; point < course->points + COURSE_POINTS; point++) {
        while (stop < course->stop_count - 2 && point->along > distances[stop + 1])
            stop++;
        point->along =
            (float)stop + 0.5F + (point->along - distances[stop]) / (distances[stop + 1] - distances[stop]);
    }
}

/* Searches for the longest stride that leaves the last stop on land. */
static void place_stops(Course *course, float length_on_land, float finger)
{
    enum { HALVINGS = 12 };
    const int last = course->stop_count - 1;
    float distances[MAX_STOPS] = {0}, fits = 0, too_long = length_on_land / (float)last;
    for (int i = 0; i < HALVINGS; i++) {
        const float stride = (fits + too_long) / 2;
        walk(course, stride, finger, distances);
        *(distances[last] < length_on_land ? &fits : &too_long) = stride;
    }
    walk(course, fits, finger, distances);
    count_along(course, distances);
    course->fall = course->stops[last].y - course->points[0].pixel.y;
}

/* With the fewest rows that keep the stops a `finger` apart. Fails if the rows would be too close. */
static bool wind(Course *course, Room room, float finger, Random random)
{
    const float height = room.bottom - room.top;
    const int fewest = min_int(1 + (int)ceilf(height / (WIDEST_ROW_GAP * room.side)), MAX_ROWS),
              most = clamp_int(1 + (int)(height / (CLOSEST_ROWS * finger)), fewest, MAX_ROWS);
    for (int rows = fewest; rows <= most; rows++) {
        const Bends bends = bends_for(room, rows, random);
        place_stops(course, trace(course, &bends), finger);
        if (course->spacing >= finger)
            return true;
    }
    return false;
}

/* Each try has other bends and asks for a little less room, so even a small square window gets a course. */
void course_lay_out(Course *course, Size size, int stop_count)
{
    enum { TRIES = 50 };
    const Room room = room_in(size);
    course->stop_count = stop_count;
    for (int i = 0; i < TRIES; i++)
        if (wind(course, room, FINGER * room.side * (1 - 0.01F * (float)i),
                 (Random){(uint64_t)(stop_count + i)}))
            return;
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
