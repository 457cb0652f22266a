/* Maps between cells and the lattice of boxes, and finds the range of heights that the picture must fit. */
#include "land/lattice.h"

#include "base/maths.h"

typedef struct {
    int first, count;
    float low, high;
} BoxRange;

/* The boxes along one axis of the map, counted in the direction of `step`. */
static BoxRange box_range(Area area, Cell step, double box_cells)
{
    const bool backwards = step.x + step.y < 0;
    const double length = (step.x ? area.width : area.height) / box_cells;
    const double start = (step.x ? area.x : area.y) / box_cells + (backwards ? length : 0);
    const double edge = backwards ? ceil(start) : floor(start), low = fabs(start - edge);
    return (BoxRange){(int)edge - backwards, max_int((int)ceil(low + length - 1e-4), 1), (float)low,
                      (float)(low + length)};
}

Lattice lattice_of(const Camera *camera, int level)
{
    const double box_cells = 1 << level;
    Area area = camera->shown;
    /* The classic look draws whole boxes only, so it snaps the view to them. */
    if (camera->look == LOOK_CLASSIC)
        area = (Area){round(area.x / box_cells) * box_cells, round(area.y / box_cells) * box_cells,
                      ceil(area.width / box_cells) * box_cells, ceil(area.height / box_cells) * box_cells};

    const int turn = camera_nearest_turn(camera);
    const Cell column_step = turn_column_step(turn), row_step = turn_row_step(turn);
    const BoxRange columns = box_range(area, column_step, box_cells),
                   rows = box_range(area, row_step, box_cells);
    return (Lattice){
        .level = level,
        .columns = columns.count,
        .rows = rows.count,
        .first = column_step.x ? (Cell){columns.first, rows.first} : (Cell){rows.first, columns.first},
        .column_step = column_step,
        .row_step = row_step,
        .low = {{columns.low, rows.low}},
        .high = {{columns.high, rows.high}},
    };
}

Lattice lattice_part(const Lattice *lattice, CellRect boxes)
{
    Lattice part = *lattice;
    part.columns = boxes.x1 - boxes.x0;
    part.rows = boxes.y1 - boxes.y0;
    part.first.x += boxes.x0 * lattice->column_step.x + boxes.y0 * lattice->row_step.x;
    part.first.y += boxes.x0 * lattice->column_step.y + boxes.y0 * lattice->row_step.y;
    part.low = (vec2s){{lattice->low.x - (float)boxes.x0, lattice->low.y - (float)boxes.y0}};
    part.high = (vec2s){{lattice->high.x - (float)boxes.x0, lattice->high.y - (float)boxes.y0}};
    return part;
}

Cell lattice_cell(const Lattice *lattice, int column, int row)
{
    const int cells = 1 << lattice->level;
    return (Cell){(lattice->first.x + column * lattice->column_step.x + row * lattice->row_step.x) * cells,
                  (lattice->first.y + column * lattice->column_step.y + row * lattice->row_step.y) * cells};
}

vec2s lattice_from_map(const Lattice *lattice, double x, double y)
{
    const double dx = x / lattice_box_cells(lattice) - lattice->first.x - 0.5;
    const double dy = y / lattice_box_cells(lattice) - lattice->first.y - 0.5;
    return (vec2s){{(float)(dx * lattice->column_step.x + dy * lattice->column_step.y + 0.5),
                    (float)(dx * lattice->row_step.x + dy * lattice->row_step.y + 0.5)}};
}

bool lattice_holds(const Lattice *lattice, vec2s place)
{
    return place.x >= lattice->low.x && place.x < lattice->high.x && place.y >= lattice->low.y &&
           place.y < lattice->high.y;
}

vec2s lattice_to_map(const Lattice *lattice, vec2s movement)
{
    const Cell column = lattice->column_step, row = lattice->row_step;
    const float cells = lattice_box_cells(lattice);
    return (vec2s){{(movement.x * (float)column.x + movement.y * (float)row.x) * cells,
                    (movement.x * (float)column.y + movement.y * (float)row.y) * cells}};
}

vec2s lattice_box_shape(const Lattice *lattice, const Heightmap *map)
{
    const CellShape cell = heightmap_cell_shape(map);
    return lattice->column_step.x ? (vec2s){{cell.width, cell.length}} : (vec2s){{cell.length, cell.width}};
}

enum { SAMPLES_PER_SIDE = 64 };

/* The ground distance from the slab's far corner: along the columns plus along the rows. */
static float distance_from_far_corner(const Lattice *lattice, vec2s shape, vec2s place)
{
    return max_float(place.x - lattice->low.x, 0) * shape.x +
           max_float(place.y - lattice->low.y, 0) * shape.y;
}

/* The map tiles the plane. Returns the copy of `cell` nearest the view's middle, in columns and rows. */
static vec2s nearest_place(const Lattice *lattice, Area shown, const Heightmap *map, Cell cell)
{
    const double x = shown.x + shown.width / 2, y = shown.y + shown.height / 2;
    return lattice_from_map(lattice, x + remainder(cell.x + 0.5 - x, map->width),
                            y + remainder(cell.y + 0.5 - y, map->height));
}

Framing framing_of(const Terrain *terrain, const Camera *camera, float sea, float relief)
{
    int level = 0;
    while (fmax(camera->shown.width, camera->shown.height) > SAMPLES_PER_SIDE << level)
        level++;
    const Lattice lattice = lattice_of(camera, level);
    const vec2s shape = lattice_box_shape(&lattice, &terrain->map);
    /* The height that cancels, on screen, the drop from being one column or row nearer. */
    const float height_per_step = lattice_box_cells(&lattice) / (2 * DIORAMA_RISE * relief);
    const Survey *survey = &terrain->survey;
    const float deepest =
        survey->statistics.min < survey->low ? survey->low : -INFINITY; /* ignores outlying pits */

    Framing framing = {INFINITY, -INFINITY};
    for (int row = 0; row < lattice.rows; row++) {
        for (int column = 0; column < lattice.columns; column++) {
            const float height =
                terrain_surface_at(terrain, sea, level, lattice_cell(&lattice, column, row)).height;
            const float steps =
                distance_from_far_corner(&lattice, shape, (vec2s){{(float)column, (float)row}});
            framing.floor = min_float(framing.floor, max_float(height, deepest));
            framing.crest = max_float(framing.crest, height - steps * height_per_step);
        }
    }

    /* Coarse samples are means of many cells and miss a thin peak, so check the summit itself. */
    const Summit summit = terrain_summit(terrain);
    const vec2s place = nearest_place(&lattice, camera->shown, &terrain->map, summit.cell);
    if (level > 0 && summit.height > survey->high && lattice_holds(&lattice, place)) {
        const float height = terrain_surface_at(terrain, sea, 0, summit.cell).height;
        framing.crest = max_float(framing.crest, height - distance_from_far_corner(&lattice, shape, place) *
                                                              height_per_step);
    }
    return framing;
}

static float ease(float value, float goal, float share, float least_step)
{
    const float next = approach(value, goal, max_float(fabsf(goal - value) * share, least_step));
    return next == value ? goal : next; /* a step lost to rounding would never arrive */
}

Framing framing_ease(Framing framing, Framing goal, float least_step)
{
    /* The floor drops quickly, so that low ground is not cut off, and rises slowly. */
    return (Framing){ease(framing.floor, goal.floor, goal.floor < framing.floor ? 0.25F : 0.08F, least_step),
                     ease(framing.crest, goal.crest, 0.08F, least_step)};
}
