/* Draws boxes and their props. A pixel has several samples, each in a thin column of its own, and each notes
 * only which face it sees and at what depth. Then every face in the pixel is shaded once. */
#include "base/memory.h"
#include "photo/drawing.h"

enum { SAMPLES = 8, DRAFT_SAMPLES = 2, SAMPLE_LEAP = 3 };

/* A face's number is 0 for none. Its low bits are the face or plane, and the rest count from 1 through the
 * boxes and then the solids. */
enum { FACE_BITS = 3 };

typedef struct {
    uint32_t face;
    float depth;
} Sighting;

typedef struct {
    const Sitting *sitting;
    int top, rows;
    Sighting *sightings; /* for each of the band's rows */
    float x, drop;       /* its samples are this far across the picture, and down each pixel */
    int painted;         /* the rows from this one down are done */
} Column;

static uint32_t face_number(size_t owner, int face)
{
    return (uint32_t)(owner + 1) << FACE_BITS | (uint32_t)face;
}

/* The first row whose sample is below `y`, within the band. */
static int row_below(const Column *column, float y)
{
    return (int)clamp_float(y - column->drop + 1, (float)column->top, (float)(column->top + column->rows));
}

/* Gives the rows up to `y` to a face whose depth is `depth` + `slope` * lens_up. */
static void paint_up_to(Column *column, float y, uint32_t face, float depth, float slope)
{
    const Lens *lens = &column->sitting->lens;
    const int end = row_below(column, y);
    const float first_y = lens->centre.y - column->drop, per_row = slope / lens->scale;
    for (int row = end; row < column->painted; row++)
        column->sightings[row - column->top] = (Sighting){face, depth + per_row * (first_y - (float)row)};
    column->painted = min_int(column->painted, end);
}

static void sight_boxes(Column *column)
{
    const Lens *lens = &column->sitting->lens;
    const Lightmap *ground = &column->sitting->land->ground;
    const Crossing crossing = lens_crossing(lens, column->sitting->land, column->x);
    if (crossing.enters < crossing.leaves) {
        const vec2s start = lens_place(lens, column->x, crossing.enters);
        const int first = (int)lightmap_nearest(ground, lightmap_locate(ground, start.x, start.y));
        Walk walk =
            walk_from(ground, (Cell){first % ground->width, first / ground->width}, start, lens->forward);
        float ahead = crossing.enters;
        paint_up_to(column, lens_row(lens, ahead, 0), 0, INFINITY, 0);
        for (Side face = crossing.side; lightmap_holds(ground, walk.cell.x, walk.cell.y);
             face = walk_on(&walk)) {
            const size_t box = lightmap_index(ground, walk.cell.x, walk.cell.y);
            const float z = ground->z[box];
            paint_up_to(column, lens_row(lens, ahead, z), face_number(box, (int)face), ahead / lens->cosine,
                        -lens->sine / lens->cosine);
            ahead = crossing.enters + walk_exit(&walk);
            paint_up_to(column, lens_row(lens, ahead, z), face_number(box, FACE_TOP), -z / lens->sine,
                        lens->cosine / lens->sine);
        }
    }
    paint_up_to(column, -1, 0, INFINITY, 0);
}

/* A solid that reaches into the strip. */
typedef struct {
    SeenSolid seen;
    size_t owner;
} Nearby;

static void sight_solid(const Column *column, const Nearby *solid)
{
    const SeenSolid *seen = &solid->seen;
    if (column->x < seen->low.x || column->x > seen->high.x)
        return;
    for (int row = row_below(column, seen->low.y), end = row_below(column, seen->high.y); row < end; row++) {
        int plane = 0;
        const float depth = seen_solid_depth(seen, column->x, (float)row + column->drop, &plane);
        Sighting *sighting = &column->sightings[row - column->top];
        if (depth < sighting->depth)
            *sighting = (Sighting){face_number(solid->owner, plane), depth};
    }
}

static Nearby *solids_near(const Sitting *sitting, const Strip *strip, size_t *count)
{
    const Miniature *land = sitting->land;
    Nearby *nearby = NULL;
    size_t capacity = 0;
    const float middle = (float)strip->left + (float)strip->columns / 2;
    for (size_t i = 0; i < land->solid_count; i++) {
        const Solid *solid = &land->solids[i];
        const float reach =
            (solid->high.x - solid->low.x + solid->high.y - solid->low.y) * sitting->lens.scale;
        if (fabsf(lens_project(&sitting->lens, solid->low).x - middle) > reach + STRIP_COLUMNS)
            continue;
        nearby = reserve(nearby, &capacity, *count + 1, sizeof *nearby);
        nearby[(*count)++] =
            (Nearby){lens_see_solid(&sitting->lens, solid), lightmap_texels(&land->ground) + i};
    }
    return nearby;
}

static Linear shade_face(const Sitting *sitting, uint32_t number, vec3s point)
{
    const Miniature *land = sitting->land;
    const int owner = (int)(number >> FACE_BITS) - 1, face = (int)(number & ((1 << FACE_BITS) - 1));
    const int boxes = (int)lightmap_texels(&land->ground);
    if (owner >= boxes)
        return solid_face_at(sitting, &land->solids[owner - boxes], face, point);
    return box_face_at(sitting, (Cell){owner % land->ground.width, owner / land->ground.width}, face, point);
}

/* Each face is shaded at the mean of its samples, which lies on it. */
static Linear shade_pixel(const Column *columns, int samples, int row)
{
    const Sitting *sitting = columns->sitting;
    Linear sum = {0};
    unsigned done = 0;
    for (int first = 0; first < samples; first++) {
        const uint32_t face = columns[first].sightings[row].face;
        if (face == 0 || done >> first & 1)
            continue;
        Linear mean = {0};
        for (int i = first; i < samples; i++) {
            if (columns[i].sightings[row].face == face) {
                mean += (Linear){columns[i].x, columns[i].drop, columns[i].sightings[row].depth, 1};
                done |= 1U << i;
            }
        }
        const float count = mean[3];
        mean /= count;
        const vec3s point =
            lens_point(&sitting->lens, mean[0], (float)(columns->top + row) + mean[1], mean[2]);
        sum += linear_with(shade_face(sitting, face, point), 1) * count;
        if (done == (1U << samples) - 1)
            break;
    }
    return sum / (float)samples;
}

void draw_box_strip(const Sitting *sitting, const Strip *strip)
{
    const int samples = sitting->draft ? DRAFT_SAMPLES : SAMPLES;
    size_t solid_count = 0;
    Nearby *solids = solids_near(sitting, strip, &solid_count);
    Sighting *sightings = allocate((size_t)samples * (size_t)strip->rows, sizeof *sightings);
    for (int x = 0; x < strip->columns; x++) {
        Column columns[SAMPLES];
        for (int i = 0; i < samples; i++) {
            columns[i] = (Column){.sitting = sitting,
                                  .top = strip->top,
                                  .rows = strip->rows,
                                  .sightings = sightings + (ptrdiff_t)i * strip->rows,
                                  .x = (float)(strip->left + x) + ((float)i + 0.5F) / (float)samples,
                                  .drop = ((float)((i * SAMPLE_LEAP + 1) % samples) + 0.5F) / (float)samples,
                                  .painted = strip->top + strip->rows};
            sight_boxes(&columns[i]);
            for (size_t solid = 0; solid < solid_count; solid++)
                sight_solid(&columns[i], &solids[solid]);
        }
        for (int row = 0; row < strip->rows; row++)
            strip_column(strip, x)[row] = shade_pixel(columns, samples, row);
    }
    free(sightings);
    free(solids);
}
