#include "app/session.h"
#include "cli/commands.h"

static bool write_solution(Session *session, Error *error)
{
    const char *path = session->options->output;
    Recording recording;
    session_begin_recording(session, &recording);
    recording_solve(&recording, &session->game);
    Text text = {0};
    recording_format(&recording, &text);
    recording_free(&recording);

    bool ok = true;
    if (path)
        ok = session_check_output(session, path, error) &&
             (file_write_text(path, FILE_REPLACE, text.chars, error) || fail_within(error, path));
    else
        fputs(text.chars, stdout);
    text_free(&text);
    return ok;
}

bool command_solve(const Options *options, Error *error)
{
    Session *session = session_create(options, error);
    LoadedMap *map = session ? loaded_map_open(options->operands[0], options, error) : NULL;
    if (map)
        session_start(session, map);
    const bool ok = map && write_solution(session, error);
    session_destroy(session);
    return ok;
}
