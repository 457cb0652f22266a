/* Lifts the course off the picture into a river that falls from a summit, and shapes the land to carry it. */
#include "headwaters/map/isle.h"

#include "base/maths.h"
#include "base/memory.h"
#include "land/boxes/patterns.h"
#include "land/ground/lit_ground.h"

#include <cglm/struct.h>
#include <string.h>

/* Boxes are sized so that this many cover any picture, which keeps a frame's cost the same. */
enum { BOXES_IN_PICTURE = 9000, COAST_SIDES = 20, UNSEEN_MARGIN = 4, OCCLUSION_RADIUS = 3 };

static const float STEP = 0.5F, BEACH_Z = 0.25F, BEACH_WIDTH = 1.7F, COAST_WIDTH = 5.6F;
static const float FALL_BY_HEIGHT = 0.27F; /* the rest of the way down the picture is towards the viewer */
static const float HIGHEST_SOURCE = 10, SUMMIT_RISE = 4.5F, SUMMIT_RADIUS = 8;
static const vec3s TOWARDS_SUN = {{0.72F, -0.3F, 0.62F}};

/* The hills between the reaches of the river. */
static const struct {
    float height, terrace;
} RELIEFS[BIOME_COUNT] = {
    [BIOME_MEADOW] = {2.2F, STEP},    [BIOME_TROPICS] = {2.6F, STEP}, [BIOME_DESERT] = {4, 3 * STEP},
    [BIOME_HIGHLAND] = {6, 2 * STEP}, [BIOME_AUTUMN] = {2.8F, STEP},  [BIOME_BLOSSOM] = {1.6F, STEP},
};

/* The course in columns and rows. */
typedef struct {
    vec2s places[COURSE_POINTS];
    float levels[COURSE_POINTS];
    vec2s summit;
    int last_on_land; /* the index of the last point that is sure to be inland */
    /* The coast is a polygon round the river, roughened: each side's normal, and its distance along that. */
    vec2s normals[COAST_SIDES];
    float reaches[COAST_SIDES];
} River;

static float noise_at(vec2s place, float wavelength)
{
    return value_noise(place.x / wavelength, place.y / wavelength + wavelength);
}

static float in_steps(float z, float step)
{
    return step * roundf(z / step);
}

static vec2s middle_of(const Isle *isle, int site)
{
    const int column = site % isle->side, row = site / isle->side;
    return (vec2s){{(float)column + 0.5F, (float)row + 0.5F}};
}

static void fit_lattice(Isle *isle)
{
    const Size size = isle->plan.size;
    const float width = (float)size.width, height = (float)size.height;
    /* A sliver of a window counts as wider than it is, or its lattice would be vast. */
    const float longer = max_float(width, height), shorter = max_float(min_float(width, height), longer / 4);
    const float half = sqrtf(longer * shorter / BOXES_IN_PICTURE);
    isle->side = (int)((width / 2 + height) / half) + 4 * UNSEEN_MARGIN;
    isle->projection = (Projection){.size = size,
                                    .room = size,
                                    .origin = {{width / 2, (height - (float)isle->side * half) / 2}},
                                    .step = {{half, half / 2}},
                                    .diamond = {{half, half / 2}},
                                    .rise = DIORAMA_RISE * half};
}

static vec2s place_under(const Isle *isle, vec2s pixel, float z)
{
    pixel.y += z * isle->projection.rise;
    return projection_unproject(&isle->projection, glms_vec2_sub(pixel, isle->projection.origin));
}

static float level_at(const Isle *isle, float along)
{
    const float source =
        min_float(FALL_BY_HEIGHT * isle->course.fall / isle->projection.rise, HIGHEST_SOURCE);
    return source * clamp_float(1 - along / ((float)isle->course.stop_count - 1), 0, 1);
}

static void lift_river(River *river, const Isle *isle)
{
    const Course *course = &isle->course;
    for (int i = 0; i < COURSE_POINTS; i++) {
        river->levels[i] = level_at(isle, course->points[i].along);
        river->places[i] = place_under(isle, course->points[i].pixel, river->levels[i]);
        if (course->points[i].along < (float)course->stop_count)
            river->last_on_land = i;
    }
    river->summit = glms_vec2_subs(river->places[0], 2.7F);
    for (int side = 0; side < COAST_SIDES; side++) {
        const float angle = 2 * GLM_PIf * (float)side / COAST_SIDES;
        const vec2s normal = river->normals[side] = (vec2s){{cosf(angle), sinf(angle)}};
        river->reaches[side] = glms_vec2_dot(normal, river->summit) + SUMMIT_RADIUS;
        for (int i = 0; course->points[i].along < (float)course->stop_count - 0.5F; i++)
            river->reaches[side] =
                max_float(river->reaches[side], glms_vec2_dot(normal, river->places[i]) + COAST_WIDTH - 1 +
                                                    0.2F * river->levels[i]);
    }
}

static int nearest_point(const River *river, vec2s place)
{
    enum { STRIDE = 8 };
    int nearest = 0;
    float least = INFINITY;
    for (int stride = STRIDE, first = 0, end = COURSE_POINTS; stride > 0; stride /= STRIDE) {
        for (int i = first; i < end; i += stride) {
            const float x = river->places[i].x - place.x, y = river->places[i].y - place.y;
            nearest = x * x + y * y < least ? i : nearest;
            least = min_float(least, x * x + y * y);
        }
        first = max_int(nearest - STRIDE, 0);
        end = min_int(nearest + STRIDE, COURSE_POINTS);
    }
    return nearest;
}

static float distance_inland(const River *river, vec2s place)
{
    float inland = INFINITY;
    for (int side = 0; side < COAST_SIDES; side++)
        inland = min_float(inland, river->reaches[side] - glms_vec2_dot(river->normals[side], place));
    return inland + 10 * (noise_at(place, 9) - 0.65F) + 3 * (noise_at(place, 3.5F) - 0.5F);
}

static int valley_at(const Isle *isle, float along)
{
    return clamp_int((int)along, 0, isle->course.stop_count - 1);
}

static Site survey_site(const Isle *isle, const River *river, vec2s place)
{
    const float count = (float)isle->course.stop_count;
    Site site = {.kind = SITE_SEA, .inland = distance_inland(river, place), .patch = noise_at(place, 4.5F)};
    if (site.inland < -2 * COAST_WIDTH)
        return site;

    const int nearest = nearest_point(river, place);
    site.along = isle->course.points[nearest].along;
    site.level = in_steps(river->levels[nearest], STEP);
    site.from_bank = glms_vec2_distance(place, river->places[nearest]) -
                     lerp(1.15F, 1.8F, site.along / count) - smooth_step(count - 1, count + 1, site.along) -
                     smooth_step(0.1F, -0.3F, site.along);
    /* Valleys meet along ragged lines, but squarely on the river. */
    const float stray = 7 * smooth_step(0, 4, site.from_bank);
    const vec2s strayed = {
        {place.x + stray * (site.patch - 0.5F), place.y + stray * (noise_at(place, 4) - 0.5F)}};
    site.valley = valley_at(isle, isle->course.points[nearest_point(river, strayed)].along);
    /* No bay may cut into the river, which runs out to its mouth on a spit of its own. */
    const vec2s bank = river->places[min_int(nearest, river->last_on_land)];
    site.inland = max_float(site.inland, COAST_WIDTH + 0.5F - glms_vec2_distance(place, bank));
    site.inland = max_float(site.inland, SUMMIT_RADIUS + 2 - glms_vec2_distance(place, river->summit));

    if (site.inland > 0 && site.from_bank < 0)
        site.kind = site.inland < BEACH_WIDTH + 0.7F ? SITE_BAR : SITE_RIVER;
    else if (site.inland > 0)
        site.kind = site.inland < BEACH_WIDTH ? SITE_BEACH : SITE_LAND;
    return site;
}

/* The level of the river's nearest reaches, blended, so that the land slopes from each row to the next. */
static float level_between(const River *river, vec2s place)
{
    float sum = 0, weights = 0;
    for (int i = 0; i < COURSE_POINTS; i += 12) {
        const float x = river->places[i].x - place.x, y = river->places[i].y - place.y;
        const float square = x * x + y * y + 1, weight = 1 / (square * square);
        sum += weight * river->levels[i];
        weights += weight;
    }
    return sum / weights;
}

static float site_z(const Isle *isle, const River *river, const Site *site, vec2s place)
{
    if (site->kind != SITE_LAND)
        return site->kind == SITE_RIVER ? site->level : site->kind == SITE_SEA ? 0 : BEACH_Z;
    if (site->from_bank < 1)
        return site->level + STEP;
    const Biome biome = isle->plan.biomes[site->valley];
    const float hills = RELIEFS[biome].height * smooth_step(1, 5, site->from_bank) *
                        smooth_step(0.25F, 0.9F, 0.7F * noise_at(place, 6) + 0.3F * site->patch);
    const float peak = max_float(1 - glms_vec2_distance(place, river->summit) / SUMMIT_RADIUS, 0);
    const float z = level_between(river, place) + in_steps(hills, RELIEFS[biome].terrace) +
                    SUMMIT_RISE * peak * (0.8F + 0.4F * site->patch) * smooth_step(0.5F, 2, site->from_bank);
    return STEP +
           in_steps(z * smooth_step(BEACH_WIDTH - 1.5F, BEACH_WIDTH + 1 + 0.3F * z, site->inland), STEP);
}

/* Where the coast is steep, the bar is narrow, and would otherwise have gaps. */
static void shut_mouth(Isle *isle)
{
    const int side = isle->side;
    for (Site *site = isle->sites + side; site < isle->sites + (ptrdiff_t)side * (side - 1); site++) {
        const bool meets_sea = site[-1].kind == SITE_SEA || site[1].kind == SITE_SEA ||
                               site[-side].kind == SITE_SEA || site[side].kind == SITE_SEA;
        if (site->kind == SITE_RIVER && meets_sea) {
            site->kind = SITE_BAR;
            isle->z[site - isle->sites] = BEACH_Z;
        }
    }
}

/* Cuts down any hill that would stand between the river and the viewer. */
static void keep_river_in_view(Isle *isle)
{
    const int side = isle->side;
    float *ceilings = allocate((size_t)side * (size_t)side, sizeof *ceilings);
    for (int i = 0; i < side * side; i++) {
        const Site *site = &isle->sites[i];
        const bool has_behind = i >= side && i % side > 0;
        ceilings[i] = has_behind ? ceilings[i - side - 1] + 1 / DIORAMA_RISE : INFINITY;
        if (site->kind == SITE_LAND && site->from_bank >= 1)
            isle->z[i] = min_float(isle->z[i], max_float(STEP * floorf(ceilings[i] / STEP), STEP));
        if (site->kind == SITE_RIVER || (site->kind == SITE_LAND && site->from_bank < 0.6F))
            ceilings[i] = site->level - STEP / 2;
    }
    free(ceilings);
}

/* The distances over which colour spreads: from each stop, and from the river's mouth. */
static void measure_spreads(Isle *isle)
{
    const int count = isle->side * isle->side;
    float farthest[MAX_STOPS] = {0};
    vec2s mouth = {{0, 0}};
    float bars = 0;
    for (int i = 0; i < count; i++) {
        Site *site = &isle->sites[i];
        if (site->kind == SITE_BAR)
            mouth = glms_vec2_lerp(mouth, middle_of(isle, i), 1 / ++bars);
        if (site->kind <= SITE_SEA)
            continue;
        const vec2s stop =
            place_under(isle, isle->course.stops[site->valley], level_at(isle, (float)site->valley + 0.5F));
        site->from_stop = glms_vec2_distance(middle_of(isle, i), stop) + 1;
        farthest[site->valley] = max_float(farthest[site->valley], site->from_stop);
    }
    for (int i = 0; i < count; i++) {
        Site *site = &isle->sites[i];
        if (site->kind == SITE_UNSEEN)
            continue;
        site->from_stop /= max_float(farthest[site->valley], 1);
        site->from_mouth = glms_vec2_distance(middle_of(isle, i), mouth) + 3 * site->patch;
        isle->farthest_from_mouth = max_float(isle->farthest_from_mouth, site->from_mouth);
    }
}

static void light(Isle *isle)
{
    bool *no_seams = allocate((size_t)isle->side + 1, sizeof *no_seams);
    const Field field = {isle->side, isle->side, isle->z, no_seams, no_seams};
    light_find_occlusion(&field, OCCLUSION_RADIUS, isle->occlusion, isle->shadows);
    light_cast_shadows(&field, TOWARDS_SUN, isle->shadows);
    free(no_seams);
}

static bool is_in_picture(const Isle *isle, vec2s place)
{
    const vec2s pixel = projection_point(&isle->projection, place, 0);
    const float margin = UNSEEN_MARGIN * isle->projection.step.y;
    return pixel.x > -margin && pixel.x < (float)isle->plan.size.width + margin && pixel.y > -margin &&
           pixel.y < (float)isle->plan.size.height + margin;
}

void isle_raise(Isle *isle, const IslePlan *plan)
{
    if (memcmp(&isle->plan, plan, sizeof *plan) == 0)
        return;
    isle_free(isle);
    isle->plan = *plan;
    course_lay_out(&isle->course, plan->size, plan->stop_count);
    fit_lattice(isle);
    const int count = isle->side * isle->side;
    isle->sites = allocate((size_t)count, sizeof *isle->sites);
    isle->z = allocate((size_t)count, sizeof *isle->z);
    isle->shadows = allocate((size_t)count, sizeof *isle->shadows);
    isle->occlusion = allocate((size_t)count, sizeof *isle->occlusion);

    River river = {0};
    lift_river(&river, isle);
    for (int i = 0; i < count; i++) {
        const vec2s place = middle_of(isle, i);
        if (!is_in_picture(isle, place))
            continue;
        isle->sites[i] = survey_site(isle, &river, place);
        isle->z[i] = site_z(isle, &river, &isle->sites[i], place);
    }
    shut_mouth(isle);
    keep_river_in_view(isle);
    measure_spreads(isle);
    light(isle);
}

void isle_free(Isle *isle)
{
    free(isle->sites);
    free(isle->z);
    free(isle->shadows);
    free(isle->occlusion);
    *isle = (Isle){0};
}
