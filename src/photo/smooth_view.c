/* Draws a smooth surface. A column walks its line away from the camera, and whenever the ground climbs above
 * all that came before, it paints the rows between. That gives each pixel's exact share from top to bottom,
 * so only its width needs more than one sample. */
#include "photo/drawing.h"

#include <cglm/struct.h>

static const float STEP = 0.8F; /* in texels */
enum { COLUMNS_PER_PIXEL = 2 };

typedef struct {
    const Sitting *sitting;
    const Lightmap *ground;
    Linear *pixels; /* of the band's rows */
    int top;
    float weight;
    vec2s start, stride; /* in texels */
    float first_ahead, step;
    float painted; /* the picture is done from this y down */
} Column;

static inline Linear shine_at(const Sitting *sitting, const Taps *taps)
{
    Linear sum = {0};
    for (int i = 0; i < 4; i++)
        sum += shine_radiance(sitting->exposure->shine[taps->at[i]]) * taps->weights[i];
    return sum;
}

static inline vec2s place_at(const Column *column, float steps)
{
    return (vec2s){{column->start.x + column->stride.x * steps, column->start.y + column->stride.y * steps}};
}

/* No ground within PEAK_TEXELS steps of a place is higher than this. */
static inline float peak_near(const Column *column, vec2s place)
{
    const Lightmap *peaks = &column->sitting->land->peaks;
    return peaks->z[lightmap_nearest(peaks, glms_vec2_scale(place, 1.0F / PEAK_TEXELS))];
}

/* What the water at a step mirrors. The ray stays in the column's plane, and its strides lengthen. */
static Linear reflection(const Column *column, float from, float z, float last_step)
{
    const Sitting *sitting = column->sitting;
    const vec2s ripple_place = glms_vec2_mul(place_at(column, from), column->ground->texel);
    const float ripple = water_ripples(sitting, ripple_place, 22)[0];
    const float climb = column->step * (sitting->lens.sine / sitting->lens.cosine) * (1 + 2 * ripple);
    const float end = min_float(last_step - from, (sitting->land->highest - z) / climb);
    for (float steps = 2; steps < end;) {
        const vec2s place = place_at(column, from + steps);
        const float height = z + steps * climb;
        if (height > peak_near(column, place)) {
            steps += PEAK_TEXELS + steps / 8;
            continue;
        }
        const size_t texel = lightmap_nearest(column->ground, place);
        if (column->ground->z[texel] > height)
            return shine_radiance(sitting->exposure->shine[texel]);
        steps += 1 + steps / 16;
    }
    return lighting_sky(&sitting->exposure->lighting, sitting->lens.sine) * (1 + 4 * ripple);
}

/* With 1 in the spare lane. */
static inline Linear radiance_at(const Column *column, const Taps *taps, float steps, float z,
                                 float last_step)
{
    const Linear shine = shine_at(column->sitting, taps);
    if (shine[3] < 0.02F)
        return linear_with(shine, 1);
    const float mirrored = shine[3] * water_mirroring(column->sitting->lens.sine);
    return linear_with(linear_mix(shine, reflection(column, steps, z, last_step), mirrored), 1);
}

/* Paints up to `y`, with a blend from `before` at `y_before`, which may be hidden, to `colour` at `y`. */
static inline void paint_up_to(Column *column, float y, Linear colour, float y_before, Linear before)
{
    const Linear change = (before - colour) * (1 / (y_before - y));
    const float end = max_float(y, (float)column->top);
    for (int row = (int)end; (float)row < column->painted; row++) {
        const float from = max_float(end, (float)row), to = min_float(column->painted, (float)(row + 1));
        column->pixels[row - column->top] +=
            (colour + change * ((from + to) / 2 - y)) * ((to - from) * column->weight);
    }
    column->painted = end;
}

static void draw_side(Column *column, const Crossing *crossing, float x)
{
    const Sitting *sitting = column->sitting;
    const Lens *lens = &sitting->lens;
    const Taps taps = lightmap_taps(column->ground, column->start);
    const float z = taps_float(&taps, column->ground->z), foot = lens_row(lens, crossing->enters, 0);
    const float end = max_float(lens_row(lens, crossing->enters, z), (float)column->top);
    const vec2s place = lens_place(lens, x, crossing->enters);
    column->painted = min_float(column->painted, foot);
    for (int row = (int)end; (float)row < column->painted && end < column->painted; row++) {
        const float from = max_float(end, (float)row), to = min_float(column->painted, (float)(row + 1));
        const vec3s point = {
            {place.x, place.y, min_float((foot - (from + to) / 2) / (lens->scale * lens->cosine), z)}};
        const Linear radiance = slab_side_at(sitting->exposure, sitting->land, point, crossing->side, z);
        column->pixels[row - column->top] += linear_with(radiance, 1) * ((to - from) * column->weight);
    }
    column->painted = min_float(column->painted, end);
}

/* A point of the ground on a column's line. */
typedef struct {
    Taps taps;
    float z, y;
} Sample;

static inline Sample sample_at(const Column *column, int step)
{
    Sample sample = {.taps = lightmap_taps(column->ground, place_at(column, (float)step))};
    sample.z = taps_float(&sample.taps, column->ground->z);
    sample.y = lens_row(&column->sitting->lens, column->first_ahead + (float)step * column->step, sample.z);
    return sample;
}

static void draw_ground(Column *column, int steps)
{
    const Lens *lens = &column->sitting->lens;
    Linear before = {0};
    float y_before = 0;
    int last_painted = -1;
    for (int first = 1; first <= steps && column->painted > (float)column->top; first += PEAK_TEXELS) {
        const int last = min_int(first + PEAK_TEXELS - 1, steps);
        const float peak = peak_near(column, place_at(column, (float)(first + last) / 2));
        if (lens_row(lens, column->first_ahead + (float)last * column->step, peak) > column->painted + 1)
            continue;
        for (int step = first; step <= last; step++) {
            const Sample sample = sample_at(column, step);
            if (sample.y >= column->painted)
                continue;
            if (last_painted != step - 1) {
                const Sample hidden = sample_at(column, step - 1);
                before = radiance_at(column, &hidden.taps, (float)(step - 1), hidden.z, (float)steps);
                y_before = hidden.y;
            }
            const Linear colour = radiance_at(column, &sample.taps, (float)step, sample.z, (float)steps);
            paint_up_to(column, sample.y, colour, max_float(y_before, sample.y + 1e-3F), before);
            before = colour;
            y_before = sample.y;
            last_painted = step;
        }
    }
}

void draw_smooth_strip(const Sitting *sitting, const Strip *strip)
{
    const Lens *lens = &sitting->lens;
    const Lightmap *ground = &sitting->land->ground;
    const vec2s speed = glms_vec2_div(lens->forward, ground->texel);
    const int samples = sitting->draft ? 1 : COLUMNS_PER_PIXEL;
    for (int i = 0; i < strip->columns * samples; i++) {
        const float x = (float)strip->left + ((float)i + 0.5F) / (float)samples;
        const Crossing crossing = lens_crossing(lens, sitting->land, x);
        const float length = crossing.leaves - crossing.enters;
        if (!(length > 0))
            continue;
        const int steps = (int)(length * glms_vec2_norm(speed) / STEP) + 1;
        const vec2s start = lens_place(lens, x, crossing.enters);
        Column column = {
            .sitting = sitting,
            .ground = ground,
            .pixels = strip_column(strip, i / samples),
            .top = strip->top,
            .weight = 1 / (float)samples,
            .start = lightmap_locate(ground, start.x, start.y),
            .stride = glms_vec2_scale(speed, length / (float)steps),
            .first_ahead = crossing.enters,
            .step = length / (float)steps,
            .painted = (float)(strip->top + strip->rows),
        };
        draw_side(&column, &crossing, x);
        draw_ground(&column, steps);
    }
}
