/* Writes journals, and reads back whatever is intact in them. */
#include "document/journal.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "platform/file.h"

#include <SDL_endian.h>
#include <string.h>

#define ASIDE_ENDING "-kept" JOURNAL_EXTENSION

enum {
    CORNER_BYTES = 4 * sizeof(int32_t),
    MAX_PATCH_BYTES = sizeof(JournalPatch) + sizeof(uint64_t),
    WINDOW_BYTES = 8 * JOURNAL_MAX_LINE,
};

_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN && offsetof(JournalPatch, heights) == CORNER_BYTES,
               "patches are stored as they lie in memory");

static size_t cells_in(CellRect area)
{
    return (size_t)(area.x1 - area.x0) * (size_t)(area.y1 - area.y0);
}

static size_t bytes_before_checksum(CellRect area)
{
    return CORNER_BYTES + cells_in(area) * sizeof(float);
}

static size_t patch_bytes(CellRect area)
{
    return bytes_before_checksum(area) + sizeof(uint64_t);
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

/* Writing */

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

void journal_add_patch(JournalEntries *entries, const Heightmap *map, CellRect area)
{
    JournalPatch patch = {.area = area};
    heightmap_read_area(map, area, patch.heights);
    const uint64_t checksum = checksum_of(&patch);
    add_bytes(entries, &patch, bytes_before_checksum(area));
    add_bytes(entries, &checksum, sizeof checksum);
}

/* Returns the length of the line. */
static size_t add_header(JournalEntries *entries, const JournalHeader *header)
{
    Text line = {0};
    journal_header_print(&line, header);
    const size_t length = line.length;
    add_bytes(entries, line.chars, length);
    text_free(&line);
    return length;
}

typedef struct {
    const JournalEntries *entries;
    size_t header_length; /* at their end */
} NewJournal;

static bool write_new(FILE *stream, const void *content, Error *error)
{
    const NewJournal *journal = content;
    const JournalEntries *entries = journal->entries;
    const uint8_t *header = entries->bytes + entries->size - journal->header_length;
    return (fwrite(header, journal->header_length, 1, stream) == 1 &&
            fwrite(entries->bytes, entries->size, 1, stream) == 1) ||
           fail_with_errno(error, "write");
}

bool journal_create(const char *path, const JournalHeader *header, JournalEntries *entries, Error *error)
{
    return file_write(path, FILE_REPLACE, write_new, &(NewJournal){entries, add_header(entries, header)},
                      error);
}

bool journal_append(const char *path, const JournalHeader *header, JournalEntries *entries, Error *error)
{
    add_header(entries, header);
    return file_append(path, entries->bytes, entries->size, error);
}

/* Reading */

static bool spans_a_tile(int first, int end)
{
    return first >= 0 && first % EDIT_TILE_SIDE == 0 && end > first && end <= HEIGHTMAP_MAX_SIDE &&
           end - first <= EDIT_TILE_SIDE;
}

typedef enum { PATCH_NONE, PATCH_DAMAGED, PATCH_GOOD } PatchState;

/* A damaged patch still has its area. */
static PatchState parse_patch(JournalPatch *patch, const uint8_t *bytes, size_t size)
{
    if (size < CORNER_BYTES)
        return PATCH_NONE;
    memcpy(&patch->area, bytes, CORNER_BYTES);
    const CellRect area = patch->area;
    if (!spans_a_tile(area.x0, area.x1) || !spans_a_tile(area.y0, area.y1))
        return PATCH_NONE;
    if (size < patch_bytes(area))
        return PATCH_DAMAGED;
    uint64_t checksum;
    memcpy(patch, bytes, bytes_before_checksum(area));
    memcpy(&checksum, bytes + bytes_before_checksum(area), sizeof checksum);
    return checksum == checksum_of(patch) ? PATCH_GOOD : PATCH_DAMAGED;
}

/* Walks through the file. Wherever neither a header nor a good patch starts, it moves on by one byte. */
typedef struct {
    Journal *journal;
    int64_t offset;
    int64_t next_start; /* the end of the last header or patch, good or damaged */
    bool has_header, ends_with_header, is_too_new;

    uint8_t window[WINDOW_BYTES];
    int64_t window_offset;
    size_t window_size;
    JournalPatch patch;
} Scan;

/* The bytes from the scan's offset on: enough for any header or patch, or all that are left. */
static const uint8_t *look_ahead(Scan *scan, size_t *size)
{
    const bool window_has_end = scan->offset > 0 && scan->window_size < WINDOW_BYTES;
    if (!window_has_end &&
        scan->offset + JOURNAL_MAX_LINE > scan->window_offset + (int64_t)scan->window_size) {
        scan->window_offset = scan->offset;
        scan->window_size = stream_read_at(scan->journal->stream, scan->offset, scan->window, WINDOW_BYTES);
    }
    const size_t passed = (size_t)(scan->offset - scan->window_offset);
    *size = scan->window_size - passed;
    return scan->window + passed;
}

/* take_header and take_patch return how many bytes they consumed, or 0. */
static size_t take_header(Scan *scan, const uint8_t *bytes, size_t size)
{
    const bool may_be_one = size > 2 && memcmp(bytes, "{\"", 2) == 0;
    const uint8_t *end = may_be_one ? memchr(bytes, '\n', SDL_min(size, JOURNAL_MAX_LINE)) : NULL;
    if (!end)
        return 0;
    const size_t length = (size_t)(end - bytes);
    const HeaderState state = journal_header_parse(&scan->journal->header, (const char *)bytes, length);
    scan->is_too_new |= state == HEADER_TOO_NEW;
    scan->has_header |= state == HEADER_GOOD;
    return state == HEADER_GOOD ? length + 1 : 0;
}

static size_t take_patch(Scan *scan, const uint8_t *bytes, size_t size)
{
    Journal *journal = scan->journal;
    const PatchState state = parse_patch(&scan->patch, bytes, size);
    /* In a damaged stretch, heights can look like a patch's corners. */
    if (state == PATCH_NONE || (state == PATCH_DAMAGED && scan->offset != scan->next_start))
        return 0;
    const CellRect area = scan->patch.area;
    journal->patches = reserve(journal->patches, &journal->capacity, journal->count + 1, sizeof(PatchPlace));
    journal->patches[journal->count++] = (PatchPlace){area, scan->offset, state == PATCH_GOOD};
    if (state == PATCH_GOOD)
        return patch_bytes(area);
    scan->next_start = scan->offset + (int64_t)patch_bytes(area);
    return 0;
}

/* Returns false at the end of the file. */
static bool scan_step(Scan *scan)
{
    size_t size;
    const uint8_t *bytes = look_ahead(scan, &size);
    if (size == 0)
        return false;
    const size_t header_bytes = take_header(scan, bytes, size);
    const size_t taken = header_bytes ? header_bytes : take_patch(scan, bytes, size);
    scan->ends_with_header = header_bytes > 0;
    /* A good entry that starts inside a damaged patch means that an unknown number of bytes are missing. */
    const bool in_damaged_patch = scan->offset < scan->next_start;
    scan->journal->has_gaps |= taken > 0 ? in_damaged_patch : !in_damaged_patch;
    scan->offset += taken > 0 ? (int64_t)taken : 1;
    if (taken > 0)
        scan->next_start = scan->offset;
    return true;
}

static int compare_offsets(const void *first, const void *second)
{
    const PatchPlace *a = first, *b = second;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

static int compare_tiles(const PatchPlace *a, const PatchPlace *b)
{
    return a->area.y0 != b->area.y0 ? a->area.y0 - b->area.y0 : a->area.x0 - b->area.x0;
}

static int compare_tiles_latest_first(const void *a, const void *b)
{
    return compare_tiles(a, b) ? compare_tiles(a, b) : compare_offsets(b, a);
}

/* A damaged patch that a good one replaced is no loss. */
static void keep_latest_good_patches(Journal *journal)
{
    if (journal->count == 0)
        return;
    PatchPlace *places = journal->patches;
    qsort(places, journal->count, sizeof *places, compare_tiles_latest_first);
    size_t kept = 0;
    PatchPlace previous = {0};
    for (size_t i = 0; i < journal->count; i++) {
        const PatchPlace place = places[i];
        if (!place.is_good && (i == 0 || compare_tiles(&previous, &place) != 0)) {
            journal->lost_count++;
            journal->lost = place.area;
        }
        if (place.is_good && (kept == 0 || compare_tiles(&places[kept - 1], &place) != 0))
            places[kept++] = place;
        previous = place;
    }
    journal->count = kept;
    qsort(places, kept, sizeof *places, compare_offsets);
}

/* A journal is called NAME-ID, after its map. */
static JournalHeader guess_header(const char *path)
{
    JournalHeader header = {.scale = 1, .white = NAN, .guessed = true};
    const char *name = path_name(path);
    const char *end =
        journal_is_set_aside(name) ? strchr(name, '\0') - strlen(ASIDE_ENDING) : path_extension(name);
    snprintf(header.map, sizeof header.map, "%.*s", (int)(end - name), name);
    char *id = strrchr(header.map, '-');
    if (id && id != header.map)
        *id = '\0';
    return header;
}

/* Patches have checksums and a version 1 header has none, so the patches are trusted over it. */
static void grow_to_fit_patches(JournalHeader *header, const Journal *journal)
{
    for (size_t i = 0; i < journal->count; i++) {
        header->size.width = max_int(header->size.width, journal->patches[i].area.x1);
        header->size.height = max_int(header->size.height, journal->patches[i].area.y1);
    }
}

static bool finish_scan(const Scan *scan, const char *path, Error *error)
{
    Journal *journal = scan->journal;
    keep_latest_good_patches(journal);
    if (!scan->has_header && scan->is_too_new)
        return fail(error, "needs a newer isoterra");
    if (!scan->has_header && journal->count == 0)
        return fail(error, "is not a recovery copy");
    if (!scan->has_header)
        journal->header = guess_header(path);
    journal->has_gaps |= journal->header.version != 1 && !scan->ends_with_header;
    grow_to_fit_patches(&journal->header, journal);
    return true;
}

static bool scan_file(Journal *journal, FILE *stream, const char *path, bool stops_at_header,
                      Progress *progress, Error *error)
{
    *journal = (Journal){.stream = stream};
    Scan *scan = allocate(1, sizeof *scan);
    scan->journal = journal;
    bool ok = true;
    while (ok && !(stops_at_header && scan->has_header) && scan_step(scan))
        ok = progress_report(progress, 0, 1, error);
    ok = ok && finish_scan(scan, path, error);
    free(scan);
    if (!ok)
        journal_free(journal);
    return ok;
}

bool journal_read(Journal *journal, FILE *stream, const char *path, Progress *progress, Error *error)
{
    return scan_file(journal, stream, path, false, progress, error);
}

void journal_free(Journal *journal)
{
    free(journal->patches);
    *journal = (Journal){0};
}

bool journal_read_header(JournalHeader *header, FILE *stream, const char *path, Error *error)
{
    Journal journal;
    if (!scan_file(&journal, stream, path, true, NULL, error))
        return false;
    *header = journal.header;
    journal_free(&journal);
    return true;
}

bool journal_read_patch(const Journal *journal, size_t index, JournalPatch *patch, Error *error)
{
    const PatchPlace *place = &journal->patches[index];
    uint8_t bytes[MAX_PATCH_BYTES];
    const size_t size = stream_read_at(journal->stream, place->offset, bytes, patch_bytes(place->area));
    return (parse_patch(patch, bytes, size) == PATCH_GOOD &&
            memcmp(&patch->area, &place->area, sizeof place->area) == 0) ||
           fail(error, "changed while it was being read");
}

bool journal_is_set_aside(const char *path)
{
    const size_t length = strlen(path), ending = strlen(ASIDE_ENDING);
    return length > ending && strcmp(path + length - ending, ASIDE_ENDING) == 0;
}

void journal_aside_path(char out[PATH_SIZE], const char *path)
{
    snprintf(out, PATH_SIZE, "%.*s" ASIDE_ENDING, (int)(path_extension(path) - path), path);
}
