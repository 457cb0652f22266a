#include "app/keys.h"

#include "app/app.h"
#include "base/memory.h"

enum {
    FIRST_BUTTON = SDL_NUM_SCANCODES,
    FIRST_AXIS = FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    REPEAT_DELAY = 18,
    AXIS_PRESSED = 18000,
    AXIS_RELEASED = 12000,
};

/* Letters go by what is printed on the key. Digits, and keys that give no ASCII, go by their place on
 * a US keyboard, which is where AZERTY has its digits and where Cyrillic keyboards print Latin letters. */
void key_name(char name[32], SDL_Scancode place, SDL_Keycode symbol)
{
    static const char *const aliases[][2] = {
        {"Return", "Enter"}, {"Escape", "Esc"}, {"=", "+"}, {"Left Shift", "Shift"}, {"Right Shift", "Shift"},
    };
    const bool is_digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
    const bool is_bracket = place == SDL_SCANCODE_LEFTBRACKET || place == SDL_SCANCODE_RIGHTBRACKET;
    const bool is_letter = symbol >= 'a' && symbol <= 'z',
               is_sign = symbol == '+' || symbol == '-' || symbol == '=';
    const bool in_letter_place = place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z;
    const bool by_symbol =
        !is_digit && (is_letter || is_sign || (in_letter_place && symbol > 0 && symbol < 128) ||
                      (!is_bracket && (symbol & SDLK_SCANCODE_MASK || symbol == SDLK_ESCAPE)));
    const char *found = by_symbol ? SDL_GetKeyName(symbol) : SDL_GetScancodeName(place);
    if (strncmp(found, "Keypad ", 7) == 0)
        found += 7;
    for (int i = 0; i < COUNT_OF(aliases); i++)
        if (strcmp(found, aliases[i][0]) == 0)
            found = aliases[i][1];
    snprintf(name, 32, "%s", found);
}

static Command command_for_keysym(const Game *game, SDL_Keysym keysym)
{
    char name[32], chord[48];
    key_name(name, keysym.scancode, keysym.sym);
    if (keysym.mod & KMOD_LALT)
        return (Command){0}; /* the desktop's own shortcuts */
    const char *control = keysym.mod & (KMOD_CTRL | KMOD_GUI) ? "Ctrl+" : "";
    snprintf(chord, sizeof chord, "%sShift+%s", control, name);
    const Command shifted = keysym.mod & KMOD_SHIFT ? command_for_key(game, chord) : (Command){0};
    snprintf(chord, sizeof chord, "%s%s", control, name);
    return shifted.action ? shifted : command_for_key(game, chord);
}

static void press(App *app, int slot, Command command)
{
    Keys *keys = &app->keys;
    if (keys->down[slot] || !command.action)
        return;
    keys->down[slot] = true;
    keys->started[slot] = command;
    keys->repeating = slot;
    keys->repeat_ticks = REPEAT_DELAY;
    app_send(app, command);
}

static void release(App *app, int slot)
{
    Keys *keys = &app->keys;
    const Action *action = keys->started[slot].action;
    if (keys->down[slot] && action->trigger == WHILE_HELD)
        app_send(app, (Command){.action = action, .release = true});
    keys->down[slot] = false;
}

/* The left stick is a second direction pad. */
static void move_axis(App *app, int axis, int value)
{
    static const char *const names[SDL_CONTROLLER_AXIS_MAX][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {"dpleft", "dpright"},
        [SDL_CONTROLLER_AXIS_LEFTY] = {"dpup", "dpdown"},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {NULL, "lefttrigger"},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {NULL, "righttrigger"},
    };
    for (int way = 0; way < 2 && axis < SDL_CONTROLLER_AXIS_MAX; way++) {
        const int push = way ? value : -value, slot = FIRST_AXIS + 2 * axis + way;
        if (push > AXIS_PRESSED && names[axis][way])
            press(app, slot, command_for_button(app_game(app), names[axis][way]));
        else if (push < AXIS_RELEASED)
            release(app, slot);
    }
}

void keys_handle_event(App *app, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event->cbutton.button >= SDL_CONTROLLER_BUTTON_MAX)
        return;
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!event->key.repeat)
            press(app, (int)event->key.keysym.scancode, command_for_keysym(app_game(app), event->key.keysym));
        break;
    case SDL_KEYUP:
        release(app, (int)event->key.keysym.scancode);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press(app, FIRST_BUTTON + event->cbutton.button,
              command_for_button(app_game(app), SDL_GameControllerGetStringForButton(event->cbutton.button)));
        break;
    case SDL_CONTROLLERBUTTONUP:
        release(app, FIRST_BUTTON + event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(app, event->caxis.axis, event->caxis.value);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    default:
        break;
    }
}

void keys_repeat(App *app)
{
    Keys *keys = &app->keys;
    const Command command = keys->started[keys->repeating];
    if (!keys->down[keys->repeating] || command.action->trigger != REPEATS || --keys->repeat_ticks > 0)
        return;
    keys->repeat_ticks = app_game(app)->overlay == OVERLAY_PANEL ? HOP_TICKS / 3 : HOP_TICKS;
    app_send(app, command);
}

bool keys_any_down(const Keys *keys)
{
    return memchr(keys->down, true, sizeof keys->down) != NULL;
}
