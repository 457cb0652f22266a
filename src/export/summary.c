/* Puts into words what an export did. */
#include "base/memory.h"
#include "base/text.h"
#include "export/job.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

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

void summary_add_conversion(const ExportJob *job, const Conversion *conversion)
{
    Summary *summary = job->summary;
    const Heightmap *map = &job->file->map;
    summary->size = (Size){map->width, map->height};
    summary->has_range = number_kind(conversion->type) != NUMBER_FLOATING;
    if (summary->has_range) {
        summary->low = (number_least(conversion->type) - conversion->offset) / conversion->scale;
        summary->high = (number_greatest(conversion->type) - conversion->offset) / conversion->scale;
    }
    summary_add(summary, "wrote", "%dx%d, %s", map->width, map->height, number_name(conversion->type));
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

void summary_add_alterations(Summary *summary, unsigned alterations)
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

void summary_add_relief(Summary *summary, const Ground *ground, double unevenness)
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

void summary_add_guesses(Summary *summary, const Ground *ground)
{
    if (ground->cell_source == FACT_GUESSED)
        summary_add_hinted(summary, "guess", "--cell-size overrides this",
                           "the map's cells are %.4g x %.4g m", ground->cell.width, ground->cell.length);
    if (ground->unit_source == FACT_GUESSED)
        summary_add_hinted(summary, "guess", "--height-unit overrides this", "a unit of its height is %.4g m",
                           ground->metres_per_unit);
}
