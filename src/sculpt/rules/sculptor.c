/* Turns strokes into dabs for each tool, and erodes or fills the whole map. */
#include "sculpt/rules/sculptor.h"

#include "base/maths.h"
#include "hydrology/erosion.h"
#include "terrain/voids.h"

#include <cglm/struct.h>
#include <string.h>

enum { MAX_DABS_A_TICK = 8, TICKS_AN_EROSION = 4, WIDEST_EROSION = 40 /* cells of radius */ };

void sculptor_init(Sculptor *sculptor)
{
    *sculptor = (Sculptor){.size = 6, .strength = 5, .typed_level = NAN, .erosion = 0.5F};
}

const char *sculptor_tool_name(int tool)
{
    static const char *const others[] = {"Erode", "Ramp", "Ruler"};
    return tool < BRUSH_COUNT ? brush_name((BrushKind)tool) : others[tool - BRUSH_COUNT];
}

float sculptor_radius(const Sculptor *sculptor, float span)
{
    /* In cells, in a view 54 cells wide. */
    static const float radii[BRUSH_SIZES] = {1, 1.5F, 2.2F, 3, 4, 5, 6.5F, 8, 10, 12, 15, 18};
    const float share = sculptor->tool == SCULPT_TOOL_RAMP ? 0.35F : 1; /* a road, not a hillside */
    return clamp_float(share * radii[sculptor->size - 1] * span / 54, 1,
                       sculptor->tool == SCULPT_TOOL_ERODE ? WIDEST_EROSION : BRUSH_MAX_RADIUS);
}

static Dab dab_for(const Sculptor *sculptor, const SculptTarget *target)
{
    const Terrain *terrain = target->terrain;
    /* Real ground never tiles, even where the sea makes its edges match. */
    const bool is_real = terrain->survey.play.facts.is_real;
    const float radius = sculptor_radius(sculptor, target->span);
    const float strength = (float)sculptor->strength / BRUSH_STRENGTHS;
    /* The middle strength takes seconds to grow a hill; the greatest throws up a peak. */
    const float speed = target->as_version_1 ? 1 : max_float(strength * strength, 0.1F);
    return (Dab){.kind = sculptor->tool < BRUSH_COUNT ? (BrushKind)sculptor->tool : BRUSH_RAISE,
                 .radius = radius,
                 .strength = strength,
                 .lift = speed * (0.06F + radius * 0.025F) / target->relief,
                 .level = sculptor->level,
                 .stops_x = !target->as_version_1 && (is_real || terrain->survey.seam_x),
                 .stops_y = !target->as_version_1 && (is_real || terrain->survey.seam_y),
                 .home = sculptor->first};
}

typedef struct {
    Heightmap patch; /* a square about the dab's centre */
    const Dab *dab;
} Eroded;

static float towards_eroded(const void *context, Cell offset, float height)
{
    const Eroded *eroded = context;
    const int reach = eroded->patch.width / 2;
    const float weight = brush_weight(eroded->dab->radius, (float)offset.x, (float)offset.y);
    return lerp(height, heightmap_at(&eroded->patch, reach + offset.x, reach + offset.y),
                eroded->dab->strength * weight);
}

/* Along an axis that stops, the edge's cell stands in for what lies past it. */
static int clamp_to_repeat(int position, int home, int size, bool stops)
{
    const int edge = home - wrap(home, size);
    return stops ? clamp_int(position, edge, edge + size - 1) : position;
}

/* The ground round the brush is eroded as a map of its own, wide enough for streams to gather in. */
static bool erode_dab(const SculptTarget *target, Dab dab, Error *error)
{
    const Heightmap *map = &target->terrain->map;
    const int reach = (int)dab.radius + 12, side = 2 * reach + 1;
    Eroded eroded = {.dab = &dab};
    if (!heightmap_init(&eroded.patch, side, side, error))
        return false;
    for (int i = 0; i < side * side; i++)
        eroded.patch.samples[i] = heightmap_at(
            map, clamp_to_repeat(dab.centre.x - reach + i % side, dab.home.x, map->width, dab.stops_x),
            clamp_to_repeat(dab.centre.y - reach + i / side, dab.home.y, map->height, dab.stops_y));
    dab.reshape = towards_eroded;
    dab.context = &eroded;
    eroded.patch.ground = map->ground;
    const Erosion erosion = {0.5F, survey_erosion_sea(&target->terrain->survey, target->method), NULL,
                             target->method};
    const bool ok = erosion_apply(&eroded.patch, &erosion, NULL, error) &&
                    brush_dab(target->terrain, target->history, &dab, error);
    heightmap_free(&eroded.patch);
    return ok;
}

/* A typed height is wanted exactly, so the middle of the brush gets there at once. */
static float onto_level(const void *context, Cell offset, float height)
{
    const Dab *dab = context;
    const float weight = 4 * dab->strength * brush_weight(dab->radius, (float)offset.x, (float)offset.y);
    return weight >= 1 ? dab->level : lerp(height, dab->level, weight * weight * weight);
}

bool sculptor_paint(Sculptor *sculptor, const SculptTarget *target, Cell cell, Error *error)
{
    Terrain *terrain = target->terrain;
    UndoHistory *history = target->history;
    if (!history->open) {
        sculptor->first = sculptor->last = cell;
        sculptor->level =
            isnan(sculptor->typed_level) ? terrain_level_at(terrain, cell) : sculptor->typed_level;
        sculptor->stroke_ticks = 0;
    }
    Dab dab = dab_for(sculptor, target);
    if (sculptor->tool == SCULPT_TOOL_ERODE) {
        dab.centre = cell;
        return sculptor->stroke_ticks++ % TICKS_AN_EROSION != 0 || erode_dab(target, dab, error);
    }

    if (sculptor->tool == BRUSH_FLATTEN && !isnan(sculptor->typed_level)) {
        dab.reshape = onto_level;
        dab.context = &dab;
    }

    /* Several dabs a tick, so that a fast drag leaves a line and not dots. */
    const Cell from = sculptor->last;
    const float dx = (float)(cell.x - from.x), dy = (float)(cell.y - from.y);
    const int dabs = clamp_int((int)(sqrtf(dx * dx + dy * dy) / (dab.radius * 0.5F)), 1, MAX_DABS_A_TICK);
    sculptor->last = cell;
    for (int i = 1; i <= dabs; i++) {
        const float along = (float)i / (float)dabs;
        dab.centre = (Cell){from.x + (int)lroundf(dx * along), from.y + (int)lroundf(dy * along)};
        if (!brush_dab(terrain, history, &dab, error))
            return false;
    }
    return true;
}

typedef struct {
    vec2s start, direction; /* in cells; `start` is relative to the dab's centre */
    float from, to;         /* heights */
    float radius;
} Slope;

/* The middle of the ramp's width is exactly on the slope; its edges blend into the ground. */
static float onto_slope(const void *context, Cell offset, float height)
{
    const Slope *slope = context;
    const vec2s place = glms_vec2_sub((vec2s){{(float)offset.x, (float)offset.y}}, slope->start);
    const float along =
        clamp_float(glms_vec2_dot(place, slope->direction) / glms_vec2_norm2(slope->direction), 0, 1);
    const float aside = glms_vec2_distance(place, glms_vec2_scale(slope->direction, along));
    const float weight = smooth_step(slope->radius, slope->radius * 0.6F, aside),
                wanted = lerp(slope->from, slope->to, along);
    return weight == 1 ? wanted : lerp(height, wanted, weight);
}

bool sculptor_lay_ramp(const Sculptor *sculptor, const SculptTarget *target, Error *error)
{
    const Cell first = sculptor->first, last = sculptor->last;
    if (cell_equal(first, last))
        return true;
    Dab dab = dab_for(sculptor, target);
    dab.centre = (Cell){first.x + (last.x - first.x) / 2, first.y + (last.y - first.y) / 2};
    const Slope slope = {{{(float)(first.x - dab.centre.x), (float)(first.y - dab.centre.y)}},
                         {{(float)(last.x - first.x), (float)(last.y - first.y)}},
                         terrain_level_at(target->terrain, first),
                         terrain_level_at(target->terrain, last),
                         dab.radius + 0.5F};
    dab.radius = min_float(glms_vec2_norm(slope.direction) / 2 + slope.radius + 1, HEIGHTMAP_MAX_SIDE);
    dab.reshape = onto_slope;
    dab.context = &slope;
    return brush_dab(target->terrain, target->history, &dab, error);
}

bool reshaping_can_be_undone(const Heightmap *map, const UndoHistory *history)
{
    return heightmap_cells(map) * sizeof(float) <= history->budget - history->budget / 8;
}

bool reshaping_run(Heightmap *copy, Reshaping reshaping, ParallelFor *parallel, Progress *progress,
                   Error *error)
{
    if (reshaping.erosion > 0)
        return erosion_apply(copy, &(Erosion){reshaping.erosion, reshaping.sea, parallel, reshaping.method},
                             progress, error);
    FilledCells filled;
    return missing_cells_fill(copy, reshaping.method, &filled, error) &&
           (filled.holes + filled.surroundings > 0 || fail(error, "No cell is missing"));
}

bool reshaping_finish(const Heightmap *copy, Terrain *terrain, UndoHistory *history, Error *error)
{
    const CellRect all = {0, 0, copy->width, copy->height};
    undo_end_stroke(history);
    bool kept = true;
    if (reshaping_can_be_undone(&terrain->map, history))
        kept = undo_keep(history, &terrain->map, all, error);
    else
        undo_forget_all(history, &terrain->map);
    undo_end_stroke(history);
    if (!kept)
        return false;
    memcpy(terrain->map.samples, copy->samples, heightmap_cells(copy) * sizeof(float));
    terrain_refresh(terrain, all);
    return true;
}
