#include "support/harness.h"

#include "document/service.h"
#include "headwaters/draw/board_view.h"

static Harness *open_app(const char *arguments, PageVisit page, bool muted)
{
    Harness *harness = allocate(1, sizeof *harness);
    char *words[64] = {"isoterra"}, *rest;
    int count = 1;
    snprintf(harness->words, sizeof harness->words, "--size 640x360 %s %s", muted ? "--mute" : "", arguments);
    for (char *word = strtok_r(harness->words, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        words[count++] = word;

    Error error;
    const Settings *settings = &harness->options.settings;
    assert_ok(options_parse(&harness->options, count, words, &error));
    harness->options.settings.page = page;
    App *app = harness->app = app_create(settings, &error);
    assert_ok(app);
    assert_ok(context_open_hidden(&app->context, &error));
    Playlist *playlist = &map_switcher_of(app)->playlist;
    assert_ok(playlist_set(playlist, settings->maps, settings->map_count, &error));
    Document *document = document_open(playlist_step(playlist, 0), &settings->map, NULL, &error);
    assert_ok(document);
    app_start(app, document);
    harness->game = app_game(app);
    harness_resize(harness, settings->size.width, settings->size.height, 1);
    return harness;
}

Harness *harness_open(const char *arguments)
{
    return harness_open_page(arguments, (PageVisit){0});
}

Harness *harness_open_page(const char *arguments, PageVisit page)
{
    return open_app(arguments, page, true);
}

Harness *harness_open_with_sound(const char *arguments)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    return open_app(arguments, (PageVisit){0}, false);
}

void harness_close(Harness *harness)
{
    assert_int_equal(glGetError(), GL_NO_ERROR);
    target_free(&harness->app->screen);
    app_destroy(harness->app);
    options_free(&harness->options);
    free(harness);
}

void harness_resize(Harness *harness, int width, int height, float density)
{
    Error error;
    harness->app->window_size = (Size){width, height};
    assert_ok(target_ensure(&harness->app->screen, (int)((float)width * density),
                            (int)((float)height * density), GL_RGBA8, &error));
    app_update(harness->app, 0);
}

static void finish_files(App *app)
{
    saving_wait(app);
    recovery_offer_wait(app);
    recovery_wait(app);
}

void harness_wait(Harness *harness, int ticks)
{
    const Loader *loader = &map_switcher_of(harness->app)->loader;
    for (int i = 0; i < ticks; i++) {
        while (loader->task.thread && !loader->task.finished)
            SDL_Delay(1);
        app_update(harness->app, 1);
        finish_files(harness->app);
    }
}

static void send(Harness *harness, SDL_Event event)
{
    app_handle_input(harness->app, &event);
    app_update(harness->app, 0);
    finish_files(harness->app);
    app_update(harness->app, 0);
}

void harness_key_event(Harness *harness, SDL_Scancode place, SDL_Keycode symbol, int modifiers, bool down)
{
    send(harness, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                      .keysym = {place, symbol, (Uint16)modifiers, 0}}});
}

void harness_press(Harness *harness, SDL_Keycode key, int modifiers)
{
    harness_key_event(harness, SDL_GetScancodeFromKey(key), key, modifiers, true);
    harness_key_event(harness, SDL_GetScancodeFromKey(key), key, modifiers, false);
}

void harness_press_quickly(Harness *harness, SDL_Keycode key)
{
    const SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    app_handle_input(harness->app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    app_handle_input(harness->app, &(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

void harness_move(Harness *harness, int x, int y)
{
    app_draw(harness->app);
    send(harness, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void harness_button(Harness *harness, int button, int x, int y, bool down)
{
    app_draw(harness->app);
    send(harness, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                         .button = (Uint8)button,
                                         .x = x,
                                         .y = y}});
}

void harness_click(Harness *harness, int x, int y)
{
    harness_button(harness, SDL_BUTTON_LEFT, x, y, true);
    harness_button(harness, SDL_BUTTON_LEFT, x, y, false);
}

static void send_button(Harness *harness, Cell point, Uint32 device, int clicks, bool down)
{
    send(harness, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                         .which = device,
                                         .button = SDL_BUTTON_LEFT,
                                         .clicks = (Uint8)clicks,
                                         .x = point.x,
                                         .y = point.y}});
}

void harness_click_again(Harness *harness, Cell point, int clicks)
{
    send_button(harness, point, 0, clicks, true);
    send_button(harness, point, 0, clicks, false);
}

void harness_finger(Harness *harness, Cell point, bool down)
{
    app_draw(harness->app);
    send(harness,
         (SDL_Event){
             .motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = point.x, .y = point.y}});
    send_button(harness, point, SDL_TOUCH_MOUSEID, 1, down);
}

void harness_tap(Harness *harness, Cell point)
{
    harness_finger(harness, point, true);
    harness_finger(harness, point, false);
}

const Hotspot *harness_control(Harness *harness, Command command)
{
    app_draw(harness->app);
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (hotspots->items[i].command.action == command.action && hotspots->items[i].command.x == command.x)
            return &hotspots->items[i];
    return NULL;
}

static Cell place_along(Harness *harness, Command command, float along)
{
    const Hotspot *control = harness_control(harness, command);
    expect(control, "nothing on screen sends %s %d", command.action->name, command.x);
    const Rect rect = control->rect;
    const float density = harness->app->status.density;
    return (Cell){(int)((rect.x + along * rect.width) / density),
                  (int)((rect.y + rect.height / 2) / density)};
}

Cell harness_place_of(Harness *harness, Command command)
{
    return place_along(harness, command, 0.5F);
}

static void click_control(Harness *harness, Command command, float along)
{
    const Cell point = place_along(harness, command, along);
    harness_click(harness, point.x, point.y);
}

void harness_choose(Harness *harness, const Action *action)
{
    click_control(harness, command_for(action), 0.5F);
}

void harness_choose_with(Harness *harness, const Action *action, int x)
{
    click_control(harness, command_with(action, x), 0.5F);
}

void harness_slide(Harness *harness, const Action *action, float along)
{
    click_control(harness, command_for(action), along);
}

Cell harness_point_of(Harness *harness, Cell cell)
{
    app_draw(harness->app);
    const Stage stage = harness->game->stage;
    const vec2s point = stage.type->project(&harness->app->renderer, stage.view, cell);
    return (Cell){(int)point.x, (int)point.y};
}

void harness_gamepad(Harness *harness, SDL_GameControllerButton button)
{
    send(harness, (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    send(harness, (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = (Uint8)button}});
}

void harness_drop_together(Harness *harness, const char *const *paths)
{
    for (; *paths; paths++) {
        char *file = copy_string(*paths);
        send(harness, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = file}});
        free(file);
    }
    send(harness, (SDL_Event){.type = SDL_DROPCOMPLETE});
}

void harness_drop(Harness *harness, const char *path)
{
    harness_drop_together(harness, (const char *[]){path, NULL});
}

char *harness_text(Harness *harness)
{
    TextAtlas *atlas = &harness->app->renderer.canvas.labels;
    text_atlas_clear(atlas);
    app_draw(harness->app);
    Text text = {0};
    text_append(&text, "\n");
    for (int i = 0; i < atlas->count; i++)
        text_append(&text, "%s\n", atlas->items[i].text);
    return text.chars;
}

bool harness_shows(Harness *harness, const char *words)
{
    char *text = harness_text(harness);
    const bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

Picture harness_picture(Harness *harness)
{
    const Size size = app_size(harness->app);
    const Picture picture = {size.width, size.height,
                             allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba))};
    do
        app_draw(harness->app);
    while (harness->app->renderer.is_rough);
    target_read(&harness->app->screen, picture.pixels);
    return picture;
}

const char *harness_map_name(const Harness *harness)
{
    return map_spec_name(document_path(harness->app->session->document));
}
