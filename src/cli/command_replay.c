#include "app/boards.h"
#include "app/offscreen.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/end_state.h"
#include "storage/recording_file.h"

/* A recording may only say how play starts: nothing in it can make this command write a file. */
static bool parse_recorded_options(Options *options, const Recording *recording, Error *error)
{
    char **arguments = allocate(recording->option_count + 2, sizeof *arguments);
    arguments[0] = "isoterra";
    for (size_t i = 0; i < recording->option_count; i++)
        arguments[i + 1] = recording->options[i];
    bool ok = options_parse(options, (int)recording->option_count + 1, arguments, error);
    free(arguments);
    for (int i = 0; ok && i < options->given_count; i++)
        if (!(options->given[i].option->uses & RECORDED))
            ok = fail(error, "--%s has no place in a recording", options->given[i].option->name);
    return ok &&
           (options->operand_count == 0 || fail(error, "\"%.200s\" is not an option", options->operands[0]));
}

/* A recording that was sent to someone finds its map beside it. */
static bool open_map(Session *session, const Recording *recording, const char *path, Error *error)
{
    char beside[PATH_SIZE];
    path_beside(beside, path, path_name(recording->map));
    const bool moved =
        map_spec_is_file(recording->map) && !path_exists(recording->map) && path_exists(beside);
    Document *map = document_open(moved ? beside : recording->map, &session->settings->map, NULL, error);
    if (!map)
        return false;
    session_start(session, map);
    if (heightmap_hash(&map->file.map) != recording->hash)
        return fail(error, "the map %s has changed since this was recorded", map->spec);
    return boards_start(session, error);
}

static bool write_picture(Offscreen *offscreen, const Options *options, Error *error)
{
    const Size size =
        settings_size(options->settings.size.width > 0 ? &options->settings : offscreen->session->settings);
    if (path_same_file(options->operands[0], options->output))
        return fail(error, "%s: is the recording; give another name to write to", options->output);
    return session_check_output(offscreen->session, options->output, error) &&
           offscreen_start_drawing(offscreen, error) &&
           offscreen_write_picture(offscreen, size, 1, options->output, error);
}

static bool run(const Options *options, Error *error)
{
    const char *path = options->operands[0];
    Recording recording;
    if ((options->output && !offscreen_check_picture_name(options->output, error)) ||
        !recording_read(&recording, path, error))
        return false;

    Options recorded;
    Offscreen offscreen = {0};
    if (parse_recorded_options(&recorded, &recording, error))
        offscreen.session = session_create(&recorded.settings, error);
    bool ok = (offscreen.session && open_map(offscreen.session, &recording, path, error)) ||
              fail_within(error, path);
    if (ok) {
        recording_play(&recording, &offscreen.session->game);
        ok = !options->output || write_picture(&offscreen, options, error);
    }
    if (ok)
        end_state_print(&offscreen.session->game);
    error->is_usage = false; /* whatever its options say, it is the file that is at fault */
    offscreen_close(&offscreen);
    options_free(&recorded);
    recording_free(&recording);
    return ok;
}

const Subcommand replay_command = {
    .name = "replay",
    .usage = "FILE [-o OUT.png]",
    .help = "run a recording without a window; print the end state",
    .use = FOR_REPLAY,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
