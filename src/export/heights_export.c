#include "export/heights_export.h"

bool heights_export_would_hide_voids(const ExportJob *job)
{
    const char *path = job->path;
    const bool is_bare = path_has_extension(path, ".r8") || path_has_extension(path, ".r16") ||
                         path_has_extension(path, ".raw");
    const Heightmap *map = &job->file->map;
    for (size_t i = 0; is_bare && i < heightmap_cells(map); i++)
        if (!isnan(map->samples[i]))
            return true;
    return false;
}

/* The whole of the file's levels go to the land's own range. */
static void plan_for_engine(const ExportJob *job, ConvertOptions *convert)
{
    Heightmap *map = &job->file->map;
    const EngineLand land = {map, job->scale, job->sea, .real_heights = convert->bits == 0};
    if (!convert->has_range) {
        const Statistics statistics = statistics_of(map);
        const bool is_level = statistics.min == statistics.max;
        convert->low = statistics.min;
        convert->high = is_level ? survey_of(map).high : statistics.max;
    }
    convert->is_bare = true;
    convert->has_range = !land.real_heights;
    map->type = SAMPLES_FLOAT;
    job->options->engine->plan(&land, convert, job->summary);
}

static void state_mapping(const ExportJob *job, const Conversion *conversion)
{
    Summary *summary = job->summary;
    const bool is_height = layer_is_heights(job->options->layer);
    const bool is_altered =
        job->file->alterations || job->file->inverted || job->options->layer != LAYER_HEIGHTS;
    const char *label = is_height ? "heights" : "values";
    if (conversion->stretched)
        summary_say(summary, label, "%.9g to %.9g became 0 to %g: %s = stored * %.9g + %.9g", summary->low,
                    summary->high, number_white(conversion->type), is_height ? "height" : "value",
                    1 / conversion->scale, conversion->low);
    else if (conversion->scale > 1)
        summary_say(summary, label, "multiplied by %g", conversion->scale);
    else if (conversion->scale < 1)
        summary_say(summary, label, "divided by %g", 1 / conversion->scale);
    else if (is_height && is_altered)
        summary_say(summary, label, "in the map's own units%s",
                    summary->has_range ? ", to the nearest whole one" : "");
    else if (is_height)
        summary_say(summary, label, "unchanged");
}

static void state_conversion(const ExportJob *job, const Conversion *conversion)
{
    Summary *summary = job->summary;
    const Heightmap *map = &job->file->map;
    summary->size = (Size){map->width, map->height};
    summary->has_range = number_kind(conversion->type) != NUMBER_FLOATING;
    if (summary->has_range) {
        summary->low = (number_least(conversion->type) - conversion->offset) / conversion->scale;
        summary->high = (number_greatest(conversion->type) - conversion->offset) / conversion->scale;
    }
    summary_say(summary, "wrote", "%dx%d, %s", map->width, map->height, number_name(conversion->type));
    state_mapping(job, conversion);
    if (conversion->clamped > 0)
        summary_say(summary, "clamped", "%zu outside the range", conversion->clamped);
    if (conversion->missing > 0)
        summary_say(summary, "missing", "%zu, stored as %.9g%s", conversion->missing,
                    conversion->missing_value,
                    conversion->missing_marked ? " and still missing" : ": this format cannot mark them");
    if (conversion->lost[0] && !job->options->engine)
        summary_say(summary, "note", "%s", conversion->lost);
}

bool heights_export(const ExportJob *job, Error *error)
{
    ConvertOptions convert = export_convert_options(job->path, job->options);
    if (export_is_for_engine(job->options))
        plan_for_engine(job, &convert);
    Conversion conversion;
    if (!progress_report(job->progress, 1, 1, error) ||
        !map_convert(job->file, job->path, &convert, &conversion, error))
        return false;
    state_conversion(job, &conversion);
    return true;
}
