#include "app/recorded_files.h"

#include "base/memory.h"
#include "formats/map_format.h"
#include "headwaters/level_file.h"

#include <string.h>

enum { MOST_FOLDERS_UP = 2, MOST_NAMES = 4, MOST_RAW_ASPECT = 16 };

/* Whether the file at `path` is the one that was recorded. */
typedef bool FileTrial(void *data, const char *path, Error *error);

/* The last `count` names in a path from any system, with slashes between them. False if it has fewer. */
static bool path_tail(char tail[PATH_SIZE], const char *path, int count)
{
    const char *start = path + strlen(path);
    while (start > path && (!strchr("/\\", start[-1]) || --count > 0))
        start--;
    snprintf(tail, PATH_SIZE, "%s", start);
    for (char *backslash = tail; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    return count <= 1;
}

/* Folders that are moved together keep the ends of their paths, so those are tried from the recording's
 * folder and the ones above it. The error is that of the first file that exists, or else that there is none.
 */
static bool search(const char *recorded, const char *recording_path, FileTrial *trial, void *data,
                   Error *error)
{
    if (trial(data, recorded, error))
        return true;
    bool met_a_file = path_exists(recorded);
    for (int up = 0; up <= MOST_FOLDERS_UP; up++) {
        char tail[PATH_SIZE], relative[PATH_SIZE], candidate[PATH_SIZE];
        for (int names = 1; names <= MOST_NAMES && path_tail(tail, recorded, names); names++) {
            snprintf(relative, sizeof relative, "%.*s%s", 3 * up, "../../", tail);
            path_beside(candidate, recording_path, relative);
            if (!path_exists(candidate) || path_same_file(candidate, recorded))
                continue;
            Error later;
            if (trial(data, candidate, met_a_file ? &later : error))
                return true;
            met_a_file = true;
        }
    }
    return false;
}

typedef struct {
    const MapSettings *settings;
    const Recording *recording;
    Document *found;
} MapSearch;

/* Takes the document, which may be NULL. */
static bool accept_map(MapSearch *wanted, Document *document)
{
    if (document && heightmap_hash(&document->file.map) == wanted->recording->hash)
        wanted->found = document;
    else
        document_free(document);
    return wanted->found != NULL;
}

static bool try_raw_shapes(MapSearch *wanted, const char *path, NumberType type, int64_t cells)
{
    MapSettings settings = *wanted->settings;
    settings.read.raw_type = type;
    for (int width = 1; width <= HEIGHTMAP_MAX_SIDE && !wanted->found; width++) {
        const int64_t height = cells / width;
        if (cells % width != 0 || height > (int64_t)width * MOST_RAW_ASPECT ||
            width > height * MOST_RAW_ASPECT)
            continue;
        settings.read.raw_width = width;
        settings.read.raw_height = (int)height;
        Error does_not_fit;
        accept_map(wanted, document_open(path, &settings, NULL, &does_not_fit));
    }
    return wanted->found != NULL;
}

/* Earlier releases guessed the shape of some RAW files in other ways, as one channel or three. The hash tells
 * which. */
static bool try_earlier_raw_guesses(MapSearch *wanted, const char *path)
{
    Error unreadable;
    int64_t bytes;
    FILE *stream = file_open(path, wanted->settings->inputs, &bytes, &unreadable);
    if (!stream)
        return false;
    fclose(stream);
    static const struct {
        NumberType type;
        int cell_bytes;
    } layouts[] = {{NUMBER_U8, 1}, {NUMBER_U16, 2}, {NUMBER_U8, 3}, {NUMBER_U16, 6}};
    for (int i = 0; i < COUNT_OF(layouts); i++)
        if (bytes % layouts[i].cell_bytes == 0 &&
            try_raw_shapes(wanted, path, layouts[i].type, bytes / layouts[i].cell_bytes))
            return true;
    return false;
}

static bool try_map(void *data, const char *spec, Error *error)
{
    MapSearch *wanted = data;
    Document *document = document_open(spec, wanted->settings, NULL, error);
    if (!document)
        return false;
    const bool was_guessed = document->file.format == &format_raw && wanted->settings->read.raw_width == 0;
    return accept_map(wanted, document) ||
           (was_guessed && wanted->recording->old_version > 0 && try_earlier_raw_guesses(wanted, spec)) ||
           fail(error, "the map %s has changed since this was recorded", spec);
}

Document *recorded_map_open(const Recording *recording, const char *path, const MapSettings *settings,
                            Error *error)
{
    MapSearch wanted = {settings, recording, NULL};
    if (map_spec_is_file(recording->map))
        search(recording->map, path, try_map, &wanted, error);
    else
        try_map(&wanted, recording->map, error);
    return wanted.found;
}

typedef struct {
    Inputs *inputs;
    uint64_t hash; /* 0 for any */
    char *found;
} LevelSearch;

static bool try_level(void *data, const char *path, Error *error)
{
    const LevelSearch *wanted = data;
    Level level;
    char map_path[PATH_SIZE];
    if (!level_read(&level, map_path, path, wanted->inputs, error))
        return false;
    snprintf(wanted->found, PATH_SIZE, "%s", path);
    return wanted->hash == 0 || level_hash(&level) == wanted->hash ||
           fail(error, "the level %s has changed since this was recorded", path);
}

bool recorded_level_find(char found[PATH_SIZE], const Recording *recording, const char *path,
                         const char *name, Inputs *inputs, Error *error)
{
    snprintf(found, PATH_SIZE, "%s", name);
    const bool is_file = recording->level_hash != 0 || looks_like_path(name);
    return !is_file ||
           search(name, path, try_level, &(LevelSearch){inputs, recording->level_hash, found}, error);
}
