#include "steps.h"

Harness *open_new_level(void)
{
    Harness *harness = harness_open_afresh(WINDOW);
    script_input(harness, "Shift+L @new-level");
    assert_int_equal(harness->game->mode, MODE_EDITOR);
    return harness;
}

void type_text(Harness *harness, const char *text)
{
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        app_handle_input(harness->app, &event);
    }
    harness_wait(harness, 1);
}

void wait_for_prover(Harness *harness)
{
    while (editor_search_stage(editor_of(harness->game)) == SEARCH_RUNNING) {
        SDL_Delay(5);
        app_update(harness->app, 0);
    }
}
