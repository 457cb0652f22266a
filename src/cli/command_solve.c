#include "app/recorder.h"
#include "app/report.h"
#include "beacons/beacons.h"
#include "cli/commands.h"
#include "game/recording.h"
#include "headwaters/headwaters.h"
#include "headwaters/service.h"

static bool write_solution(Session *session, const char *path, Error *error)
{
    Recording recording;
    recorder_begin(&recording, session);
    if (!boards_start(session, error)) {
        recording_free(&recording);
        return false;
    }
    recorder_note_level(&recording, &session->game);
    bool ok = true;
    if (session->game.mode == MODE_HEADWATERS)
        ok = level_solve(&recording, &session->game, error);
    else
        round_solve(&recording, &session->game);
    if (ok && path) {
        ok = recorder_write(&recording, session, path, error);
    } else if (ok) {
        Text text = {0};
        recording_format(&recording, &text);
        fputs(text.chars, stdout);
        text_free(&text);
    }
    recording_free(&recording);
    return ok;
}

static bool run(const Options *options, Error *error)
{
    Session *session = session_create(&options->settings, error);
    if (!session)
        return false;
    ProgressBar bar;
    Document *document = document_open(options->operand_count > 0 ? options->operands[0] : LEVEL_BACKDROP,
                                       &options->settings.map, progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    if (document)
        session_start(session, document);
    const bool ok = document && write_solution(session, options->output, error);
    session_destroy(session);
    return ok;
}

const Subcommand solve_command = {
    .name = "solve",
    .usage = "MAP [--round N|--puzzle N]",
    .help = "print a recording that wins that round or puzzle, or a --level",
    .use = FOR_SOLVE,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
