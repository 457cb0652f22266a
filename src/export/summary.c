/* Puts into words what an export did. */
#include "base/memory.h"
#include "base/text.h"
#include "export/job.h"
#include "export/parts.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add_line(Summary *summary, const char *label, const char *hint, const char *format,
                     va_list arguments)
{
    if (summary->line_count == SUMMARY_MAX_LINES)
        return;
    SummaryLine *line = &summary->lines[summary->line_count++];
    line->label = label;
    vsnprintf(line->words, sizeof line->words, format, arguments);
    line->hint_length = hint ? append_hint(line->words, sizeof line->words, hint) : 0;
}

void summary_add(Summary *summary, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(summary, label, NULL, format, arguments);
    va_end(arguments);
}

void summary_add_hinted(Summary *summary, const char *label, const char *hint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(summary, label, hint, format, arguments);
    va_end(arguments);
}

void summary_set(Summary *summary, const char *name, double value)
{
    if (summary->setting_count < COUNT_OF(summary->settings))
        summary->settings[summary->setting_count++] = (EngineSetting){name, value};
}

static void add_mapping(const ExportJob *job, const Conversion *conversion)
{
    Summary *summary = job->summary;
    const bool is_height = layer_is_heights(job->options->layer);
    const bool is_altered =
        job->file->alterations || job->file->inverted || job->options->layer != LAYER_HEIGHTS;
    const char *label = is_height ? "heights" : "values";
    if (conversion->stretched)
        summary_add(summary, label, "%.9g to %.9g became 0 to %g: %s = stored * %.9g + %.9g", summary->low,
                    summary->high, number_white(conversion->type), is_height ? "height" : "value",
                    1 / conversion->scale, conversion->low);
    else if (conversion->scale > 1)
        summary_add(summary, label, "multiplied by %g", conversion->scale);
    else if (conversion->scale < 1)
        summary_add(summary, label, "divided by %g", 1 / conversion->scale);
    else if (is_height && is_altered)
        summary_add(summary, label, "in the map's own units%s",
                    summary->has_range ? ", to the nearest whole one" : "");
    else if (is_height)
        summary_add(summary, label, "unchanged");
}

void summary_add_conversion(const ExportJob *job, Size size, const Conversion *conversion)
{
    Summary *summary = job->summary;
    summary->size = size;
    summary->has_range = number_kind(conversion->type) != NUMBER_FLOATING;
    if (summary->has_range) {
        summary->low = (number_least(conversion->type) - conversion->offset) / conversion->scale;
        summary->high = (number_greatest(conversion->type) - conversion->offset) / conversion->scale;
    }
    summary_add(summary, "wrote", "%dx%d, %s", size.width, size.height, number_name(conversion->type));
    add_mapping(job, conversion);
    if (conversion->clamped > 0)
        summary_add(summary, "clamped", "%zu outside the range", conversion->clamped);
    if (conversion->missing > 0)
        summary_add(summary, "missing", "%zu, stored as %.9g%s", conversion->missing,
                    conversion->missing_value,
                    conversion->missing_marked ? " and still missing" : ": this format cannot mark them");
    if (conversion->lost[0] && !job->options->engine)
        summary_add(summary, "note", "%s", conversion->lost);
}

static bool is_written(const ExportJob *job, const char *name)
{
    for (int i = 0; i < cuts_filled_count(&job->summary->cuts); i++) {
        char own[PATH_SIZE];
        parts_name(own, job->path, job->options, &job->summary->cuts, i);
        if (strcmp(own, name) == 0)
            return true;
    }
    return false;
}

/* They are not ours to remove, but would not meet the new ones. */
static void warn_of_other_tiles(const ExportJob *job)
{
    const Cuts all = {.count = {MAX_TILES_A_SIDE, MAX_TILES_A_SIDE}};
    for (int i = 0; i < MAX_TILES_A_SIDE * MAX_TILES_A_SIDE; i++) {
        char name[PATH_SIZE], path[PATH_SIZE];
        parts_name(name, job->path, job->options, &all, i);
        path_beside(path, job->path, name);
        if (path_exists(path) && !is_written(job, name)) {
            summary_add(job->summary, "note", "tiles of an earlier export are still there, such as %s", name);
            return;
        }
    }
}

void summary_add_tiles(const ExportJob *job)
{
    const Cuts *cuts = &job->summary->cuts;
    if (job->options->tiles.width == 0)
        return;
    const int count = cuts_filled_count(cuts), empty = cuts->count.width * cuts->count.height - count;
    char first[PATH_SIZE], last[PATH_SIZE];
    parts_name(first, job->path, job->options, cuts, 0);
    parts_name(last, job->path, job->options, cuts, count - 1);
    summary_add(job->summary, "tiles", "%dx%d with shared edges, from %s in the north to %s",
                cuts->count.width, cuts->count.height, first, last);
    if (empty > 0)
        summary_add(job->summary, "skipped", "%d tile%s with no land", empty, empty > 1 ? "s" : "");
    if (!path_has_extension(job->path, ".zip"))
        warn_of_other_tiles(job);
}

static void add_alterations(Summary *summary, unsigned alterations)
{
    static const char *const names[] = {"spikes levelled", "missing cells filled", "resampled", "eroded"};
    Text list = {0};
    for (int bit = 0; bit < COUNT_OF(names); bit++)
        if (alterations >> bit & 1)
            text_append(&list, "%s%s", list.length > 0 ? ", " : "", names[bit]);
    if (list.length > 0)
        summary_add(summary, "changed", "%s", list.chars);
    text_free(&list);
}

static void add_relief(Summary *summary, const Ground *ground, double unevenness)
{
    const double MAX_UNEVENNESS = 0.02;

    const bool is_guess = ground->cell_source == FACT_GUESSED || ground->unit_source == FACT_GUESSED;
    const bool is_uneven = unevenness > MAX_UNEVENNESS;
    if (!ground->cell_source)
        summary_add_hinted(summary, "relief", "--cell-size gives it one",
                           "as drawn, as this map has no true scale");
    else if (summary->exaggeration != 1)
        summary_add_hinted(summary, "relief",
                           is_guess || is_uneven ? "--exaggeration 1 has none"
                                                 : "--exaggeration 1 is true scale",
                           "an exaggeration of %.3g times", summary->exaggeration);
    else if (is_guess || is_uneven)
        summary_add(summary, "relief", "no exaggeration%s",
                    is_guess ? ", if what is guessed is right" : " in the middle");
    else
        summary_add(summary, "relief", "true %s, with no exaggeration",
                    summary->is_scale_model ? "proportions" : "scale");
    if (is_uneven)
        summary_add(summary, "scale",
                    "widths are right in the middle of the map, and up to %.0f%% off to the north and south",
                    100 * unevenness);
}

static void add_guesses(Summary *summary, const Ground *ground)
{
    if (ground->cell_source == FACT_GUESSED)
        summary_add_hinted(summary, "guess", "--cell-size overrides this",
                           "the map's cells are %.4g x %.4g m", ground->cell.width, ground->cell.length);
    if (ground->unit_source == FACT_GUESSED)
        summary_add_hinted(summary, "guess", "--height-unit overrides this", "a unit of its height is %.4g m",
                           ground->metres_per_unit);
}

void summary_finish(const ExportJob *job)
{
    add_alterations(job->summary, job->file->alterations);
    if (job->has_relief)
        add_relief(job->summary, &job->ground, job->unevenness);
    if (job->has_relief || job->options->layer == LAYER_SLOPE)
        add_guesses(job->summary, &job->ground);
}

CellSize summary_tile_place(const Summary *summary, const Engine *engine, Cell tile)
{
    const Cuts *cuts = &summary->cuts;
    const bool runs_north = !engine || engine->south_first;
    const int rows =
        runs_north ? cuts->rows[cuts->count.height] - cuts->rows[tile.y + 1] : cuts->rows[tile.y];
    return (CellSize){cuts->columns[tile.x] * summary->spacing.width, rows * summary->spacing.length};
}

void summary_print(Text *text, const Summary *summary, bool with_hints)
{
    for (int i = 0; i < summary->line_count; i++) {
        const SummaryLine *line = &summary->lines[i];
        text_append(text, "%-8s %.*s\n", line->label,
                    length_before_hint(line->words, with_hints ? 0 : line->hint_length), line->words);
    }
    for (int i = 0; i < summary->setting_count; i++)
        text_append(text, "set      %s = %.7g\n", summary->settings[i].name, summary->settings[i].value);
}

static void add_tile(cJSON *tiles, const char *name, const Summary *summary, const Engine *engine, Cell tile)
{
    const Size size = cell_rect_size(cuts_area(&summary->cuts, tile));
    const CellSize place = summary_tile_place(summary, engine, tile);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", name);
    cJSON_AddNumberToObject(json, "column", tile.x);
    cJSON_AddNumberToObject(json, "row", tile.y);
    cJSON_AddNumberToObject(json, "width", size.width);
    cJSON_AddNumberToObject(json, "height", size.height);
    if (summary->spacing.width > 0)
        cJSON_AddItemToObject(json, "position",
                              cJSON_CreateDoubleArray((double[]){place.width, place.length}, 2));
    cJSON_AddItemToArray(tiles, json);
}

static void add_files(cJSON *json, const Summary *summary, const char *path, const ExportOptions *options)
{
    const Cuts *cuts = &summary->cuts;
    cJSON *files = cJSON_AddArrayToObject(json, "files"), *tiles = cJSON_AddArrayToObject(json, "tiles");
    for (int i = 0; files && tiles && i < parts_count(path, options, cuts); i++) {
        char name[PATH_SIZE];
        parts_name(name, path, options, cuts, i);
        cJSON_AddItemToArray(files, cJSON_CreateString(name));
        if (i < cuts_filled_count(cuts))
            add_tile(tiles, name, summary, options->engine, cuts_filled_tile(cuts, i));
    }
}

cJSON *summary_json(const Summary *summary, const char *path, const ExportOptions *options)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "width", summary->size.width);
    cJSON_AddNumberToObject(json, "height", summary->size.height);
    if (summary->has_range) {
        cJSON_AddNumberToObject(json, "low", summary->low);
        cJSON_AddNumberToObject(json, "high", summary->high);
    }
    if (summary->triangles > 0) {
        cJSON_AddNumberToObject(json, "triangles", (double)summary->triangles);
        cJSON_AddNumberToObject(json, "max_error", summary->max_error);
    }
    if (summary->exaggeration > 0)
        cJSON_AddNumberToObject(json, "exaggeration", summary->exaggeration);
    cJSON *settings = summary->setting_count > 0 ? cJSON_AddObjectToObject(json, "settings") : NULL;
    for (int i = 0; i < summary->setting_count; i++)
        cJSON_AddNumberToObject(settings, summary->settings[i].name, summary->settings[i].value);
    if (options->tiles.width > 0 || path_has_extension(path, ".zip"))
        add_files(json, summary, path, options);
    cJSON *notes = cJSON_AddArrayToObject(json, "notes");
    for (int i = 0; notes && i < summary->line_count; i++) {
        char note[2 * sizeof summary->lines[i].words];
        snprintf(note, sizeof note, "%s: %s", summary->lines[i].label, summary->lines[i].words);
        cJSON_AddItemToArray(notes, cJSON_CreateString(note));
    }
    return json;
}
