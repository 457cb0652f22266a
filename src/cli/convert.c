/* `convert`: reads a map, or joins several tiles, and exports it. */
#include "cli/commands.h"

#include "app/report.h"
#include "app/session.h"
#include "base/memory.h"
#include "export/export.h"
#include "export/preparation.h"
#include "formats/map_file.h"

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

/* Refuses too large a result before any tile is decoded. A bad header is reported later, by open_one. */
static bool check_joined_size(const Options *options, const MapSettings *settings, Error *error)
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
    free(shapes);
    free(headers);
    return ok;
}

/* The tiles are read as they are, and the joined map is prepared. */
static bool open_tiles(MapFile *joined, const Options *options, const MapSettings *settings, Error *error)
{
    MapSettings unprepared = *settings;
    unprepared.preparation = (Preparation){0};
    Tile *tiles = allocate((size_t)options->operand_count, sizeof *tiles);
    bool ok = check_joined_size(options, settings, error);
    for (int i = 0; ok && i < options->operand_count; i++) {
        tiles[i].name = options->operands[i];
        ok = open_one(&tiles[i].file, tiles[i].name, &unprepared, error);
        if (ok)
            report_notes(&tiles[i].file, tiles[i].name);
    }
    ok = ok && tiles_join(joined, tiles, options->operand_count, error);
    for (int i = 0; i < options->operand_count; i++)
        map_file_free(&tiles[i].file);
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
