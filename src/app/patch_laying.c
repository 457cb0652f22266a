#include "app/patch_laying.h"

#include "base/memory.h"
#include "formats/map_file.h"

#include <float.h>
#include <math.h>

enum { MOST_PATCHES_COMPARED = 256 };

/* Floats that stand for levels run from 0 to 1. */
static const double WHITES[] = {1, UINT8_MAX, UINT16_MAX};

double white_of(const Heightmap *map)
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
} Ballot;

static void vote(Ballot *ballot, const JournalHeader *header, const JournalPatch *patch, const Heightmap *map)
{
    const float *height = patch->heights;
    for (int y = patch->area.y0; y < patch->area.y1; y++) {
        for (int x = patch->area.x0; x < patch->area.x1; x++, height++) {
            const double edited = height_in_file(header, *height);
            const double ground = map->samples[heightmap_index(map, x, y)];
            if (isnan(edited + ground) || ground == 0)
                continue;
            ballot->voters++;
            for (int i = 0; i < COUNT_OF(ballot->gains); i++)
                ballot->votes[i] += fabs(edited * ballot->gains[i] - ground) <= fabs(ground) / 2;
        }
    }
}

bool patches_find_gain(const Journal *journal, const Heightmap *map, double *gain, Error *error)
{
    const double old_white = journal->header.white, new_white = white_of(map);
    *gain = old_white > 0 && new_white > 0 ? new_white / old_white : 1;
    if (old_white == new_white)
        return true;

    Ballot ballot = {.gains = {1}};
    for (int i = 0; i < COUNT_OF(WHITES); i++)
        ballot.gains[i + 1] = fmax(new_white, 1) / WHITES[i];
    for (size_t i = 0; i < journal->count; i += 1 + journal->count / MOST_PATCHES_COMPARED) {
        JournalPatch patch;
        if (!journal_read_patch(journal, i, &patch, error))
            return false;
        vote(&ballot, &journal->header, &patch, map);
    }
    int winner = 0;
    for (int i = 1; i < COUNT_OF(ballot.gains); i++)
        winner = ballot.votes[i] > ballot.votes[winner] ? i : winner;
    if (ballot.votes[winner] > ballot.voters / 2)
        *gain = ballot.gains[winner];
    return true;
}

/* Returns whether the heights lie between the map's black and white, if it has those. */
static bool lay_patch(Heightmap *map, const JournalHeader *header, const JournalPatch *patch, double gain)
{
    /* No tool makes a cell missing. Only undoing "Fill voids" after a save leaves a hole that the file lacks.
     */
    const bool lays_holes = header->prepared && !header->alone;
    const double white = white_of(map);
    bool fits = true;
    const float *height = patch->heights;
    for (int y = patch->area.y0; y < patch->area.y1; y++) {
        for (int x = patch->area.x0; x < patch->area.x1; x++, height++) {
            const double laid = height_in_file(header, *height) * gain;
            const bool is_missing = !(fabs(laid) <= FLT_MAX);
            if (!is_missing || lays_holes)
                map->samples[heightmap_index(map, x, y)] = is_missing ? NAN : (float)laid;
            fits &= is_missing || white == 0 || (laid > -0.5 && laid < white + 0.5);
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

bool patches_lay(const Journal *journal, double gain, MapFile *file, ChangeLog *changes, bool *widened,
                 Error *error)
{
    *widened = false;
    for (size_t i = 0; i < journal->count; i++) {
        JournalPatch patch;
        if (!journal_read_patch(journal, i, &patch, error))
            return false;
        *widened |= !lay_patch(&file->map, &journal->header, &patch, gain);
        change_log_add(changes, &file->map, patch.area.x0, patch.area.y0);
    }
    if (*widened)
        widen_to_floats(file);
    return true;
}
