#include "app/main_loop.h"
#include "cli/commands.h"

#include <limits.h>

static bool run(const Options *options, Error *error)
{
    MainLoop loop = {0};
    Settings settings = options->settings;
    settings.page = host_page_visit();
    const bool opened = main_loop_open(&loop, &settings, error);
    while (opened && !loop.app->finished)
        main_loop_wait(main_loop_step(&loop));
    return main_loop_close(&loop, error) && opened;
}

const Subcommand window_command = {
    .name = "",
    .usage = "[MAP|FOLDER ...]",
    .help = "open the window; with no map, the built-in ones",
    .use = FOR_WINDOW,
    .max_operands = INT_MAX,
    .run = run,
};
