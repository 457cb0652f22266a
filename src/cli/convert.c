/* `convert`: reads a map, or joins several tiles, and exports it. */
#include "cli/commands.h"

#include "app/report.h"
#include "app/session.h"
#include "base/memory.h"
#include "export/export.h"
#include "export/preparation.h"
#include "formats/map_request.h"

#include <string.h>

/* Shows the reader's guesses, since a wrong one would go into the new file unnoticed. */
static void report_notes(const MapFile *file, const char *name)
{
    for (int i = 0; i < file->note_count; i++) {
        char note[PATH_SIZE + MAP_NOTE_SIZE];
        snprintf(note, sizeof note, "%s%s%s", name ? name : "", name ? ": " : "", file->notes[i]);
        report(note);
    }
}

static bool open_one(MapFile *file, const char *spec, const MapSettings *settings, Error *error)
{
    ProgressBar bar;
    const bool ok = map_spec_open(file, spec, settings, progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    return ok;
}

/* Refuses too large a result before any tile is decoded, and finds the part of each that is needed. A bad
 * header is reported later, by read_tile. */
static bool plan_by_headers(CellRect *parts, const Options *options, const MapSettings *settings,
                            Error *error)
{
    const int count = options->operand_count;
    MapHeader *headers = allocate((size_t)count, sizeof *headers);
    TileShape *shapes = allocate((size_t)count, sizeof *shapes);
    bool all_read = true;
    for (int i = 0; all_read && i < count; i++) {
        const char *name = options->operands[i];
        all_read = map_spec_is_file(name) &&
                   map_header_read(&headers[i], name, &settings->read, settings->inputs, NULL, &(Error){0});
        shapes[i] = (TileShape){name, headers[i].size, &headers[i].place};
    }
    const bool ok = !all_read || tiles_check_size(shapes, count, error);
    if (ok && all_read && preparation_crops(&settings->preparation))
        tiles_find_parts(parts, shapes, count, &settings->preparation);
    free(shapes);
    free(headers);
    return ok;
}

/* It is not prepared. An empty `part` is all of it. */
static bool read_tile(Tile *tile, CellRect part, const MapSettings *settings, Error *error)
{
    MapSettings unprepared = *settings;
    unprepared.preparation = (Preparation){0};
    if (part.x1 == 0)
        return open_one(&tile->file, tile->name, &unprepared, error);
    ProgressBar bar;
    const bool ok =
        map_file_read_as_asked(&tile->file, tile->name, (MapRequest){.crop = part}, &settings->read,
                               settings->inputs, progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    return ok;
}

/* A header may not say that its map is in degrees, which can move a tile or an area by 360 of them. */
static bool read_misplanned_tiles(Tile *tiles, const CellRect *planned, int count,
                                  const MapSettings *settings, Error *error)
{
    TileShape *shapes = allocate((size_t)count, sizeof *shapes);
    CellRect *parts = allocate((size_t)count, sizeof *parts);
    for (int i = 0; i < count; i++)
        shapes[i] = tile_shape(&tiles[i]);
    tiles_find_parts(parts, shapes, count, &settings->preparation);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        if (planned[i].x1 == 0 || memcmp(&parts[i], &planned[i], sizeof *parts) == 0)
            continue;
        map_file_free(&tiles[i].file);
        ok = read_tile(&tiles[i], parts[i], settings, error);
    }
    free(parts);
    free(shapes);
    return ok;
}

/* The tiles are read as they are, and the joined map is prepared. */
static bool open_tiles(MapFile *joined, const Options *options, const MapSettings *settings, Error *error)
{
    const int count = options->operand_count;
    Tile *tiles = allocate((size_t)count, sizeof *tiles);
    CellRect *parts = allocate((size_t)count, sizeof *parts);
    bool ok = plan_by_headers(parts, options, settings, error);
    for (int i = 0; ok && i < count; i++) {
        tiles[i].name = options->operands[i];
        ok = read_tile(&tiles[i], parts[i], settings, error);
        if (ok)
            report_notes(&tiles[i].file, tiles[i].name);
    }
    ok = ok && read_misplanned_tiles(tiles, parts, count, settings, error) &&
         tiles_join(joined, tiles, count, &settings->preparation, error);
    for (int i = 0; i < count; i++)
        map_file_free(&tiles[i].file);
    free(parts);
    free(tiles);
    return ok && preparation_apply(&settings->preparation, joined, NULL, error);
}

/* Only colours need a session, for its palettes and its drape. */
static bool export_map(MapFile *file, const Options *options, const ExportOptions *export, Summary *summary,
                       Error *error)
{
    Session *session = NULL;
    View look = {.scenery = options->settings.scenery};
    if (export_has_colours(options->output, export)) {
        session = session_create(&options->settings, error);
        if (!session || !session_lay_drape(session, file, error)) {
            session_destroy(session);
            return false;
        }
        look.palettes = &session->palettes;
        look.drape = session->game.view.drape;
        const Survey survey = survey_of(&file->map);
        look.scenery.palette = session_palette_for(session, file, &survey);
    }
    ProgressBar bar;
    Progress *progress = progress_bar_start(&bar, "Writing");
    const bool ok = inputs_check_output(options->settings.map.inputs, options->output, error) &&
                    export_write(file, options->output, export, &look, summary, progress, error);
    progress_bar_stop(&bar);
    session_destroy(session);
    return ok;
}

bool run_convert(const Options *options, Error *error)
{
    const char *path = options->output;
    MapSettings settings = options->settings.map;
    ExportOptions export = options->export;
    export.convert.inputs = settings.inputs;
    /* An engine's grid is not a plain resize, which could stretch the land; and erosion comes after it. */
    if (export.engine) {
        export.engine_size = settings.preparation.size;
        export.engine_erosion = settings.preparation.erosion;
        export.engine_method = settings.preparation.method;
        settings.preparation.size = (Size){0};
        settings.preparation.erosion = 0;
    }
    if (!export_check(path, &export, error) || !options_check_export(options, error))
        return false;

    MapFile file;
    const bool opened = options->operand_count == 1 ? open_one(&file, options->operands[0], &settings, error)
                                                    : open_tiles(&file, options, &settings, error);
    if (!opened)
        return false;
    report_notes(&file, NULL);
    Summary summary;
    const bool written = export_map(&file, options, &export, &summary, error);
    map_file_free(&file);
    if (!written)
        return false;

    FILE *stream = file_is_stdout(path) ? stderr : stdout;
    if (options->json)
        return json_print(stream, summary_json(&summary, path, &export), error);
    Text text = {0};
    summary_print(&text, &summary, true);
    fputs(text.chars, stream);
    text_free(&text);
    return true;
}
