/* NumPy's .npy: a line such as {'descr': '<f4', 'fortran_order': False, 'shape': (120, 160), }, then the
 * samples. */
#include "formats/map_format.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION_AT = 6, LENGTH_AT = 8, MAX_AXES = 8, MAX_CHANNELS = 4, MAX_HEADER_SIZE = 1024 };

static bool has_signature(const uint8_t head[HEAD_SIZE])
{
    return memcmp(head, "\x93NUMPY", VERSION_AT) == 0;
}

/* What follows the key's colon, or "". */
static const char *value_of(const char *header, const char *key)
{
    const char *found = strstr(header, key);
    const char *colon = found ? strchr(found, ':') : NULL;
    return colon ? colon + 1 + strspn(colon + 1, " ") : "";
}

static bool parse_type(RasterLayout *layout, const char *text, Error *error)
{
    char order, kind, bytes[3];
    if (sscanf(text, "%*1['\"]%c%c%2[0-9]", &order, &kind, bytes) == 3 && strchr("buif", kind)) {
        const NumberKind integer = kind == 'i' ? NUMBER_SIGNED : NUMBER_UNSIGNED;
        layout->type =
            number_type_of(kind == 'f' ? NUMBER_FLOATING : integer, 8 * (int)strtol(bytes, NULL, 10));
        layout->big_endian = order == '>';
    }
    return layout->type != NUMBER_UNKNOWN ||
           fail(error, "is a NumPy array, but not of plain integers or floats");
}

static bool parse_shape(RasterLayout *layout, const char *text, bool by_columns, Error *error)
{
    int64_t sides[MAX_AXES];
    int count = 0;
    for (char *end; count < MAX_AXES; text = end) {
        text += strspn(text, "(, L");
        sides[count] = strtoll(text, &end, 10);
        if (end == text)
            break;
        count++;
    }
    /* Batches of one, as in (1, 1, 512, 512), are common. */
    const int64_t *axes = sides;
    for (; count > 2 && axes[0] == 1; count--)
        axes++;
    const int64_t channels = count == 3 ? axes[2] : 1;
    if (count < 2 || count > 3 || channels < 1 || channels > (by_columns ? 1 : MAX_CHANNELS))
        return fail(error, "is a NumPy array, but not one grid of rows and columns");
    layout->width = axes[!by_columns];
    layout->height = axes[by_columns];
    layout->channels = (int)channels;
    layout->colour = channels >= 3;
    layout->alpha = channels == 4;
    layout->orientation = by_columns ? ORIENTATION_BY_COLUMNS : ORIENTATION_UPRIGHT;
    return true;
}

static bool read_npy(MapReader *reader, Error *error)
{
    uint8_t head[LENGTH_AT + 2];
    char header[MAX_HEADER_SIZE + 1] = "";
    if (!reader_bytes_at(reader, 0, head, sizeof head))
        return fail_cut_off(error);
    if (memcmp(head, "\x93NUMPY", VERSION_AT) != 0)
        return fail(error, "is not a heightmap: it does not start as a npy file does");
    const int start = LENGTH_AT + (head[VERSION_AT] == 1 ? 2 : 4),
              length = head[LENGTH_AT] | head[LENGTH_AT + 1] << 8;
    if (!reader_bytes_at(reader, start, header,
                         (size_t)(length < MAX_HEADER_SIZE ? length : MAX_HEADER_SIZE)))
        return fail_cut_off(error);
    RasterLayout layout = {0};
    return parse_type(&layout, value_of(header, "descr"), error) &&
           parse_shape(&layout, value_of(header, "shape"), value_of(header, "fortran_order")[0] == 'T',
                       error) &&
           reader_read_rows(reader, layout, start + length, error);
}

const MapFormat format_npy = {
    .name = "npy",
    .extensions = {{.name = ".npy"}},
    .has_signature = has_signature,
    .read = read_npy,
    .has_short_header = true,
};
