/* The keyboard and gamepads, turned into commands. */
#include "app/input/input.h"

#include "base/memory.h"
#include "game/dispatch.h"
#include "platform/host.h"

#include <SDL_clipboard.h>
#include <SDL_endian.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_BUTTON = SDL_NUM_SCANCODES,
    FIRST_AXIS = FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX,
    KEY_SLOTS = FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX, /* each key, each button, both ways of each axis */
    REPEAT_DELAY = 18,                                    /* in ticks, like the next two */
    MODE_REPEAT = 9,                                      /* as long as a hop takes */
    SCREEN_REPEAT = 3,
    /* A slow frame's ticks run before its input is read, so a key may have been up for most of them. */
    MAX_COUNTED_TICKS = 6,
    AXIS_PRESSED = 18000,
    AXIS_RELEASED = 12000,
};

typedef struct {
    bool down[KEY_SLOTS];
    Command started[KEY_SLOTS]; /* by a key that is still down, so that its release ends the same action */
    int repeating;              /* the slot that was pressed last */
    int repeat_ticks;
    int counted_ticks; /* of this update */
    bool is_typing;    /* text events are on, for a screen that takes text */
    Focus focus;
} Keys;

static Keys *keys_of(const App *app)
{
    return app->service_states[SERVICE_KEYS];
}

static KeyChord chord_of(const char *name, int modifiers)
{
    static const struct {
        const char *name, *alias;
        int modifiers;
    } aliases[] = {
        {"Return", "Enter", 0}, {"Escape", "Esc", 0},       {"=", "+", 0},
        {",", ".", 0},          {"Left Shift", "Shift", 0}, {"Right Shift", "Shift", 0},
        {"{", "[", KMOD_SHIFT}, {"}", "]", KMOD_SHIFT},
    };
    if (strncmp(name, "Keypad ", 7) == 0)
        name += 7;
    KeyChord chord = {.modifiers = modifiers};
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (strcmp(name, aliases[i].name) == 0) {
            name = aliases[i].alias;
            chord.modifiers |= aliases[i].modifiers;
        }
    }
    snprintf(chord.name, sizeof chord.name, "%s", name);
    return chord;
}

/* The digit or sign that a press typed, or 0 if it typed none or is a shortcut. */
static char sign_of(SDL_Keysym key, char typed)
{
    if (!typed && !(key.mod & (KMOD_SHIFT | KMOD_CTRL | KMOD_ALT | KMOD_MODE)) && key.sym < 128)
        typed = (char)key.sym;
    if ((!ispunct(typed) && !isdigit(typed)) || key.mod & KMOD_GUI)
        return 0;
    /* Windows reports AltGr with Ctrl. It lets the left Alt do the same, as a Mac does the left Option. */
    const bool is_alt_gr =
        key.mod & (KMOD_RALT | KMOD_MODE) || (key.mod & KMOD_LALT && strchr("[]{}", typed));
    return (char)(is_alt_gr || !(key.mod & (KMOD_CTRL | KMOD_ALT)) ? typed : 0);
}

/* Digits, and keys that give no ASCII, go by their place on a US keyboard, which is where AZERTY has its
 * digits and where Cyrillic keyboards print Latin letters. */
static const char *printed_name(SDL_Keysym key)
{
    const bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    const bool is_known = key.sym > 0 && (key.sym < 128 || key.sym & SDLK_SCANCODE_MASK);
    return is_known && !is_digit ? SDL_GetKeyName(key.sym) : SDL_GetScancodeName(key.scancode);
}

int key_chords(KeyChord chords[MAX_KEY_CHORDS], SDL_Keysym key, char typed)
{
    int count = 0;
    const char sign[] = {sign_of(key, typed), '\0'};
    if (*sign)
        chords[count++] = chord_of(sign, 0);
    /* Anything else with Alt is the desktop's own shortcut, or a character that no action has. */
    if (key.mod & (KMOD_ALT | KMOD_MODE))
        return count;
    /* Many layouts have no bracket keys, so the two in their place stand in. */
    if (key.scancode == SDL_SCANCODE_LEFTBRACKET || key.scancode == SDL_SCANCODE_RIGHTBRACKET)
        chords[count++] = chord_of(SDL_GetScancodeName(key.scancode), key.mod);
    chords[count++] = chord_of(printed_name(key), key.mod);
    return count;
}

static Command command_for_name(const App *app, const char *name, bool is_button)
{
    const Command command = focus_command(app, name, is_button);
    if (command.action)
        return command;
    return is_button ? command_for_button(app_game(app), name) : command_for_key(app_game(app), name);
}

static Command command_for_chord(const App *app, const char *name, int modifiers)
{
    char chord[64];
    const char *control = modifiers & (KMOD_CTRL | KMOD_GUI) ? "Ctrl+" : "";
    snprintf(chord, sizeof chord, "%sShift+%s", control, name);
    const Command shifted = modifiers & KMOD_SHIFT ? command_for_name(app, chord, false) : (Command){0};
    snprintf(chord, sizeof chord, "%s%s", control, name);
    return shifted.action ? shifted : command_for_name(app, chord, false);
}

static Command command_for_press(const App *app, const SDL_KeyboardEvent *event)
{
    KeyChord chords[MAX_KEY_CHORDS];
    const char typed = (char)(keys_of(app)->is_typing ? 0 : keyboard_take_typed(event));
    const int count = key_chords(chords, event->keysym, typed);
    Command command = {0};
    for (int i = 0; i < count && !command.action; i++)
        command = command_for_chord(app, chords[i].name, chords[i].modifiers);
    return command;
}

static void send(App *app, Command command)
{
    if (!focus_apply(app, &keys_of(app)->focus, command))
        app_send(app, command);
}

static void press(App *app, int slot, Command command)
{
    Keys *keys = keys_of(app);
    if (keys->down[slot] || !command.action)
        return;
    keys->down[slot] = true;
    keys->started[slot] = command;
    keys->repeating = slot;
    keys->repeat_ticks = REPEAT_DELAY;
    send(app, command);
}

static void release(App *app, int slot)
{
    Keys *keys = keys_of(app);
    const Action *action = keys->started[slot].action;
    if (keys->down[slot] && action->trigger == WHILE_HELD)
        send(app, (Command){.action = action, .release = true});
    keys->down[slot] = false;
}

/* NULL unless the screen that has the input takes text. */
static const Action *typing_action(const App *app)
{
    const Screen *screen = game_input_screen(app_game(app));
    return screen ? screen->typing : NULL;
}

static void type_text(App *app, const char *text)
{
    enum { MOST_BYTES = 1024 }; /* more than any field holds */
    const Action *typing = typing_action(app);
    if (!typing || !text)
        return;
    char start[MOST_BYTES];
    const size_t length = SDL_utf8strlcpy(start, text, sizeof start);
    Uint32 *code_points = (Uint32 *)SDL_iconv_string("UTF-32LE", "UTF-8", start, length + 1);
    for (size_t i = 0; code_points && code_points[i]; i++)
        app_send(app, command_with(typing, (int)SDL_SwapLE32(code_points[i])));
    SDL_free(code_points);
}

/* Returns whether the key is the one that pastes into a field. */
static bool paste_if_asked(App *app, SDL_Keysym key)
{
    if (!typing_action(app) || !(key.mod & (KMOD_CTRL | KMOD_GUI)) || key.mod & KMOD_ALT ||
        strcmp(printed_name(key), "V") != 0)
        return false;
    char *clipboard = SDL_GetClipboardText();
    type_text(app, clipboard);
    SDL_free(clipboard);
    return true;
}

/* An input method gets the keys only while a screen takes text. */
static void follow_typing(App *app)
{
    const bool is_typing = typing_action(app) != NULL;
    if (is_typing != keys_of(app)->is_typing)
        (is_typing ? SDL_StartTextInput : SDL_StopTextInput)();
    keys_of(app)->is_typing = is_typing;
}

/* On a Mac, browsers report no key's release while Command is held. So no key stays down across it: a chord
 * is one tap, and whatever is held ends when Command comes or goes. */
static void on_key(App *app, const SDL_KeyboardEvent *event)
{
    const int slot = (int)event->keysym.scancode;
    if (slot == SDL_SCANCODE_LGUI || slot == SDL_SCANCODE_RGUI)
        for (int key = 0; key < SDL_NUM_SCANCODES; key++)
            release(app, key);
    if (event->type == SDL_KEYDOWN && !paste_if_asked(app, event->keysym)) {
        const Command command = command_for_press(app, event);
        if (!event->repeat)
            press(app, slot, command);
    }
    if (event->type == SDL_KEYUP || event->keysym.mod & KMOD_GUI)
        release(app, slot);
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
            press(app, slot, command_for_name(app, names[axis][way], true));
        else if (push < AXIS_RELEASED)
            release(app, slot);
    }
}

static void on_input(App *app, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (is_button && event->cbutton.button >= SDL_CONTROLLER_BUTTON_MAX)
        return;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(app, &event->key);
        break;
    case SDL_TEXTINPUT:
        type_text(app, event->text.text);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press(app, FIRST_BUTTON + event->cbutton.button,
              command_for_name(app, SDL_GameControllerGetStringForButton(event->cbutton.button), true));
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

static void repeat(App *app)
{
    Keys *keys = keys_of(app);
    const Command command = keys->started[keys->repeating];
    if (!keys->down[keys->repeating] || command.action->trigger != REPEATS ||
        ++keys->counted_ticks > MAX_COUNTED_TICKS || --keys->repeat_ticks > 0)
        return;
    keys->repeat_ticks = game_input_screen(app_game(app)) ? SCREEN_REPEAT : MODE_REPEAT;
    send(app, command);
}

static void end_update(App *app, int ticks)
{
    (void)ticks;
    keys_of(app)->counted_ticks = 0;
    follow_typing(app);
}

static bool any_down(const App *app)
{
    const Keys *keys = keys_of(app);
    return memchr(keys->down, true, sizeof keys->down) != NULL;
}

static void on_event(App *app, const Event *event)
{
    focus_on_event(app, event);
    /* A key that is held through a loss would spend the new try's energy. */
    if (event->kind == EVENT_CUE && event->cue == CUE_LOST)
        keys_of(app)->repeat_ticks = INT_MAX;
}

const Service keys_service = {.state_size = sizeof(Keys),
                              .on_input = on_input,
                              .on_event = on_event,
                              .before_tick = repeat,
                              .update = end_update,
                              .is_busy = any_down};
