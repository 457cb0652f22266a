#include "app/offscreen.h"
#include "cli/commands.h"

bool command_render(const Options *options, Error *error)
{
    Offscreen offscreen = {0};
    const bool ok =
        offscreen_check_picture_name(options->output, error) &&
        offscreen_open(&offscreen, options, options->operands[0], error) &&
        offscreen_write_picture(&offscreen, options_size(options), options->frames, options->output, error);
    offscreen_close(&offscreen);
    return ok;
}
