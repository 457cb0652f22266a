/* An engine's export of several files: tiles of one layer, or a bundle of them all. Every layer is made on
 * the whole grid and only then cut, so tiles have one scale and identical edges. */
#include "base/memory.h"
#include "base/text.h"
#include "export/file_set.h"
#include "export/layers/texture.h"
#include "export/parts.h"

enum { BUNDLE_VERSION = 1 };

/* Of the progress, once the land is painted and once every texture is made. */
static const double PAINTED_SHARE = 1 - BUNDLE_SHARE_AFTER_PAINTING, TEXTURED_SHARE = 0.7;

typedef struct {
    ExportJob *job;
    ConvertOptions convert; /* of the heights */
    Texture textures[LAYER_COUNT];
} Bundle;

static Part part_of(const ExportJob *job, int index)
{
    return parts_item(job->path, job->options, &job->summary->cuts, index);
}

static int part_count(const ExportJob *job)
{
    return parts_count(job->path, job->options, &job->summary->cuts);
}

static void name_part(char name[PATH_SIZE], const void *content, int index)
{
    const ExportJob *job = ((const Bundle *)content)->job;
    parts_name(name, job->path, job->options, &job->summary->cuts, index);
}

static bool write_heights(FILE *stream, const Bundle *bundle, CellRect area, Error *error)
{
    const MapFile *whole = bundle->job->file;
    char name[PATH_SIZE];
    parts_plain_path(name, bundle->job->path, bundle->job->options);
    if (cuts_filled_count(&bundle->job->summary->cuts) == 1)
        return map_convert_to_stream(whole, name, &bundle->convert, stream, error);
    Heightmap heights;
    if (!heightmap_crop(&heights, &whole->map, area, error))
        return false;
    MapFile *tile = allocate(1, sizeof *tile);
    map_file_adopt(tile, heights, &(ReadOptions){0});
    const bool ok = map_convert_to_stream(tile, name, &bundle->convert, stream, error);
    map_file_free(tile);
    free(tile);
    return ok;
}

static void write_settings_text(FILE *stream, const ExportJob *job)
{
    const Engine *engine = job->options->engine;
    const Cuts *cuts = &job->summary->cuts;
    const int tiles = cuts_filled_count(cuts);
    Text text = {0};
    text_append(&text, "A terrain for %s, from isoterra.\n\n", engine->title);
    summary_print(&text, job->summary, false);
    text_append(&text, "\nEvery picture is on the heightmap's grid, with north at the top.\n\n");
    for (int i = 0; part_of(job, i).meaning; i += tiles)
        text_append(&text, "%-13s %s\n", part_of(job, i).stem, part_of(job, i).meaning);
    if (engine->textures)
        text_append(&text, "\n%s\n", engine->textures);
    for (int i = 0; tiles > 1 && i < tiles; i++) {
        char name[PATH_SIZE];
        parts_name(name, job->path, job->options, cuts, i);
        const Cell tile = cuts_filled_tile(cuts, i);
        const Size size = cell_rect_size(cuts_area(cuts, tile));
        const CellSize place = summary_tile_place(job->summary, engine, tile);
        text_append(&text, "%s%s is %dx%d, at %.7g, %.7g\n", i == 0 ? "\n" : "", name, size.width,
                    size.height, place.width, place.length);
    }
    fputs(text.chars, stream);
    text_free(&text);
}

static bool write_settings_json(FILE *stream, const ExportJob *job, Error *error)
{
    cJSON *json = summary_json(job->summary, job->path, job->options);
    cJSON_AddNumberToObject(json, "version", BUNDLE_VERSION);
    cJSON_AddStringToObject(json, "engine", job->options->engine->name);
    char *text = cJSON_Print(json);
    const bool ok = text || fail(error, "not enough memory");
    if (text)
        fprintf(stream, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
    return ok;
}

static bool write_part(FILE *stream, const void *content, int index, Error *error)
{
    const Bundle *bundle = content;
    const Part part = part_of(bundle->job, index);
    if (part.kind == PART_SETTINGS_JSON)
        return write_settings_json(stream, bundle->job, error);
    if (part.kind == PART_SETTINGS_TEXT) {
        write_settings_text(stream, bundle->job);
        return true;
    }
    const CellRect area = cuts_area(&bundle->job->summary->cuts, part.tile);
    if (layer_is_heights(part.layer))
        return write_heights(stream, bundle, area, error);
    const int channel = part.kind == PART_WEIGHT ? part.channel : ALL_CHANNELS;
    return texture_write_png(stream, &(TexturePart){&bundle->textures[part.layer], area, channel}, error);
}

static bool make_textures(Bundle *bundle, Error *error)
{
    ExportJob *job = bundle->job;
    const int count = part_count(job);
    for (int i = 0; i < count; i++) {
        const Layer layer = part_of(job, i).layer;
        if (layer_is_heights(layer) || bundle->textures[layer].bytes)
            continue;
        /* A step's own progress would send the bar back to its start. */
        Progress step = {.give_way = job->progress ? job->progress->give_way : NULL};
        if (!progress_report(job->progress, PAINTED_SHARE + (TEXTURED_SHARE - PAINTED_SHARE) * i / count, 1,
                             error) ||
            !texture_make(&bundle->textures[layer], job, layer, &step, error))
            return false;
    }
    return progress_report(job->progress, TEXTURED_SHARE, 1, error);
}

/* The settings files hold the summary, so it is finished before anything is written. */
static void plan_and_summarise(Bundle *bundle)
{
    ExportJob *job = bundle->job;
    Summary *summary = job->summary;
    const Size size = cuts_largest(&summary->cuts);
    if (export_is_for_engine(job->options)) {
        char name[PATH_SIZE];
        parts_plain_path(name, job->path, job->options);
        bundle->convert = engine_plan_heights(job);
        const Conversion conversion = map_convert_plan(job->file, name, &bundle->convert);
        summary_add_conversion(job, size, &conversion);
    } else {
        summary->size = size;
        summary_add(summary, "wrote", "%dx%d, %s", size.width, size.height, texture_words(job->options));
    }
    if (export_is_bundle(job->path, job->options))
        summary_add(summary, "bundle",
                    "height, colour, normal, splat, water, flow and occlusion; settings.txt says how to "
                    "import each");
    summary_add_tiles(job);
    summary_finish(job);
}

bool bundle_export(ExportJob *job, Error *error)
{
    Bundle bundle = {.job = job};
    /* Textures come first, since an engine's plan may change the heights. */
    bool ok = make_textures(&bundle, error);
    if (ok) {
        plan_and_summarise(&bundle);
        const FileSet set = {part_count(job), name_part, write_part, &bundle};
        ok = file_set_write(&set, job->path, job->options->convert.inputs, job->progress, error);
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        texture_free(&bundle.textures[layer]);
    return ok;
}
