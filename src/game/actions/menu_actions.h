/* Opening and closing the menus and panels. */
#pragma once

#include "game/action.h"

enum { MENU_PLAY, MENU_GALLERY, MENU_SCENERY, MENU_EXPORT, MENU_SETTINGS, MENU_ACTION_COUNT };
extern const Action menu_actions[MENU_ACTION_COUNT];
extern const ActionGroup menu_group;
