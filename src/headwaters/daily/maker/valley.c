#include "headwaters/daily/maker/valley.h"

#include "base/memory.h"

enum { MOST_COURSES = 3, LONGEST_COURSE = 9, TOP_TERRACE = 5, LEAST_LAND = 34, MOST_ROUGHNESS = 54 };

/* A pond, and the stream that leaves it. */
typedef struct {
    Cells pond, cells;
    int path[LONGEST_COURSE]; /* from the pond */
    int length;
} Course;

typedef struct {
    Plot *plot;
    Sketch *sketch;
    Random *random;
    Course courses[MOST_COURSES];
    int course_count;
} Drawing;

static bool one_in(Drawing *drawing, int chances)
{
    return random_below(drawing->random, chances) == 0;
}

/* None if there are none to choose from. */
static Cells pick(Drawing *drawing, Cells cells)
{
    return cells ? only(random_cell(cells, drawing->random)) : 0;
}

static Cells rows_before(int row)
{
    return row < SKETCH_SIDE ? only(row * SKETCH_SIDE) - 1 : ~(Cells)0;
}

/* Those that have one of `these` on one side and one of `those` opposite. */
static Cells cells_between(Cells these, Cells those)
{
    return (east_of(these) & west_of(those)) | (west_of(these) & east_of(those)) |
           (these << SKETCH_SIDE & those >> SKETCH_SIDE) | (these >> SKETCH_SIDE & those << SKETCH_SIDE);
}

/* Bites a bay out of each corner, and sometimes out of a side. */
static void draw_outline(Drawing *drawing)
{
    static const int corners[] = {0, SKETCH_SIDE - 1, SKETCH_CELLS - SKETCH_SIDE, SKETCH_CELLS - 1};
    Cells sea = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Cells bay = only(corners[i]);
        for (int left = random_below(drawing->random, 5); left > 0; left--)
            bay |= pick(drawing, cells_beside(bay) & ~bay & shore_of(~sea));
        sea |= bay;
    }
    if (one_in(drawing, 2))
        sea |= cells_near(pick(drawing, (SOUTH_ROW | EAST_COLUMN | WEST_COLUMN) & ~sea), 1) &
               shore_of(~(Cells)0);
    drawing->sketch->land = without_spits(~sea, 0);
}

/* Each terrace ends along a line that slants across the island, in runs of two or three cells. */
static void lay_terraces(Drawing *drawing)
{
    Random *random = drawing->random;
    memset(drawing->sketch->heights.at, TOP_TERRACE, SKETCH_CELLS);
    const int slant = one_in(drawing, 4) ? 1 : -1;
    for (int first_row = 3 + random_below(random, 3) - slant; first_row < SKETCH_SIDE + 1;
         first_row += 3 + random_below(random, 2)) {
        for (int x = 0, row = first_row, run = 2 + random_below(random, 3); x < SKETCH_SIDE; x++) {
            FOR_CELLS (cell, WEST_COLUMN << x & ~rows_before(max_int(row, 0)))
                drawing->sketch->heights.at[cell]--;
            if (--run == 0) {
                row += slant;
                run = 2 + random_below(random, 2);
            }
        }
    }
}

static Cells choose_pond(Drawing *drawing, Cells room)
{
    static const Cells shapes[] = {0x1, 0x1, 0x3, 0x3, 0x101, 0x7, 0x303, 0x303, 0x103, 0x307};
    const Cells shape = shapes[random_below(drawing->random, COUNT_OF(shapes))];
    Cells corners = room & rows_before(drawing->course_count == 0 ? 3 : 6);
    FOR_CELLS (offset, shape)
        corners &= room >> offset;
    return corners ? shape << random_cell(corners, drawing->random) : 0;
}

/* Wanders forwards or sideways as far as the shore. With `may_join`, it may end beside another course. */
static bool route_stream(Drawing *drawing, Course *course, bool may_join)
{
    const Sketch *sketch = drawing->sketch;
    const Cells others = cells_beside(sketch->bed), shore = shore_of(sketch->land);
    const Cells room = sketch->land & ~sketch->bed & ~(may_join ? 0 : others) & ~(shore & rows_before(4));
    for (Cells head = course->pond; course->length < LONGEST_COURSE;) {
        const Cells ahead = head << SKETCH_SIDE | east_of(head) | west_of(head);
        head = pick(drawing, ahead & room & ~course->cells & ~cells_beside(course->cells & ~head));
        if (!head)
            return false;
        course->cells |= head;
        course->path[course->length++] = cells_first(head);
        if (head & (shore | others))
            return true;
    }
    return false;
}

static int lowest_of(const Sketch *sketch, Cells cells)
{
    int lowest = SKETCH_LEVELS;
    FOR_CELLS (cell, cells)
        lowest = min_int(lowest, sketch->heights.at[cell]);
    return lowest;
}

static void set_heights(Sketch *sketch, Cells cells, int height)
{
    FOR_CELLS (cell, cells)
        sketch->heights.at[cell] = (uint8_t)max_int(height, 0);
}

/* The bed never climbs. It lies one or two blocks below its own terrace, and always below its banks. A pond
 * may be a block deeper than its outlet. */
static void carve(Drawing *drawing, const Course *course)
{
    Sketch *sketch = drawing->sketch;
    const Cells banks = sketch->land & ~sketch->bed;
    const int depth = one_in(drawing, 3) ? 1 : 2;
    int level = SKETCH_LEVELS;
    for (int i = -1; i < course->length; i++) {
        const Cells stretch = i < 0 ? course->pond : only(course->path[i]);
        level = min_int(level, lowest_of(sketch, stretch) - depth);
        level = min_int(level, lowest_of(sketch, cells_beside(stretch) & banks) - 1);
        set_heights(sketch, stretch,
                    level - (i < 0 && depth == 1 && course->length > 0 && !one_in(drawing, 3)));
    }
}

/* The first has a way to the sea, but others may be closed hollows or tributaries. */
static bool add_course(Drawing *drawing)
{
    Sketch *sketch = drawing->sketch;
    const bool is_first = drawing->course_count == 0;
    Course course = {
        .pond = choose_pond(drawing, sketch->land & ~shore_of(sketch->land) & ~cells_near(sketch->bed, 1))};
    course.cells = course.pond;
    const bool is_closed = !is_first && one_in(drawing, 5);
    if (!course.pond || (!is_closed && !route_stream(drawing, &course, !is_first && one_in(drawing, 5))))
        return false;
    if (is_first ? course.length < 3 : !(course.cells & cells_near(sketch->bed, 2)))
        return false;
    sketch->bed |= course.cells;
    carve(drawing, &course);
    drawing->courses[drawing->course_count++] = course;
    return true;
}

/* Keeps the banks, a few lobes of broader ground, and whatever those enclose. */
static void trim_land(Drawing *drawing, int lobes)
{
    Sketch *sketch = drawing->sketch;
    Cells kept = cells_round(sketch->bed);
    for (; lobes > 0; lobes--)
        kept |= cells_round(pick(drawing, sketch->land & cells_beside(kept) & ~kept));
    const Cells sea = cells_flood(shore_of(~(Cells)0), ~(kept & sketch->land));
    sketch->land = without_spits(~sea, cells_near(sketch->bed, 1));
    sketch->sea = ~sketch->land;
}

/* The cells of wall that have a different course on each side. */
static Cells party_walls(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    Cells walls = 0;
    for (int i = 0; i < drawing->course_count; i++)
        walls |= cells_between(drawing->courses[i].cells, sketch->bed & ~drawing->courses[i].cells);
    return walls & ~sketch->bed & ~shore_of(sketch->land);
}

static Cells free_cells(const Drawing *drawing)
{
    return drawing->sketch->land & ~cells_near(drawing->sketch->others, 1);
}

static Cells place(Drawing *drawing, Cells choices)
{
    const Cells cell = pick(drawing, choices & free_cells(drawing));
    drawing->sketch->others |= cell;
    return cell;
}

/* One is in the last course's pond. The other is in another course, and may be its spring. */
static bool sink_wells(Drawing *drawing)
{
    Plot *plot = drawing->plot;
    const Course *last = &drawing->courses[drawing->course_count - 1];
    const Cells first = place(drawing, last->cells & ~shore_of(plot->sketch.land));
    const Cells elsewhere =
        plot->sketch.bed & ~last->cells & ~cells_near(first, 2) & ~shore_of(plot->sketch.land);
    const Cells other =
        one_in(drawing, 3) ? pick(drawing, elsewhere & plot_springs(plot)) : place(drawing, elsewhere);
    plot->wells = first | other;
    return first && other;
}

/* Lowers a cell of wall to `above` the highest bed beside it, and makes it part of the bed. */
static void breach(Sketch *sketch, Cells wall, int above)
{
    int highest = 0;
    FOR_CELLS (cell, cells_beside(wall) & sketch->bed)
        highest = max_int(highest, sketch->heights.at[cell]);
    set_heights(sketch, wall, highest + above);
    sketch->bed |= wall;
}

/* The wheel and the gate each stand in a stream between its banks, or in a breach between two courses. */
static bool build_mill(Drawing *drawing)
{
    Plot *plot = drawing->plot;
    Sketch *sketch = drawing->sketch;
    const Cells banks = sketch->land & ~sketch->bed, walls = party_walls(drawing);
    const Cells narrows = sketch->bed & cells_between(banks, banks) & cells_between(sketch->bed, ~banks);
    plot->gate = place(drawing, one_in(drawing, 3) ? narrows : walls);
    plot->wheel = place(drawing, one_in(drawing, 3) ? walls : narrows);
    if (!plot->gate || !plot->wheel)
        return false;
    if (plot->wheel & walls)
        breach(sketch, plot->wheel, 1);
    if (plot->gate & walls)
        breach(sketch, plot->gate, 0);
    plot->starts_shut = one_in(drawing, 2);
    if (plot->starts_shut)
        sketch->heights.at[cells_first(plot->gate)] += GATE_BLOCKS;
    return true;
}

/* A low place in a wall is a cheap way across, and so a temptation. */
static void wear_walls(Drawing *drawing)
{
    Sketch *sketch = drawing->sketch;
    const Cells bed = sketch->bed;
    for (int left = random_below(drawing->random, 3); left > 0; left--)
        breach(sketch, pick(drawing, party_walls(drawing) & ~cells_beside(sketch->bed & ~bed)), 1);
    sketch->bed = bed;
}

static bool has_high_wall(const Sketch *sketch)
{
    FOR_CELLS (cell, sketch->land)
        FOR_CELLS (front, (east_of(only(cell)) | only(cell) << SKETCH_SIDE) & sketch->land)
            if (sketch->heights.at[front] > sketch->heights.at[cell] + 2)
                return true;
    return false;
}

/* The water must start in its bed, with the gate steady. */
static bool starts_tidy(const Plot *plot)
{
    const Contours contours = contours_of(&plot->sketch);
    Spill touched;
    const Flow flow = plot_flow(plot, &contours, &touched);
    return !flow.in_doubt && !flow.flaps && !(touched.wet & ~plot->sketch.bed);
}

static bool is_presentable(const Plot *plot)
{
    return sketch_roughness(&plot->sketch) <= MOST_ROUGHNESS && !has_high_wall(&plot->sketch) &&
           starts_tidy(plot);
}

bool valley_draw(Plot *plot, const Flavour *flavour, Random *random)
{
    *plot = (Plot){.carries = flavour->features & WITH_BARROW};
    Sketch *sketch = &plot->sketch;
    Drawing drawing = {plot, sketch, random, .course_count = 0};
    draw_outline(&drawing);
    lay_terraces(&drawing);
    const bool is_busy = flavour->features & WITH_INKS && flavour->features & WITH_WELLS;
    const int courses = is_busy || one_in(&drawing, 2) ? 3 : 2;
    for (int tries = 4 * courses; drawing.course_count < courses; tries--)
        if (!add_course(&drawing) && tries <= 0)
            return false;
    trim_land(&drawing, flavour->lobes);

    sketch->spring = cells_first(place(&drawing, drawing.courses[0].pond));
    if (flavour->features & WITH_INKS) {
        plot->yellow = place(&drawing, drawing.courses[1].pond);
        if (!plot->yellow)
            return false;
    }
    if ((flavour->features & WITH_WELLS && !sink_wells(&drawing)) ||
        (flavour->features & WITH_MILL && !build_mill(&drawing)))
        return false;
    wear_walls(&drawing);
    if (plot->yellow && one_in(&drawing, 2)) {
        const Cells blue = only(sketch->spring);
        sketch->spring = cells_first(plot->yellow);
        plot->yellow = blue;
    }
    return cells_count(sketch->land) >= LEAST_LAND && is_presentable(plot);
}

/* A cell by the water takes the height of a neighbour, or moves a block towards it, or rock moves. */
bool valley_vary(Plot *plot, Random *random)
{
    Sketch *sketch = &plot->sketch;
    const Cells waterside = cells_near(sketch->bed, 1) & sketch->land;
    if (waterside & sketch->rock && random_below(random, 3) == 0) {
        const int centre = random_cell(waterside & sketch->rock, random);
        sketch->rock &= ~cells_near(only(centre), random_below(random, 2));
        return true;
    }
    const int cell = random_cell(waterside & ~plot->gate, random);
    const Cells beside = cells_beside(only(cell)) & sketch->land & ~plot->gate;
    const int other = beside ? random_cell(beside, random) : cell;
    const int rise = sketch->heights.at[other] - sketch->heights.at[cell];
    const bool copies = random_below(random, 2) && !cells_have(sketch->others, cell);
    set_heights(sketch, only(cell), sketch->heights.at[cell] + (copies ? rise : clamp_int(rise, -1, 1)));
    if (copies)
        sketch->bed = cells_have(sketch->bed, other) ? sketch->bed | only(cell) : sketch->bed & ~only(cell);
    return rise != 0 && is_presentable(plot);
}

void valley_add_crag(Plot *plot, Random *random)
{
    Sketch *sketch = &plot->sketch;
    const Cells walls = cells_between(sketch->bed, sketch->bed) & ~sketch->bed;
    const Cells room = sketch_workable(sketch) & ~walls ? sketch_workable(sketch) & ~walls : walls;
    const Cells seeds =
        room & (random_below(random, 2) ? cells_beside(sketch->rock) : shore_of(sketch->land));
    Cells crag = only(random_cell(seeds ? seeds : room, random));
    for (int left = 2; left > 0 && cells_beside(crag) & room & ~crag; left--)
        crag |= only(random_cell(cells_beside(crag) & room & ~crag, random));
    sketch->rock |= crag;
}
