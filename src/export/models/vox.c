/* MagicaVoxel's .vox: one model of solid columns, with the land's colours reduced to the format's 255. */
#include "base/maths.h"
#include "base/memory.h"
#include "export/models/model.h"
#include "platform/file.h"

enum { VOX_MAX_SIDE = 256, VOX_FLOOR = 3 /* voxels in the lowest column */ };

typedef struct {
    int height; /* in voxels, from 1 to VOX_MAX_SIDE */
    Rgba colour;
} VoxColumn;

typedef struct {
    Size size;
    VoxColumn *columns; /* row by row from the north */
    Rgba earth;         /* what the columns are made of, under their colour */
} Voxels;

enum { VOX_VERSION = 150, CHUNK_HEADER_BYTES = 12, PALETTE_SIZE = 256, EARTH_INDEX = 255, MAX_SHADES = 254 };

/* The colours that fall into one cube of the colour space. */
typedef struct {
    int cube, count, sums[3];
} Shade;

/* Index i + 1 in the file is entry i. */
typedef struct {
    Rgba entries[PALETTE_SIZE];
    uint8_t indices[VOX_MAX_SIDE * VOX_MAX_SIDE]; /* for each column */
} VoxPalette;

/* Merges the colours in each cube of that side. Returns false if too many shades are left. */
static bool reduce_colours(VoxPalette *palette, const Voxels *voxels, int side)
{
    Shade shades[MAX_SHADES] = {0};
    int count = 0;
    for (int i = 0; i < voxels->size.width * voxels->size.height; i++) {
        const Rgba colour = voxels->columns[i].colour;
        const int cube = (colour.r / side) << 16 | (colour.g / side) << 8 | colour.b / side;
        int found = 0;
        while (found < count && shades[found].cube != cube)
            found++;
        if (found == MAX_SHADES)
            return false;
        count = max_int(count, found + 1);
        const int *sums = shades[found].sums;
        shades[found] = (Shade){
            cube, shades[found].count + 1, {sums[0] + colour.r, sums[1] + colour.g, sums[2] + colour.b}};
        palette->indices[i] = (uint8_t)(found + 1);
    }
    for (int i = 0; i < count; i++) {
        const int *sums = shades[i].sums, members = shades[i].count;
        palette->entries[i] = (Rgba){(uint8_t)(sums[0] / members), (uint8_t)(sums[1] / members),
                                     (uint8_t)(sums[2] / members), UINT8_MAX};
    }
    return true;
}

/* How high a column is earth. It keeps its colour as far down as a neighbour exposes it, so only the outer
 * walls show earth. */
static int earth_height(const Voxels *voxels, int x, int y)
{
    const Size size = voxels->size;
    const VoxColumn *column = &voxels->columns[y * size.width + x];
    const int west = column[x > 0 ? -1 : 0].height, east = column[x + 1 < size.width ? 1 : 0].height;
    const int north = column[y > 0 ? -size.width : 0].height;
    const int south = column[y + 1 < size.height ? size.width : 0].height;
    return min_int(column->height - 1, min_int(min_int(west, east), min_int(north, south)));
}

static void begin_chunk(FILE *stream, const char *name, size_t bytes, size_t children_bytes)
{
    fputs(name, stream);
    write_u32(stream, bytes);
    write_u32(stream, children_bytes);
}

/* The file's y runs north. */
static void write_columns(FILE *stream, const Voxels *voxels, const VoxPalette *palette)
{
    for (int i = 0; i < voxels->size.width * voxels->size.height; i++) {
        const int x = i % voxels->size.width, y = i / voxels->size.width, earth = earth_height(voxels, x, y);
        uint8_t stack[VOX_MAX_SIDE][4];
        for (int z = 0; z < voxels->columns[i].height; z++) {
            stack[z][0] = (uint8_t)x;
            stack[z][1] = (uint8_t)(voxels->size.height - 1 - y);
            stack[z][2] = (uint8_t)z;
            stack[z][3] = z < earth ? EARTH_INDEX : palette->indices[i];
        }
        fwrite(stack, sizeof *stack, (size_t)voxels->columns[i].height, stream);
    }
}

static bool write_voxels(FILE *stream, const void *content, Error *error)
{
    (void)error;
    const Voxels *voxels = content;
    VoxPalette *palette = allocate(1, sizeof *palette);
    for (int side = 1; !reduce_colours(palette, voxels, side);)
        side++;
    palette->entries[EARTH_INDEX - 1] = voxels->earth;

    size_t count = 0;
    int tallest = 0;
    for (int i = 0; i < voxels->size.width * voxels->size.height; i++) {
        count += (size_t)voxels->columns[i].height;
        tallest = max_int(tallest, voxels->columns[i].height);
    }
    const size_t size_bytes = sizeof(uint32_t[3]), voxel_bytes = sizeof(uint32_t) * (1 + count);
    fputs("VOX ", stream);
    write_u32(stream, VOX_VERSION);
    begin_chunk(stream, "MAIN", 0,
                (size_t)3 * CHUNK_HEADER_BYTES + size_bytes + voxel_bytes + sizeof palette->entries);
    begin_chunk(stream, "SIZE", size_bytes, 0);
    write_u32(stream, (size_t)voxels->size.width);
    write_u32(stream, (size_t)voxels->size.height);
    write_u32(stream, (size_t)tallest);
    begin_chunk(stream, "XYZI", voxel_bytes, 0);
    write_u32(stream, count);
    write_columns(stream, voxels, palette);
    begin_chunk(stream, "RGBA", sizeof palette->entries, 0);
    fwrite(palette->entries, sizeof palette->entries, 1, stream);
    free(palette);
    return true;
}

/* `surface` is of the voxels' size. A model that would be too tall is lowered. */
static void stack_columns(const ExportJob *job, Voxels *voxels, const Heightmap *surface,
                          const Picture *colours, double voxel_metres)
{
    const Statistics heights = statistics_of(surface);
    const double wanted = job->scale.metres_per_unit / voxel_metres;
    const double rise = fmin(wanted, (VOX_MAX_SIDE - VOX_FLOOR) / ((double)heights.max - heights.min));
    if (rise < wanted)
        summary_add(job->summary, "lowered", "to %.0f%% of its height, to fit %d voxels", 100 * rise / wanted,
                    VOX_MAX_SIDE);
    job->summary->exaggeration *= rise / wanted;
    for (int y = 0; y < surface->height; y++) {
        const int row = (2 * y + 1) * colours->height / (2 * surface->height);
        for (int x = 0; x < surface->width; x++) {
            const int column = (2 * x + 1) * colours->width / (2 * surface->width);
            const size_t i = heightmap_index(surface, x, y);
            voxels->columns[i] =
                (VoxColumn){VOX_FLOOR + (int)lround(((double)surface->samples[i] - heights.min) * rise),
                            colours->pixels[row * colours->width + column]};
        }
    }
}

/* A voxel is a cell, unless cells are oblong or too many. */
static bool export_painted(const ExportJob *job, const TopView *top, Error *error)
{
    const Size cells = cell_rect_size(job->area);
    const double across = cells.width * job->scale.cell.width, down = cells.height * job->scale.cell.length;
    const double voxel_metres =
        fmax(fmin(job->scale.cell.width, job->scale.cell.length), fmax(across, down) / VOX_MAX_SIDE);
    const Size size = {max_int((int)lround(across / voxel_metres), 1),
                       max_int((int)lround(down / voxel_metres), 1)};
    Heightmap surface;
    if (!heightmap_init(&surface, size.width, size.height, error))
        return false;
    const Heightmap painted = {top->picture.width, top->picture.height, .samples = top->heights};
    const Resampling how = {resample_axis(painted.width, size.width),
                            resample_axis(painted.height, size.height)};
    resample(&surface, &painted, how, NULL);

    Voxels voxels = {size, allocate(heightmap_cells(&surface), sizeof(VoxColumn)), top->earth};
    stack_columns(job, &voxels, &surface, &top->picture, voxel_metres);
    const bool ok = file_write(job->path, FILE_REPLACE, write_voxels, &voxels, error);
    job->summary->size = size;
    summary_add(job->summary, "wrote", "%dx%d columns of voxels, from %dx%d cells", size.width, size.height,
                cells.width, cells.height);
    free(voxels.columns);
    heightmap_free(&surface);
    return ok || fail_within(error, job->path);
}

static bool export_vox(const ExportJob *job, Error *error)
{
    const TopRequest request = {&job->file->map,           job->look,     job->area, 2 * VOX_MAX_SIDE,
                                TOP_COLOURS | TOP_HEIGHTS, job->progress, 0};
    TopView top;
    const bool ok = top_view_paint(&top, &request, error) && export_painted(job, &top, error);
    top_view_free(&top);
    return ok;
}

const ModelFormat vox_format = {MODEL_COLOURS, export_vox};
