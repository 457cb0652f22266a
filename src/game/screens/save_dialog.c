#include "game/screens/save_dialog.h"

const Screen save_dialog_screen = {
    .takes_input = true, .scopes = IN_ASKING, .state_size = sizeof(SaveDialog)};
