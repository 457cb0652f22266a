#include "storage/journal.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

#include <SDL_endian.h>
#include <cJSON.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MAX_HEADER_BYTES = 8 * PATH_SIZE, CORNER_WORDS = 4 };

_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "patches are stored as they lie in memory");

void journal_entries_free(JournalEntries *entries)
{
    free(entries->bytes);
    *entries = (JournalEntries){0};
}

static void add_bytes(JournalEntries *entries, const void *bytes, size_t size)
{
    entries->bytes = reserve(entries->bytes, &entries->capacity, entries->size + size, 1);
    memcpy(entries->bytes + entries->size, bytes, size);
    entries->size += size;
}

void journal_add_header(JournalEntries *entries, const JournalHeader *header)
{
    char stamp[17];
    snprintf(stamp, sizeof stamp, "%016" PRIx64, header->stamp);
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", JOURNAL_VERSION);
    cJSON_AddStringToObject(root, "map", header->map);
    cJSON_AddStringToObject(root, "options", header->options);
    cJSON_AddBoolToObject(root, "prepared", header->prepared);
    cJSON_AddStringToObject(root, "stamp", stamp);
    cJSON_AddNumberToObject(root, "width", header->size.width);
    cJSON_AddNumberToObject(root, "height", header->size.height);
    cJSON_AddNumberToObject(root, "scale", header->scale);
    cJSON_AddNumberToObject(root, "offset", header->offset);
    cJSON_AddStringToObject(root, "began", header->began);
    char *line = cJSON_PrintUnformatted(root);
    add_bytes(entries, line, strlen(line));
    add_bytes(entries, "\n", 1);
    cJSON_free(line);
    cJSON_Delete(root);
}

static size_t cells_in(CellRect area)
{
    return (size_t)(area.x1 - area.x0) * (size_t)(area.y1 - area.y0);
}

static uint64_t checksum_of(const JournalPatch *patch)
{
    const CellRect area = patch->area;
    uint64_t sum = hash_mix(hash_cell(area.x0, area.y0)) + hash_cell(area.x1, area.y1);
    for (size_t i = 0; i < cells_in(area); i++) {
        uint32_t bits;
        memcpy(&bits, &patch->heights[i], sizeof bits);
        sum = hash_mix(sum + bits);
    }
    return sum;
}

void journal_add_patch(JournalEntries *entries, const Heightmap *map, CellRect area)
{
    JournalPatch patch = {.area = area};
    const size_t width = (size_t)(area.x1 - area.x0);
    for (int y = area.y0; y < area.y1; y++)
        memcpy(patch.heights + (size_t)(y - area.y0) * width, map->samples + heightmap_index(map, area.x0, y),
               width * sizeof(float));
    const int32_t corners[CORNER_WORDS] = {area.x0, area.y0, area.x1, area.y1};
    const uint64_t checksum = checksum_of(&patch);
    add_bytes(entries, corners, sizeof corners);
    add_bytes(entries, patch.heights, cells_in(area) * sizeof(float));
    add_bytes(entries, &checksum, sizeof checksum);
}

static bool write_entries(FILE *stream, const void *content, Error *error)
{
    const JournalEntries *entries = content;
    return fwrite(entries->bytes, 1, entries->size, stream) == entries->size ||
           fail_with_errno(error, "write");
}

bool journal_create(const char *path, const JournalEntries *entries, Error *error)
{
    return file_write(path, FILE_REPLACE, write_entries, entries, error);
}

static double number_of(const cJSON *root, const char *name)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root, name));
}

static void copy_member(char *out, size_t size, const cJSON *root, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, name));
    snprintf(out, size, "%s", text ? text : "");
}

static bool is_side(double cells)
{
    return cells >= 1 && cells <= HEIGHTMAP_MAX_SIDE;
}

static bool parse_header(const cJSON *root, JournalHeader *header, Error *error)
{
    if (number_of(root, "version") > JOURNAL_VERSION)
        return fail(error, "needs a newer isoterra");
    char stamp[17];
    copy_member(header->map, sizeof header->map, root, "map");
    copy_member(header->options, sizeof header->options, root, "options");
    copy_member(header->began, sizeof header->began, root, "began");
    copy_member(stamp, sizeof stamp, root, "stamp");
    header->stamp = strtoull(stamp, NULL, 16);
    header->prepared = cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(root, "prepared"));
    header->scale = number_of(root, "scale");
    header->offset = number_of(root, "offset");
    const double width = number_of(root, "width"), height = number_of(root, "height");
    if (number_of(root, "version") != JOURNAL_VERSION || !*header->map || !is_side(width) ||
        !is_side(height) || !isfinite(header->scale + header->offset) ||
        path_has_extension(header->map, JOURNAL_EXTENSION))
        return fail(error, "is not a recovery copy");
    header->size = (Size){(int)width, (int)height};
    return true;
}

bool journal_read_header(FILE *stream, JournalHeader *header, Error *error)
{
    char line[MAX_HEADER_BYTES];
    cJSON *root = fgets(line, sizeof line, stream) ? cJSON_Parse(line) : NULL;
    const bool ok = parse_header(root, header, error);
    cJSON_Delete(root);
    return ok;
}

static bool spans_a_tile(int32_t first, int32_t end, int size)
{
    return first >= 0 && first < size && first % EDIT_TILE_SIDE == 0 &&
           end == min_int(first + EDIT_TILE_SIDE, size);
}

bool journal_read_patch(FILE *stream, const JournalHeader *header, JournalPatch *patch)
{
    int32_t corners[CORNER_WORDS];
    if (fread(corners, sizeof corners, 1, stream) != 1 ||
        !spans_a_tile(corners[0], corners[2], header->size.width) ||
        !spans_a_tile(corners[1], corners[3], header->size.height))
        return false;
    patch->area = (CellRect){corners[0], corners[1], corners[2], corners[3]};
    uint64_t checksum;
    return fread(patch->heights, cells_in(patch->area) * sizeof(float), 1, stream) == 1 &&
           fread(&checksum, sizeof checksum, 1, stream) == 1 && checksum == checksum_of(patch);
}
