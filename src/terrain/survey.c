/* Estimates a map's range, sea and slopes from a sample of its cells, and from those how tall to draw it. */
#include "terrain/survey.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum { HEIGHT_SAMPLES = 16384, PAIR_SAMPLES = 3072 };

static const float SEA_PERCENTILE = 0.06F, FLAT_FLOOR_SHARE = 0.015F;
static const float SEA_BED_SHARE = 0.94F;    /* a map with this share below the sea is a sea bed */
static const float DEEP_BED_SHARE = 0.1F;    /* of the range; a shallower bed is not sampled for slopes */
static const float MAX_SUMMIT_HEIGHT = 0.4F; /* as a share of the map's longer side */
static const float TINY_MAP_SUMMIT_HEIGHT = 0.24F; /* the same, for a map of a few cells */
static const float MAX_DRY_DEPTH = 20;             /* metres below sea level that may still be dry land */
static const CellShape SQUARE = {1, 1};

typedef struct {
    float *values;
    int count;
} Sample;

/* One byte of a number that orders as the floats do. */
static size_t sorting_byte(float value, int shift)
{
    const union {
        float number;
        uint32_t bits;
    } key = {value + 0.0F}; /* which turns -0 into 0 */
    return (key.bits >> 31 ? ~key.bits : key.bits | 1U << 31) >> shift & UINT8_MAX;
}

/* A radix sort. Every map waits for this, and a browser's qsort is slow enough to see. */
static void sort(Sample *sample)
{
    const size_t count = (size_t)sample->count;
    float *spare = allocate(count + 1, sizeof *spare);
    for (int shift = 0; shift < 32; shift += 8) {
        size_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++)
            starts[sorting_byte(sample->values[i], shift) + 1]++;
        for (int byte = 1; byte <= UINT8_MAX; byte++)
            starts[byte] += starts[byte - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[sorting_byte(sample->values[i], shift)]++] = sample->values[i];
        memcpy(sample->values, spare, count * sizeof *spare);
    }
    free(spare);
}

static float percentile(const Sample *sorted, float share)
{
    return sorted->values[(int)(share * (float)(sorted->count - 1))];
}

/* The nth of `wanted` cells: one at random from each equal stretch, or every cell of a small map. */
static size_t pick_cell(size_t cells, size_t wanted, size_t n)
{
    if (cells <= wanted)
        return n;
    /* In 64 bits, as the products overflow a 32-bit size_t. */
    const uint64_t start = (uint64_t)n * cells / wanted, end = ((uint64_t)n + 1) * cells / wanted;
    return (size_t)(start + hash_mix(n + 1) % (end - start));
}

static void sample_heights(Sample *sample, const Heightmap *map)
{
    const size_t cells = heightmap_cells(map);
    sample->count = 0;
    for (size_t n = 0; n < HEIGHT_SAMPLES && n < cells; n++) {
        const float height = map->samples[pick_cell(cells, HEIGHT_SAMPLES, n)];
        if (!isnan(height))
            sample->values[sample->count++] = height;
    }
    sort(sample);
}

/* One end of the range without outliers: the top if `direction` is 1, and the bottom if it is -1. That is the
 * last height before a gap wider than the range so far, looking only at the outer 2% of the sample. With no
 * such gap, it is `extreme`. */
static float range_end(const Sample *heights, int direction, float extreme)
{
    const int outer = 1 + heights->count / 50, last = heights->count - 1;
    const float far_side = heights->values[direction > 0 ? outer : last - outer];
    for (int from_end = outer; from_end >= 0; from_end--) {
        const int i = direction > 0 ? last - from_end : from_end;
        const float here = heights->values[i], next = from_end > 0 ? heights->values[i + direction] : extreme;
        if (here != far_side && fabsf(next - here) > fabsf(here - far_side))
            return here;
    }
    return extreme;
}

static void find_range(Survey *survey, const Sample *heights, const Heightmap *map)
{
    const float min = survey->statistics.min, max = survey->statistics.max;
    survey->low = heights->count < 16 ? min : range_end(heights, -1, min);
    survey->high = heights->count < 16 ? max : range_end(heights, 1, max);
    survey->play.ceiling = survey->high < max ? survey->high + (survey->high - survey->low) : INFINITY;
    if (survey->high > survey->low)
        return;

    /* Give a flat map room to be sculpted, above and below. */
    const float room = max_float(map->type == SAMPLES_U16 ? 25700.0F : 100.0F, fabsf(survey->low) / 100);
    survey->low -= room / 4;
    survey->high += room * 3 / 4;
}

static float find_play_sea(const Survey *survey, const Sample *heights)
{
    if (survey->play.facts.has_sea)
        return survey->play.facts.sea;
    if (heights->count == 0 || survey->statistics.min == survey->statistics.max)
        return survey->low;
    const float floor = percentile(heights, 0.002F);
    const bool flat_floor = percentile(heights, FLAT_FLOOR_SHARE) == floor;
    const float sea = flat_floor ? floor : percentile(heights, SEA_PERCENTILE);
    /* A plain with a few pits in it is land. */
    return sea < survey->high ? sea : survey->low;
}

/* A map that is nearly all below the sea would show only water, so its sea is moved below all the ground. */
static float drain_if_sea_bed(const Survey *survey, const Sample *heights, float sea)
{
    const bool is_sea_bed = heights->count > 0 && percentile(heights, SEA_BED_SHARE) < sea;
    return is_sea_bed ? survey->low - (survey->high - survey->low) : sea;
}

static float find_play_shore(const Survey *survey, const Sample *heights)
{
    const PlayFacts *facts = &survey->play.facts;
    return facts->is_real || facts->has_sea ? drain_if_sea_bed(survey, heights, facts->sea)
                                            : survey->play.sea;
}

static float find_coast(const Survey *survey, const Sample *heights, const Heightmap *map)
{
    return map->ground.sea_source ? drain_if_sea_bed(survey, heights, map->ground.sea) : survey->play.sea;
}

static void find_ranks(Survey *survey, const Sample *heights)
{
    const bool flat = heights->count == 0 || survey->statistics.min == survey->statistics.max;
    int below = 0;
    for (int bin = 0; bin <= SURVEY_RANK_BINS; bin++) {
        /* The odd offset keeps integer heights off the bins' borders, where rounding would decide. */
        const float share = ((float)bin + 0.0137F) / SURVEY_RANK_BINS;
        while (below < heights->count && heights->values[below] <= lerp(survey->low, survey->high, share))
            below++;
        survey->ranks[bin] = flat ? share : (float)below / (float)heights->count;
    }
}

/* Pairs are `lag` apart along each axis and never cross the map's edge. The sea bed does not count. */
static void sample_rises(Sample *rises, const Survey *survey, const Heightmap *map, float sea, Cell lag)
{
    const float shore = clamp_float(sea, survey->low, survey->high);
    const float floor = shore < survey->high ? shore : survey->low;
    rises->count = 0;
    for (int axis = 0; axis < 2; axis++) {
        const int dx = axis == 0 ? lag.x : 0, dy = axis == 0 ? 0 : lag.y;
        const size_t width = (size_t)max_int(map->width - dx, 0);
        const size_t starts = width * (size_t)max_int(map->height - dy, 0);
        for (size_t n = 0; n < PAIR_SAMPLES / 2 && n < starts; n++) {
            const size_t start = pick_cell(starts, PAIR_SAMPLES / 2, n);
            const int x = (int)(start % width), y = (int)(start / width);
            const float a = heightmap_at(map, x, y), b = heightmap_at(map, x + dx, y + dy);
            if (!isnan(a + b) && (a > floor || b > floor))
                rises->values[rises->count++] =
                    fabsf(clamp_float(a, floor, survey->high) - clamp_float(b, floor, survey->high));
        }
    }
    sort(rises);
}

/* The mean from the 80th to the 98th percentile: like the 90th, but steady on maps with few levels. */
static float typical_rise(const Sample *rises)
{
    int level = 0;
    while (level < rises->count && rises->values[level] == 0)
        level++;
    /* Count only some of the flat pairs, or wide plains would hide the few slopes between them. */
    const int count = min_int(rises->count, 8 * (rises->count - level)), first = rises->count - count;
    const int from = first + count * 80 / 100, to = first + (count * 98 + 99) / 100;
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += rises->values[i];
    return to > from ? (float)(sum / (to - from)) : 0;
}

static Slopes slopes_above(const Survey *survey, Sample *scratch, const Heightmap *map, float sea,
                           CellShape cell)
{
    Slopes slopes;
    float previous = 0, greatest = 0;
    for (int n = 0; n < SURVEY_LAGS; n++) {
        const float apart = (float)(1 << n);
        sample_rises(scratch, survey, map, sea,
                     (Cell){(int)lroundf(apart / cell.width), (int)lroundf(apart / cell.length)});
        slopes.rises[n] = previous = max_float(typical_rise(scratch), previous);
        slopes.greatest_rises[n] = greatest =
            max_float(scratch->count ? scratch->values[scratch->count - 1] : 0, greatest);
    }
    /* Where the sample met no slope at all, assume a landscape that spans its range in 64 cells. */
    for (int n = 0; n < SURVEY_LAGS; n++)
        if (slopes.rises[n] == 0)
            slopes.rises[n] = (survey->high - survey->low) * min_float((float)(1 << n) / 64, 1);
    return slopes;
}

static bool same_shape(CellShape a, CellShape b)
{
    return a.width == b.width && a.length == b.length;
}

/* On most maps the four sets of slopes are equal, and are sampled only once. */
static void find_slopes(Survey *survey, Sample *scratch, const Heightmap *map)
{
    PlaySurvey *play = &survey->play;
    play->land = play->slopes = slopes_above(survey, scratch, map, play->sea, SQUARE);
    if (play->shore != play->sea || !same_shape(play->cell, SQUARE))
        play->land = slopes_above(survey, scratch, map, play->shore, play->cell);

    const CellShape cell = heightmap_cell_shape(map);
    survey->land = play->land;
    if (survey->sea != play->shore || !same_shape(cell, play->cell))
        survey->land = slopes_above(survey, scratch, map, survey->sea, cell);
    survey->bare = survey->land;
    if (survey->sea > lerp(survey->low, survey->high, DEEP_BED_SHARE))
        survey->bare = slopes_above(survey, scratch, map, survey->low, cell);
}

/* Over 4% of the cells are missing, and over a quarter of those on the border. */
static bool is_outlined(const Heightmap *map, size_t missing)
{
    int on_border = 0;
    for (int x = 0; x < map->width; x++)
        on_border += !!isnan(heightmap_at(map, x, 0)) + !!isnan(heightmap_at(map, x, -1));
    for (int y = 0; y < map->height; y++)
        on_border += !!isnan(heightmap_at(map, 0, y)) + !!isnan(heightmap_at(map, -1, y));
    return missing * 25 > heightmap_cells(map) && on_border * 4 > 2 * (map->width + map->height);
}

Survey survey_of(const Heightmap *map)
{
    Survey survey = {.statistics = statistics_of(map),
                     .play = {.facts = map->play, .cell = cell_shape_of(map->play.cell_aspect)}};
    Sample sample = {allocate(HEIGHT_SAMPLES, sizeof(float)), 0};
    sample_heights(&sample, map);
    find_range(&survey, &sample, map);
    survey.play.sea = find_play_sea(&survey, &sample);
    survey.play.shore = find_play_shore(&survey, &sample);
    survey.play.coast = find_coast(&survey, &sample, map);
    survey.sea = survey.play.coast;
    find_ranks(&survey, &sample);
    find_slopes(&survey, &sample, map);
    free(sample.values);

    survey.summit = (Summit){.height = survey.high};
    if (survey.statistics.max > survey.high)
        spikes_raise_summit(&survey.summit, map, survey.low, survey.high,
                            (CellRect){0, 0, map->width, map->height});
    const Tiling tiling = tiling_of(map);
    survey.seam_x = !tiling.x;
    survey.seam_y = !tiling.y;
    while (survey.statistics.missing > 0 && !isnan(map->samples[survey.first_missing]))
        survey.first_missing++;
    survey.play.outlined = is_outlined(map, survey.statistics.missing);
    return survey;
}

float survey_erosion_sea(const Survey *survey, Method method)
{
    return method == METHOD_FIRST ? survey->play.shore : survey->play.coast;
}

float survey_rank(const Survey *survey, float height)
{
    const float share = (height - survey->low) / (survey->high - survey->low);
    const float place = clamp_float(share, 0, 1) * SURVEY_RANK_BINS;
    const int bin = min_int((int)place, SURVEY_RANK_BINS - 1);
    return lerp(survey->ranks[bin], survey->ranks[bin + 1], place - (float)bin);
}

static float rise_over(const float rises[SURVEY_LAGS], float lag)
{
    int n = 0;
    while (n < SURVEY_LAGS - 2 && (float)(2 << n) < lag)
        n++;
    return lerp(rises[n], rises[n + 1], clamp_float(lag / (float)(1 << n) - 1, 0, 1));
}

/* Move costs in a round depend on this, so it uses only arithmetic that is exact on every machine. */
static float relief_for(const Slopes *slopes, float span, float map_side)
{
    const float across = min_float(max_float(span, 54), map_side);
    const float lag = max_float(1, across / 128);
    const float by_slope = 0.68F * lag / rise_over(slopes->rises, lag);

    /* Wider views hold more hills, so each gets a smaller share of the slab. */
    const float share = 0.2F * sqrtf(sqrtf(54 / max_float(across, 54)));
    const float by_height = share * across / rise_over(slopes->rises, across / 2);
    /* A lone mountain on a plain does not show in the common slopes, but must still fit on the slab. */
    const float by_summit = 2.2F * share * across / rise_over(slopes->greatest_rises, across / 2);
    return min_float(clamp_float(by_slope, by_height / 4, by_height), by_summit);
}

float survey_play_relief(const Survey *survey, const Heightmap *map, float span)
{
    return relief_for(&survey->play.slopes, span, (float)max_int(max_int(map->width, map->height), 16));
}

static float longer_side(const Heightmap *map, CellShape cell)
{
    return max_float(max_float((float)map->width * cell.width, (float)map->height * cell.length), 2);
}

static float limit_by_summit(const Survey *survey, float relief, float side, float sea)
{
    const float tallest = lerp(TINY_MAP_SUMMIT_HEIGHT, MAX_SUMMIT_HEIGHT, smooth_step(8, 54, side)) * side;
    const float rise = survey->summit.height - max_float(survey->low, sea);
    return rise > 0 ? min_float(relief, tallest / rise) : relief;
}

float survey_play_land_relief(const Survey *survey, const Heightmap *map, float span)
{
    const float side = longer_side(map, survey->play.cell);
    return limit_by_summit(survey, relief_for(&survey->play.land, span, side), side, survey->play.shore);
}

float survey_relief_over(const Survey *survey, const Heightmap *map, float span, float sea)
{
    const float side = longer_side(map, heightmap_cell_shape(map));
    float relief = relief_for(&survey->land, span, side);
    if (sea < survey->sea && survey->sea > survey->low) {
        const float drained = min_float((survey->sea - sea) / (survey->sea - survey->low), 1);
        relief = 1 / lerp(1 / relief, 1 / relief_for(&survey->bare, span, side), drained);
    }
    return limit_by_summit(survey, relief, side, sea);
}

float survey_relief(const Survey *survey, const Heightmap *map, float span)
{
    return survey_relief_over(survey, map, span, survey->sea);
}

bool survey_is_sea_bed(const Survey *survey, const Heightmap *map)
{
    const Ground *ground = &map->ground;
    return ground->is_real && survey->sea < min_float(survey->low, ground->sea) &&
           ground_elevation(ground, survey->low) < -MAX_DRY_DEPTH;
}
