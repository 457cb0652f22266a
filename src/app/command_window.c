#include "app/commands.h"

bool command_window(const Options *options, Error *error)
{
    (void)options;
    return fail(error, "not written yet");
}
