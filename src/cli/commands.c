#include "cli/commands.h"

const Subcommand *const subcommands[] = {
    &window_command, &render_command, &info_command,  &convert_command, &effects_command,
    &levels_command, &replay_command, &solve_command, &bench_command,   NULL,
};
