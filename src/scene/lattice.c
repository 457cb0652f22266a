#include "scene/lattice.h"

#include "base/maths.h"

typedef struct {
    int first, count;
    float low, high;
} Stretch;

/* The boxes along one axis of the map, counted in the direction of `step`. */
static Stretch stretch_of(Area area, Cell step, double box_cells)
{
    const bool backwards = step.x + step.y < 0;
    const double length = (step.x ? area.width : area.height) / box_cells;
    const double start = (step.x ? area.x : area.y) / box_cells + (backwards ? length : 0);
    const double edge = backwards ? ceil(start) : floor(start), low = fabs(start - edge);
    return (Stretch){(int)edge - backwards, max_int((int)ceil(low + length - 1e-4), 1), (float)low,
                     (float)(low + length)};
}

Lattice lattice_of(const Camera *camera, int level)
{
    const double box_cells = 1 << level;
    Area area = camera->shown;
    /* The classic look has whole boxes only: its heights jump from box to box. */
    if (camera->look == LOOK_CLASSIC)
        area = (Area){round(area.x / box_cells) * box_cells, round(area.y / box_cells) * box_cells,
                      ceil(area.width / box_cells) * box_cells, ceil(area.height / box_cells) * box_cells};

    const int turn = camera_shown_turn(camera);
    const Cell column_step = turn_column_step(turn), row_step = turn_row_step(turn);
    const Stretch columns = stretch_of(area, column_step, box_cells),
                  rows = stretch_of(area, row_step, box_cells);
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

Cell lattice_cell(const Lattice *lattice, int column, int row)
{
    const int cells = 1 << lattice->level;
    return (Cell){(lattice->first.x + column * lattice->column_step.x + row * lattice->row_step.x) * cells,
                  (lattice->first.y + column * lattice->column_step.y + row * lattice->row_step.y) * cells};
}

vec2s lattice_place(const Lattice *lattice, double x, double y)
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
