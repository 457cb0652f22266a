#include "app/restoring.h"

#include "formats/map_file.h"

#include <float.h>
#include <math.h>

static bool read_settings(Restoration *restoration, FILE *stream, Inputs *inputs, MapSettingsParser *parse,
                          Error *error)
{
    const JournalHeader *header = &restoration->header;
    if (!parse)
        return fail(error, "a recovery copy cannot be used here");
    if (!journal_read_header(stream, &restoration->header, error))
        return false;
    Error cause;
    if (!parse(header->options, &restoration->settings, &cause))
        return fail(error, "%s", cause.message);
    restoration->settings.inputs = inputs;
    if (header->prepared)
        map_settings_suit_saved_copy(&restoration->settings, header->size);
    return true;
}

/* Missing cells, for patches that have no map to lie on. */
static bool make_void(MapFile *file, Size size, Error *error)
{
    Heightmap map;
    if (!heightmap_init(&map, size.width, size.height, error))
        return false;
    map.type = SAMPLES_FLOAT;
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] = NAN;
    map_file_adopt(file, map, &(ReadOptions){0});
    return true;
}

static bool open_base(MapFile *file, Restoration *restoration, MapOpener *open, Progress *progress,
                      Error *error)
{
    const JournalHeader *header = &restoration->header;
    const char *name = path_name(header->map);
    restoration->stamp = header->stamp ? file_stamp(header->map) : 0;
    Error cause;
    const bool opened = open(file, header->map, &restoration->settings, progress, &cause);
    if (opened && file->map.width == header->size.width && file->map.height == header->size.height) {
        if (restoration->stamp != header->stamp)
            error_set(&restoration->note, "%s has changed since, so the edits lie over its new version",
                      name);
        return true;
    }
    if (opened)
        map_file_free(file);
    error_set(&restoration->note, "%s %s, so this is the edited ground alone", name,
              opened ? "has changed its size" : "cannot be opened");
    return progress_report(progress, 0, 1, error) && make_void(file, header->size, error);
}

static void apply_patch(Heightmap *map, const JournalHeader *header, const JournalPatch *patch)
{
    const float *height = patch->heights;
    for (int y = patch->area.y0; y < patch->area.y1; y++) {
        for (int x = patch->area.x0; x < patch->area.x1; x++, height++) {
            const double stored = *height * header->scale + header->offset;
            map->samples[heightmap_index(map, x, y)] = fabs(stored) <= FLT_MAX ? (float)stored : NAN;
        }
    }
}

bool restore_map(MapFile *file, Restoration *restoration, const char *journal_path, Inputs *inputs,
                 MapSettingsParser *parse, MapOpener *open, Progress *progress, Error *error)
{
    *restoration = (Restoration){0};
    int64_t size;
    FILE *stream = file_open(journal_path, inputs, &size, error);
    if (!stream)
        return fail_within(error, journal_path);
    const bool ok = read_settings(restoration, stream, inputs, parse, error) &&
                    open_base(file, restoration, open, progress, error);
    for (JournalPatch patch; ok && journal_read_patch(stream, &restoration->header, &patch);) {
        apply_patch(&file->map, &restoration->header, &patch);
        change_log_add(&restoration->changes, &file->map, patch.area.x0, patch.area.y0);
    }
    fclose(stream);
    return ok || fail_within(error, journal_path);
}
