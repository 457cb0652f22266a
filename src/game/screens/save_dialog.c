/* "Save your edits first?" The app opens it, and acts on the answer. */
#include "game/screen.h"

const Screen save_dialog_screen = {.takes_input = true, .scopes = IN_ASKING};
