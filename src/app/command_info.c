#include "app/commands.h"

bool command_info(const Options *options, Error *error)
{
    (void)options;
    return fail(error, "not written yet");
}
