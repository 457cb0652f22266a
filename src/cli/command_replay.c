#include "app/clip.h"
#include "app/recorded_files.h"
#include "app/report.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/end_state.h"
#include "game/recording.h"
#include "headwaters/service.h"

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

/* A game in the recording's starting state. */
static bool start_game(Offscreen *offscreen, const Settings *settings, const Recording *recording,
                       const char *path, Error *error)
{
    session_destroy(offscreen->session);
    Session *session = offscreen->session = session_create(settings, error);
    Document *map = session ? recorded_map_open(recording, path, &settings->map, error) : NULL;
    if (!map)
        return fail_within(error, path);
    recording_set_rules(recording, &session->game);
    session_start(session, map);
    return boards_start(session, error) || fail_within(error, path);
}

static bool is_clip(const char *output)
{
    return path_has_extension(output, ".webp");
}

static bool play(Offscreen *offscreen, const Options *options, const Settings *recorded,
                 const Recording *recording, Error *error)
{
    const char *path = options->operands[0], *output = options->output;
    if (!start_game(offscreen, recorded, recording, path, error))
        return false;
    if (!output) {
        recording_play(recording, &offscreen->session->game);
        return true;
    }
    if (!inputs_check_output(recorded->map.inputs, output, error))
        return false;

    const Size size = settings_size(options->settings.size.width > 0 ? &options->settings : recorded);
    if (!is_clip(output)) {
        recording_play(recording, &offscreen->session->game);
        return offscreen_start_drawing(offscreen, error) &&
               offscreen_write_picture(offscreen, size, 1, output, error);
    }
    Clip clip;
    ProgressBar bar;
    Progress *progress = progress_bar_start(&bar, "Filming");
    clip_rehearse(&clip, recording, &offscreen->session->game);
    const bool ok = start_game(offscreen, recorded, recording, path, error) &&
                    offscreen_start_drawing(offscreen, error) &&
                    clip_write(&clip, offscreen, size, output, progress, error);
    progress_bar_stop(&bar);
    clip_free(&clip);
    return ok;
}

static bool run(const Options *options, Error *error)
{
    const char *path = options->operands[0], *output = options->output;
    if (output && !is_clip(output) && !offscreen_check_picture_name(output, error))
        return fail_usage(error, "%s: end the name with .png for the last frame, or .webp for a clip",
                          output);
    Recording recording;
    if (!recording_read(&recording, path, options->settings.map.inputs, error))
        return false;

    Options recorded;
    Offscreen offscreen = {0};
    bool ok = parse_recorded_options(&recorded, &recording, error) || fail_within(error, path);
    recorded.settings.map.inputs = options->settings.map.inputs;
    if (recording.old_version > 0)
        recorded.settings.map.preparation.method = METHOD_FIRST;
    char level[PATH_SIZE];
    if (ok && recorded.settings.level) {
        ok = recorded_level_find(level, &recording, path, recorded.settings.level,
                                 recorded.settings.map.inputs, error) ||
             fail_within(error, path);
        recorded.settings.level = level;
    }
    if (ok)
        ok = play(&offscreen, options, &recorded.settings, &recording, error);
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
    .usage = "FILE [-o OUT]",
    .help = "run a recording without a window and print the end state; OUT is its last frame (.png) or a "
            "clip (.webp)",
    .use = FOR_REPLAY,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
