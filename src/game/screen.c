#include "game/screen.h"

#define SCREEN_ADDRESS(NAME, name) &name##_screen,
const Screen *const screens[SCREEN_COUNT] = {SCREENS(SCREEN_ADDRESS)};
