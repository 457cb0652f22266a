#include "formats/codecs/raw/raw_guess.h"

#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <math.h>

enum { MAX_ASPECT = 64, LISTED_SHAPES = 6 };

/* The commonest first: it wins a tie. */
static const NumberType usual_types[] = {NUMBER_U16, NUMBER_U8, NUMBER_F32};

static bool clearly_smoother(double roughness, double than)
{
    return roughness < than - fmin(0.4, 0.2 * than);
}

int64_t raw_square_side(int64_t cells)
{
    const int64_t side = llround(sqrt((double)cells));
    return side * side == cells ? side : 0;
}

/* 0 if the file is not a whole number of such samples, or not as many as the shape needs. */
static int64_t cell_count(const RawShape *shape, NumberType type, int64_t file_size)
{
    const int64_t size = (int64_t)number_size(type), cells = file_size / size;
    return cells * size == file_size && (!shape->width || shape->width * shape->height == cells) ? cells : 0;
}

/* Sets the probe to this type in its better byte order, and gives the roughness of a byte. */
static double try_type(RawProbe *probe, const RawShape *shape, NumberType type, int64_t cells)
{
    const int64_t width = shape->width ? shape->width : raw_square_side(cells);
    double along[2], both[2];
    probe->type = type;
    for (int big = 0; big < 2; big++) {
        probe->big_endian = big;
        along[big] = raw_probe_roughness(probe, 1);
        both[big] = along[big] + (width && width < cells ? raw_probe_roughness(probe, width) : 0);
    }
    /* The few steps of a blocky map can favour either order by chance, so the margin is wide. The rows may
     * show it alone, as `width` is only a guess. */
    const double margin = 0.8;
    const bool big_is_smoother =
        both[1] < margin * both[0] || (along[1] < margin * along[0] && both[1] < 0.95 * both[0]);
    probe->big_endian = shape->order == ORDER_GUESS ? big_is_smoother : shape->order == ORDER_BIG;
    return along[probe->big_endian] / (double)number_size(type);
}

static bool has_row_ends(const RawProbe *probe, int64_t width)
{
    return raw_probe_row_ends(probe, width) > raw_probe_roughness(probe, 1) + 1;
}

/* Rows of the true width end in a jump; or, if the map tiles, they match best with no shift. */
static bool rows_line_up(const RawProbe *probe, int64_t width, double roughness)
{
    return clearly_smoother(roughness, raw_probe_roughness(probe, width + width / 3)) &&
           (has_row_ends(probe, width) || (roughness < raw_probe_roughness(probe, width - 1) &&
                                           roughness < raw_probe_roughness(probe, width + 1)));
}

bool raw_is_engine_size(int64_t side)
{
    const int64_t even = side & ~(int64_t)1;
    return (even & (even - 1)) == 0;
}

/* Includes the rows of a usual square that has been cut off in the middle of one. */
static bool is_fair_shape(int64_t width, int64_t cells)
{
    const int64_t height = cells / width;
    const bool fits = width * height == cells || (width > height && raw_is_engine_size(width));
    return fits && width <= height * MAX_ASPECT && height <= width * MAX_ASPECT;
}

/* The square, unless another shape is clearly smoother; with no square, one that stands out; or 0. */
static int64_t find_width(const RawProbe *probe, int64_t cells)
{
    const int64_t side = raw_square_side(cells);
    int64_t best_width = 0;
    double best = INFINITY, rival = side ? raw_probe_roughness(probe, side) : INFINITY;
    for (int64_t width = 3; width <= HEIGHTMAP_MAX_SIDE && width <= cells / 3; width++) {
        if (width == side || !is_fair_shape(width, cells))
            continue;
        const double roughness = raw_probe_roughness(probe, width);
        /* A pattern that repeats along the rows of a square would pass for narrower rows. */
        if (roughness >= rival || !rows_line_up(probe, width, roughness) ||
            (width < side && !has_row_ends(probe, width)))
            continue;
        rival = fmin(rival, fmax(best, roughness));
        best_width = roughness < best ? width : best_width;
        best = fmin(best, roughness);
    }
    return best_width && clearly_smoother(best, rival) ? best_width : side;
}

static void list_shapes(Text *list, NumberType type, int64_t cells)
{
    int listed = 0;
    for (int64_t height = (int64_t)sqrt((double)cells); height > 0 && listed < LISTED_SHAPES; height--)
        if (cells % height == 0 && cells / height <= HEIGHTMAP_MAX_SIDE)
            text_append(list, "%s%" PRId64 "x%" PRId64,
                        listed++       ? ", "
                        : list->length ? "; "
                                       : "",
                        cells / height, height);
    if (listed)
        text_append(list, " as %s", number_name(type));
}

static bool refuse(const RawShape *shape, const NumberType *types, int count, int64_t file_size, Error *error)
{
    const int64_t needed =
        shape->width * shape->height * (int64_t)number_size(shape->type ? shape->type : NUMBER_U16);
    if (shape->width) {
        error_set(error,
                  "is %s, or is not %" PRId64 "x%" PRId64 ": %" PRId64 " bytes are not that many %s%s"
                  "samples",
                  file_size > needed ? "too long" : "cut off", shape->width, shape->height, file_size,
                  number_name(shape->type), shape->type ? " " : "");
        error->override_need = OVERRIDE_NEEDED;
        return fail_hint(error, "check --raw-size and --raw-type");
    }
    Text list = {0};
    for (int i = 0; i < count; i++)
        list_shapes(&list, types[i], cell_count(shape, types[i], file_size));
    error_set(error, "is cut off, or its shape is unclear. Its %" PRId64 " bytes fit %s%s", file_size,
              list.chars ? list.chars : "no map of its type", list.chars ? ", either way round" : "");
    text_free(&list);
    error->override_need = OVERRIDE_NEEDED;
    return fail_hint(error, "give --raw-size WxH, or put WxH in its name");
}

static bool try_shape(RawShape *shape, const RawProbe *probe, int64_t cells)
{
    const int64_t width = shape->width ? shape->width : find_width(probe, cells);
    if (!width || cells % width != 0)
        return false;
    const bool is_signed =
        probe->type == NUMBER_U16 && (shape->may_be_signed || !shape->type) && raw_probe_looks_signed(probe);
    *shape = (RawShape){.width = width,
                        .height = cells / width,
                        .type = is_signed ? NUMBER_I16 : probe->type,
                        .order = probe->big_endian ? ORDER_BIG : ORDER_LITTLE};
    return true;
}

/* What Unity exports. No 8-bit map is twice as wide as such a side. */
static bool is_engine_square(int64_t file_size)
{
    const int64_t side = file_size % 2 == 0 ? raw_square_side(file_size / 2) : 0;
    return side > 1 && side % 2 == 1 && raw_is_engine_size(side);
}

bool raw_guess(RawShape *shape, RawProbe *probe, int64_t file_size, Error *error)
{
    if (!shape->type && !shape->width && is_engine_square(file_size))
        shape->type = NUMBER_U16;
    const NumberType *types = shape->type ? &shape->type : usual_types;
    const int count = shape->type ? 1 : COUNT_OF(usual_types);
    double roughness[COUNT_OF(usual_types)], least = INFINITY;
    for (int i = 0; i < count; i++) {
        const int64_t cells = cell_count(shape, types[i], file_size);
        roughness[i] = cells ? try_type(probe, shape, types[i], cells) : INFINITY;
        /* Doubled bytes would make a smooth 8-bit map of twice the width. */
        if (cells && types[i] == NUMBER_U16 && raw_probe_bytes_doubled(probe))
            roughness[i] = 0;
        least = fmin(least, roughness[i]);
    }
    for (int i = 0; i < count; i++) {
        const int64_t cells = cell_count(shape, types[i], file_size);
        if (!cells || roughness[i] > 1.25 * least)
            continue;
        try_type(probe, shape, types[i], cells);
        if (try_shape(shape, probe, cells))
            return true;
    }
    return refuse(shape, types, count, file_size, error);
}
