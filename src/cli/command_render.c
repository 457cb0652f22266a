#include "app/offscreen.h"
#include "cli/commands.h"

static bool run(const Options *options, Error *error)
{
    Offscreen offscreen = {0};
    const bool ok = offscreen_check_picture_name(options->output, error) &&
                    offscreen_open(&offscreen, &options->settings, error) &&
                    offscreen_write_picture(&offscreen, settings_size(&options->settings), options->frames,
                                            options->output, error);
    offscreen_close(&offscreen);
    return ok;
}

const Subcommand render_command = {
    .name = "render",
    .usage = "MAP -o OUT.png",
    .help = "one frame, without a window, display or HUD",
    .use = FOR_RENDER,
    .min_operands = 1,
    .max_operands = 1,
    .needs_output = true,
    .run = run,
};
