#include "app/recorder.h"
#include "cli/commands.h"
#include "game/modes/beacons/round_solver.h"
#include "storage/recording_file.h"

static bool write_solution(Session *session, const char *path, Error *error)
{
    Recording recording;
    recorder_begin(&recording, session);
    round_solve(&recording, &session->game);
    bool ok = true;
    if (path) {
        ok = recorder_write(&recording, session, path, error);
    } else {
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
    Document *document =
        session ? document_open(options->operands[0], &options->settings.map, NULL, error) : NULL;
    if (document)
        session_start(session, document);
    const bool ok = document && write_solution(session, options->output, error);
    session_destroy(session);
    return ok;
}

const Subcommand solve_command = {
    .name = "solve",
    .usage = "MAP [--round N]",
    .help = "print a recording that wins that round",
    .use = FOR_SOLVE,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
