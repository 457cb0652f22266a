#include "support/script.h"
#include "headwaters/headwaters.h"
#include "support/facts.h"

#include <fnmatch.h>

/* Enough for a tap of an arrow to end on a whole cell, and for a map to load and be swapped in. */
enum { TICKS_AFTER_INPUT = 3 };

Harness *harness_open_afresh(const char *arguments)
{
    assert_int_equal(run("rm -rf isoterra").status, 0);
    return harness_open(arguments);
}

/* Moves `text` past the prefix, if it has it. */
static bool take(const char **text, const char *prefix)
{
    const bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

static Cell pair_in(const char *text, char separator)
{
    const char *middle = strchr(text, separator);
    expect(middle, "%s is not a pair of numbers", text);
    return (Cell){number_in(text), number_in(middle + 1)};
}

static void send_key(Harness *harness, const char *chord, bool down)
{
    static const char *const sdl_names[][2] = {
        {"Enter", "Return"}, {"Esc", "Escape"}, {"Shift", "Left Shift"}, {"+", "="}};
    int modifiers = take(&chord, "Ctrl+") ? KMOD_LCTRL : 0;
    modifiers |= take(&chord, "Shift+") ? KMOD_LSHIFT : 0;
    for (int i = 0; i < COUNT_OF(sdl_names); i++)
        chord = strcmp(chord, sdl_names[i][0]) == 0 ? sdl_names[i][1] : chord;
    const SDL_Keycode key = SDL_GetKeyFromName(chord);
    expect(key != SDLK_UNKNOWN, "there is no key %s", chord);
    harness_key_event(harness, SDL_GetScancodeFromKey(key), key, modifiers, down);
}

static void use_gamepad(Harness *harness, const char *name)
{
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        harness_gamepad(harness, button);
        return;
    }
    const Uint8 axis = (Uint8)SDL_GameControllerGetAxisFromString(name);
    SDL_Event pull = {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = INT16_MAX}};
    app_handle_input(harness->app, &pull);
    pull.caxis.value = 0;
    app_handle_input(harness->app, &pull);
}

/* From NAME or NAME:X, with anything after a tilde left out. */
static Command command_named(const char *word)
{
    char name[64];
    const int length = (int)strcspn(word, ":~");
    snprintf(name, sizeof name, "%.*s", length, word);
    expect(action_named(name), "there is no action %s", name);
    return command_with(action_named(name), word[length] == ':' ? number_in(word + length + 1) : 0);
}

static void use_control(Harness *harness, const char *word)
{
    const Command command = command_named(word);
    const char *along = strchr(word, '~');
    if (along)
        harness_slide(harness, command.action, strtof(along + 1, NULL));
    else
        harness_choose_with(harness, command.action, command.x);
}

static Cell point_named(Harness *harness, const char *place)
{
    if (take(&place, "@"))
        return harness_place_of(harness, command_named(place));
    const Cell numbers = pair_in(place, ',');
    return *place == '+' ? numbers : harness_point_of(harness, numbers);
}

static void use_mouse(Harness *harness, const char *place, int button, bool presses, bool releases)
{
    const Cell point = point_named(harness, place);
    harness_move(harness, point.x, point.y);
    if (presses)
        harness_button(harness, button, point.x, point.y, true);
    harness_wait(harness, 1);
    if (releases)
        harness_button(harness, button, point.x, point.y, false);
}

static void turn_wheel(Harness *harness, int notches)
{
    app_handle_input(
        harness->app,
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

static void type_text(Harness *harness, const char *text)
{
    for (size_t length; *text; text += length) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        length = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        for (char *gap; (gap = strchr(event.text.text, '_'));)
            *gap = ' ';
        app_handle_input(harness->app, &event);
    }
}

static void move_cursor(Harness *harness, const char *place)
{
    const Headwaters *board = headwaters_of(harness->game);
    const Cell cell = pair_in(place, ',');
    expect(board->shown.camera.turn == 0 && board_holds(board->shown.board, cell), "cannot reach %s", place);
    for (int presses = 0; !board->has_cursor || !cell_equal(board->cursor, cell); presses++) {
        expect(presses <= 2 * BOARD_MAX_SIDE, "the arrows do not lead to %s", place);
        if (board->cursor.x != cell.x)
            harness_press(harness, board->cursor.x < cell.x ? SDLK_RIGHT : SDLK_LEFT, 0);
        else
            harness_press(harness, board->cursor.y < cell.y ? SDLK_DOWN : SDLK_UP, 0);
    }
}

static void settle(Harness *harness)
{
    enum { MOST_TRIES = 200000 };
    int tries = 0;
    do {
        expect(++tries < MOST_TRIES, "the app stays busy: it may need ticks, or a key may be down");
        SDL_Delay(1);
        app_update(harness->app, 0);
    } while (app_is_busy(harness->app));
}

static void resize(Harness *harness, const char *size)
{
    const Cell sides = pair_in(size, 'x');
    harness_resize(harness, sides.x, sides.y, 1);
    app_handle_input(harness->app, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                           .event = SDL_WINDOWEVENT_SIZE_CHANGED}});
}

static void give_word(Harness *harness, const char *word)
{
    if (take(&word, "@")) {
        use_control(harness, word);
    } else if (take(&word, "hold:")) {
        send_key(harness, word, true);
    } else if (take(&word, "lift:")) {
        send_key(harness, word, false);
    } else if (take(&word, "pad:")) {
        use_gamepad(harness, word);
    } else if (take(&word, "point:")) {
        use_mouse(harness, word, SDL_BUTTON_LEFT, false, false);
    } else if (take(&word, "press:")) {
        use_mouse(harness, word, SDL_BUTTON_LEFT, true, false);
    } else if (take(&word, "release:")) {
        use_mouse(harness, word, SDL_BUTTON_LEFT, false, true);
    } else if (take(&word, "click:")) {
        use_mouse(harness, word, SDL_BUTTON_LEFT, true, true);
    } else if (take(&word, "right:")) {
        use_mouse(harness, word, SDL_BUTTON_RIGHT, true, true);
    } else if (take(&word, "tap:")) {
        harness_tap(harness, point_named(harness, word));
    } else if (take(&word, "to:")) {
        move_cursor(harness, word);
    } else if (strcmp(word, "away") == 0) {
        app_handle_input(harness->app,
                         &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
    } else if (take(&word, "type:")) {
        type_text(harness, word);
    } else if (take(&word, "resize:")) {
        resize(harness, word);
    } else if (strcmp(word, "settle") == 0) {
        settle(harness);
    } else if (take(&word, "wheel:")) {
        turn_wheel(harness, number_in(word));
    } else if (take(&word, "wait:")) {
        harness_wait(harness, number_in(word));
    } else if (take(&word, "drop:")) {
        harness_drop(harness, word);
    } else {
        send_key(harness, word, true);
        send_key(harness, word, false);
    }
}

void script_input(Harness *harness, const char *input)
{
    char words[256], *rest;
    snprintf(words, sizeof words, "%s", input);
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        give_word(harness, word);
    harness_wait(harness, TICKS_AFTER_INPUT);
}

/* One step's outcome, while its claims are being checked. */
typedef struct {
    Harness *harness;
    Facts before, after;
    bool named[MAX_FACTS];
    char *shown; /* owned; NULL until a claim needs it */
    Text faults;
} Judgement;

static void check_screen(Judgement *judgement, const char *words, bool wanted)
{
    if (take(&words, "@")) {
        if ((harness_control(judgement->harness, command_named(words)) != NULL) != wanted)
            text_append(&judgement->faults, " The button %s is %s.", words, wanted ? "missing" : "offered");
        return;
    }
    judgement->shown = judgement->shown ? judgement->shown : harness_text(judgement->harness);
    if ((strstr(judgement->shown, words) != NULL) != wanted)
        text_append(&judgement->faults, " \"%s\" is %s:%s", words, wanted ? "not in" : "in",
                    judgement->shown);
}

static void check_fact(Judgement *judgement, char *name)
{
    char *pattern = strchr(name, '=');
    if (pattern)
        *pattern++ = '\0';
    const char *was = facts_value(&judgement->before, name), *now = facts_value(&judgement->after, name);
    for (int i = 0; i < judgement->after.count; i++)
        judgement->named[i] |= strcmp(judgement->after.items[i].name, name) == 0;
    if (!now)
        text_append(&judgement->faults, " There is no fact %s.", name);
    else if (pattern && fnmatch(pattern, now, 0) != 0)
        text_append(&judgement->faults, " %s is \"%s\", not \"%s\".", name, now, pattern);
    else if (!pattern && was && strcmp(was, now) == 0)
        text_append(&judgement->faults, " %s is still \"%s\".", name, now);
}

static void check_the_rest(Judgement *judgement)
{
    for (int i = 0; i < judgement->after.count; i++) {
        const Fact *fact = &judgement->after.items[i];
        const char *was = facts_value(&judgement->before, fact->name);
        if (!judgement->named[i] && was && strcmp(was, fact->value) != 0)
            text_append(&judgement->faults, " %s went from \"%s\" to \"%s\".", fact->name, was, fact->value);
    }
}

/* Returns what was wrong, which the caller frees. */
static Text play_step(Harness *harness, const Step *step)
{
    Notice *notice = &harness->game->notice;
    notice->text[0] = '\0'; /* so that one given twice is seen twice; its button stays */
    Judgement judgement = {.harness = harness, .before = facts_of(harness)};
    script_input(harness, step->input);
    judgement.after = facts_of(harness);

    char claims[512], *rest;
    snprintf(claims, sizeof claims, "%s", step->outcome);
    for (char *claim = strtok_r(claims, ";", &rest); claim; claim = strtok_r(NULL, ";", &rest)) {
        claim += *claim == ' ';
        if (*claim == '+' || *claim == '-')
            check_screen(&judgement, claim + 1, *claim == '+');
        else
            check_fact(&judgement, claim);
    }
    check_the_rest(&judgement);
    free(judgement.shown);
    return judgement.faults;
}

void script_play(Harness *harness, const Step *steps, int count)
{
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        Text faults = play_step(harness, &steps[i]);
        if (faults.chars) {
            fprintf(stderr, "Step %d, \"%s\":%s\n", i + 1, steps[i].input, faults.chars);
            wrong++;
        }
        text_free(&faults);
    }
    expect(wrong == 0, "%d of the steps from \"%s\" went wrong: see stderr", wrong, steps[0].input);
}
