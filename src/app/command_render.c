#include "app/commands.h"
#include "app/stage.h"

bool command_render(const Options *options, Error *error)
{
    Stage stage = {0};
    const bool ok =
        stage_check_picture_name(options->output, error) &&
        stage_open(&stage, options, options->operands[0], error) &&
        stage_write_picture(&stage, options_size(options), options->frames, options->output, error);
    stage_close(&stage);
    return ok;
}
