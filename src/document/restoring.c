/* Rebuilds a map from a journal, even if the journal is damaged or its map has moved, changed or gone. */
#include "base/memory.h"
#include "document/map_spec.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    MAX_PATCHES_COMPARED = 256,
    MAX_DEPTH = 8, /* of journals based on journals, which could form a cycle */
};

/* Applying patches */

/* The white of each depth. Floats that stand for levels run from 0 to 1. */
static const double WHITES[] = {1, UINT8_MAX, UINT16_MAX};

double white_level(const Heightmap *map)
{
    return map->type == SAMPLES_U8 ? UINT8_MAX : map->type == SAMPLES_U16 ? UINT16_MAX : 0;
}

static double height_in_file(const JournalHeader *header, float height)
{
    return height * header->scale + header->offset;
}

/* Most of a patch is close to the ground that it was made from, and two depths differ by 255 times at the
 * least. So each cell votes for the gain that brings it near the map. */
typedef struct {
    double gains[COUNT_OF(WHITES) + 1];
    size_t votes[COUNT_OF(WHITES) + 1], voters;
} GainVotes;

static void vote(GainVotes *tally, const JournalHeader *header, const JournalPatch *patch,
                 const Heightmap *map)
{
    const float *height = patch->heights;
    for (int y = patch->area.y0; y < patch->area.y1; y++) {
        for (int x = patch->area.x0; x < patch->area.x1; x++, height++) {
            const double edited = height_in_file(header, *height);
            const double ground = map->samples[heightmap_index(map, x, y)];
            if (isnan(edited + ground) || ground == 0)
                continue;
            tally->voters++;
            for (int i = 0; i < COUNT_OF(tally->gains); i++)
                tally->votes[i] += fabs(edited * tally->gains[i] - ground) <= fabs(ground) / 2;
        }
    }
}

/* The factor for the patches, if the map may have been saved at another depth since: 257 if 8 bits have
 * become 16. It is 1 where nothing shows such a change. */
static bool find_gain(const Journal *journal, const Heightmap *map, double *gain, Error *error)
{
    const double old_white = journal->header.white, new_white = white_level(map);
    *gain = old_white > 0 && new_white > 0 ? new_white / old_white : 1;
    if (old_white == new_white)
        return true;

    GainVotes tally = {.gains = {1}};
    for (int i = 0; i < COUNT_OF(WHITES); i++)
        tally.gains[i + 1] = fmax(new_white, 1) / WHITES[i];
    for (size_t i = 0; i < journal->count; i += 1 + journal->count / MAX_PATCHES_COMPARED) {
        JournalPatch patch;
        if (!journal_read_patch(journal, i, &patch, error))
            return false;
        vote(&tally, &journal->header, &patch, map);
    }
    int winner = 0;
    for (int i = 1; i < COUNT_OF(tally.gains); i++)
        winner = tally.votes[i] > tally.votes[winner] ? i : winner;
    if (tally.votes[winner] > tally.voters / 2)
        *gain = tally.gains[winner];
    return true;
}

/* Returns whether the heights lie between the map's black and white, if it has those. */
static bool apply_patch(Heightmap *map, const JournalHeader *header, const JournalPatch *patch, double gain)
{
    /* No tool removes a cell. Only undoing "Fill voids" after a save leaves a hole that the file lacks. */
    const bool applies_holes = header->prepared && !header->alone;
    const double white = white_level(map);
    bool fits = true;
    const float *height = patch->heights;
    for (int y = patch->area.y0; y < patch->area.y1; y++) {
        for (int x = patch->area.x0; x < patch->area.x1; x++, height++) {
            const double value = height_in_file(header, *height) * gain;
            const bool is_missing = !(fabs(value) <= FLT_MAX);
            if (!is_missing || applies_holes)
                map->samples[heightmap_index(map, x, y)] = is_missing ? NAN : (float)value;
            fits &= is_missing || white == 0 || (value > -0.5 && value < white + 0.5);
        }
    }
    return fits;
}

static void widen_to_floats(MapFile *file)
{
    file->map.type = SAMPLES_FLOAT;
    file->stored_as = NUMBER_F32;
    file->pivot = 0;
    *file->raw_extension = '\0';
    map_file_forget_stored(file);
}

/* Adds each patch to `changes`. If the map's depth cannot hold them, it becomes a map of floats, which no
 * save clips, and `widened` is set. */
static bool apply_patches(const Journal *journal, double gain, MapFile *file, ChangeLog *changes,
                          bool *widened, Error *error)
{
    *widened = false;
    for (size_t i = 0; i < journal->count; i++) {
        JournalPatch patch;
        if (!journal_read_patch(journal, i, &patch, error))
            return false;
        *widened |= !apply_patch(&file->map, &journal->header, &patch, gain);
        change_log_add(changes, &file->map, patch.area.x0, patch.area.y0);
    }
    if (*widened)
        widen_to_floats(file);
    return true;
}

/* Finding the map */

static bool is_journal(const char *path)
{
    return path_has_extension(path, JOURNAL_EXTENSION);
}

/* Files have absolute paths. Any other map is built in or generated, and so is always available. */
static bool names_file(const JournalHeader *header)
{
    return header->stamp || path_is_absolute(header->map);
}

bool restore_find_map(char map[PATH_SIZE], const JournalHeader *header, const char *journal)
{
    snprintf(map, PATH_SIZE, "%s", header->map);
    if (!names_file(header))
        return !header->guessed;
    if (path_exists(map))
        return true;
    char other[PATH_SIZE];
    path_beside(other, journal, path_name(header->map));
    if (is_journal(map) && !path_exists(other))
        journal_aside_path(other, header->map);
    if (!path_exists(other) ||
        (header->fingerprint.size > 0 && !fingerprint_matches(header->fingerprint, other, NULL)))
        return false;
    path_absolute(map, other);
    return true;
}

static void downgrade(Restoration *restoration, RestoreOutcome outcome)
{
    restoration->outcome = outcome > restoration->outcome ? outcome : restoration->outcome;
}

/* Damaged options fall back to the defaults, with which the edits alone can still be saved. */
static bool read_settings(Restoration *restoration, const RestoreRequest *request)
{
    const JournalHeader *header = &restoration->header;
    MapSettings *settings = &restoration->settings;
    Error damaged;
    const bool ok = request->parse(header->options, settings, &damaged);
    if (!ok)
        request->parse("", settings, &damaged);
    settings->inputs = request->inputs;
    if (header->prepared)
        map_settings_suit_saved_copy(settings, header->size);
    return ok;
}

/* The base journal's faults carry over to this one. */
static bool open_base_journal(MapFile *file, Restoration *restoration, const RestoreRequest *request,
                              Progress *progress, Error *error)
{
    RestoreRequest base_request = *request;
    base_request.journal = restoration->header.map;
    base_request.stand_in = NULL;
    if (++base_request.depth == MAX_DEPTH)
        return fail(error, "too many recovery copies lie over each other");
    Restoration *base = allocate(1, sizeof *base);
    const bool ok = restore_map(file, base, &base_request, progress, error);
    if (ok) {
        downgrade(restoration, base->outcome);
        memcpy(restoration->damage_note, base->damage_note, MAP_NOTE_SIZE);
        memcpy(restoration->map_note, base->map_note, MAP_NOTE_SIZE);
        change_log_free(&base->changes);
    }
    free(base);
    return ok && preparation_apply(&restoration->settings.preparation, file, progress, error);
}

static bool size_matches(const Heightmap *map, const JournalHeader *header)
{
    return header->guessed ? map->width >= header->size.width && map->height >= header->size.height
                           : map->width == header->size.width && map->height == header->size.height;
}

/* On failure, `obstacle` finishes a sentence that starts with the map's name. */
static bool open_own_map(MapFile *file, Restoration *restoration, const RestoreRequest *request,
                         Progress *progress, const char **obstacle)
{
    JournalHeader *header = &restoration->header;
    char map[PATH_SIZE];
    const bool found = restore_find_map(map, header, request->journal) || request->stand_in;
    snprintf(header->map, sizeof header->map, "%s", request->stand_in ? request->stand_in : map);
    restoration->stamp = found ? file_stamp(header->map) : 0;

    Error cause;
    const bool has_settings = read_settings(restoration, request);
    *obstacle = found ? "cannot be opened" : header->guessed ? "cannot be traced" : "is missing";
    if (!found || !has_settings ||
        !(is_journal(header->map)
              ? open_base_journal(file, restoration, request, progress, &cause)
              : map_spec_open(file, header->map, &restoration->settings, progress, &cause)))
        return false;
    if (size_matches(&file->map, header))
        return true;
    *obstacle = "has changed its size";
    map_file_free(file);
    return false;
}

/* All cells are missing. It takes the patches when their own map is not available. */
static bool make_empty_map(MapFile *file, const Restoration *restoration, Error *error)
{
    const JournalHeader *header = &restoration->header;
    Heightmap map;
    if (!heightmap_init(&map, header->size.width, header->size.height, error))
        return false;
    map.type = header->white == UINT8_MAX    ? SAMPLES_U8
               : header->white == UINT16_MAX ? SAMPLES_U16
                                             : SAMPLES_FLOAT;
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] = NAN;
    map_file_adopt(file, map, &restoration->settings.read);
    return true;
}

/* Restoring */

/* Returns whether the map is known to be the one that the edits were made on. */
static bool verify_map(Restoration *restoration, Progress *progress)
{
    const JournalHeader *header = &restoration->header;
    const bool is_certain = header->fingerprint.size > 0;
    const bool is_same = is_certain
                             ? fingerprint_matches(header->fingerprint, header->map, progress)
                             : !header->guessed && (!header->stamp || header->stamp == restoration->stamp);
    if (is_same)
        return true;
    downgrade(restoration, RESTORED_IN_DOUBT);
    snprintf(restoration->map_note, MAP_NOTE_SIZE, "%.150s %s, so the edits lie over it as it is now",
             path_name(header->map), is_certain ? "has changed since" : "may have changed since");
    return false;
}

static void note_damage(Restoration *restoration, const Journal *journal)
{
    if (journal->lost_count == 0 && !journal->has_gaps)
        return;
    downgrade(restoration, RESTORED_IN_DOUBT);
    const CellRect lost = journal->lost;
    if (journal->lost_count == 0)
        snprintf(restoration->damage_note, MAP_NOTE_SIZE,
                 "The recovery copy is damaged or cut short, so some edits may be lost");
    else
        snprintf(restoration->damage_note, MAP_NOTE_SIZE,
                 "The recovery copy is damaged: the last edits to %zu tile%s%s are lost, %s cell %d,%d",
                 journal->lost_count, journal->lost_count == 1 ? "" : "s",
                 journal->has_gaps ? " or more" : "",
                 journal->lost_count == 1 ? "around" : "one of them around", (lost.x0 + lost.x1) / 2,
                 (lost.y0 + lost.y1) / 2);
}

static bool apply_edits(MapFile *file, Restoration *restoration, const Journal *journal, bool may_differ,
                        Error *error)
{
    double gain = 1;
    bool widened;
    if ((may_differ && !find_gain(journal, &file->map, &gain, error)) ||
        !apply_patches(journal, gain, file, &restoration->changes, &widened, error))
        return false;
    if (widened)
        snprintf(restoration->depth_note, MAP_NOTE_SIZE,
                 "The map's depth cannot hold them, so its heights are floats now");
    else if (gain != 1)
        snprintf(restoration->depth_note, MAP_NOTE_SIZE, "Their heights are %s by %g to suit its new depth",
                 gain > 1 ? "multiplied" : "divided", fmax(gain, 1 / gain));
    return true;
}

static bool restore_journal(MapFile *file, Restoration *restoration, const Journal *journal,
                            const RestoreRequest *request, Progress *progress, Error *error)
{
    if (journal->count == 0 && (journal->lost_count > 0 || journal->has_gaps))
        return fail(error, "is so damaged that none of its edits can be read");
    restoration->header = journal->header;
    const char *obstacle;
    const bool has_map = open_own_map(file, restoration, request, progress, &obstacle);
    if (!has_map) {
        downgrade(restoration, RESTORED_ALONE);
        snprintf(restoration->map_note, MAP_NOTE_SIZE, "%.150s %s, so this is the edited ground alone",
                 path_name(restoration->header.map), obstacle);
        if (request->stand_in) { /* it did not fit, so the edits still wait for their own map */
            restoration->header = journal->header;
            restoration->stamp = 0;
        }
        if (!progress_report(progress, 0, 1, error) || !make_empty_map(file, restoration, error))
            return false;
    }
    note_damage(restoration, journal);
    if (apply_edits(file, restoration, journal, has_map && !verify_map(restoration, progress), error))
        return true;
    change_log_free(&restoration->changes);
    map_file_free(file);
    return false;
}

bool restore_map(MapFile *file, Restoration *restoration, const RestoreRequest *request, Progress *progress,
                 Error *error)
{
    *restoration = (Restoration){0};
    if (!request->parse)
        return fail(error, "%s: a recovery copy cannot be used here", request->journal);
    int64_t size;
    FILE *stream = file_open(request->journal, request->inputs, &size, error);
    if (!stream)
        return fail_within(error, request->journal);
    Journal journal;
    const bool ok = journal_read(&journal, stream, request->journal, progress, error) &&
                    restore_journal(file, restoration, &journal, request, progress, error);
    journal_free(&journal);
    fclose(stream);
    return ok || fail_within(error, request->journal);
}

bool restore_as_map(MapFile *file, const RestoreRequest *request, Progress *progress, Error *error)
{
    Restoration restoration;
    if (!restore_map(file, &restoration, request, progress, error))
        return false;
    const char *const notes[] = {restoration.damage_note, restoration.map_note, restoration.depth_note};
    for (int i = 0; i < COUNT_OF(notes); i++)
        if (*notes[i])
            map_file_note(file, "%s", notes[i]);
    change_log_free(&restoration.changes);
    return true;
}
