/* The game's state: its modes, its stack of screens, its notice and its events. */
#include "game/game.h"

#include "base/memory.h"
#include "land/land_stage.h"
#include "stage/renderer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MODE_ADDRESS(NAME, name) &name##_mode,
const Mode *const modes[MODE_COUNT] = {MODES(MODE_ADDRESS)};

#define SCREEN_ADDRESS(NAME, name) &name##_screen,
const Screen *const screens[SCREEN_COUNT] = {SCREENS(SCREEN_ADDRESS)};

void game_init(Game *game, const PaletteSet *palettes)
{
    *game = (Game){.mode = MODE_EXPLORE, .volume = 0.8F};
    view_init(&game->view, palettes);
    game->view.waterways = &game->waterways;
    game->stage = (Stage){&land_stage, &game->view};
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        game->mode_states[id] = allocate(modes[id]->state_size, 1);
        if (modes[id]->init)
            modes[id]->init(game);
    }
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        game->screen_states[id] = allocate(screens[id]->state_size, 1);
        if (screens[id]->init)
            screens[id]->init(game);
    }
}

void game_free(Game *game)
{
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        if (modes[id]->free)
            modes[id]->free(game);
        free(game->mode_states[id]);
    }
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        free(game->screen_states[id]);
    waterways_free(&game->waterways);
    event_queue_free(&game->events);
}

void game_set_terrain(Game *game, Terrain *terrain, UndoHistory *history)
{
    if (modes[game->mode]->ends_with_map)
        game_set_mode(game, MODE_EXPLORE);
    for (ModeId id = 0; id < MODE_COUNT; id++)
        if (modes[id]->forget_map)
            modes[id]->forget_map(game);
    game->terrain = terrain;
    game->history = history;
    terrain->ceiling_is_fixed = game->as_version_1;
    view_set_terrain(&game->view, terrain);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        if (screens[id]->forget_map)
            screens[id]->forget_map(game);
}

void game_before_edit(Game *game)
{
    if (modes[game->mode]->before_edit)
        modes[game->mode]->before_edit(game);
}

void game_play_as_version_1(Game *game)
{
    game->as_version_1 = true;
    if (game->terrain)
        game->terrain->ceiling_is_fixed = true;
}

void game_set_mode(Game *game, ModeId mode)
{
    if (modes[game->mode]->leave)
        modes[game->mode]->leave(game);
    game->mode = mode;
    game->stage = modes[mode]->stage ? modes[mode]->stage(game) : (Stage){&land_stage, &game->view};
    if (modes[mode]->needs_diorama)
        camera_set_look(&game->view.camera, LOOK_DIORAMA);
    if (modes[mode]->enter)
        modes[mode]->enter(game);
    game_decorate(game);
}

void game_decorate(Game *game)
{
    game->view.decor = (Decor){0};
    if (modes[game->mode]->decorate)
        modes[game->mode]->decorate(game, &game->view.decor);
}

void game_settle(Game *game)
{
    view_settle(&game->view);
    camera_snap_to_goal(game_camera(game));
    game->life.pace = game->life.still || game->life.resting ? 0 : 1;
    effect_stack_finish_fades(&game->effects);
    game_decorate(game);
}

static Stage shown_stage(const Game *game)
{
    for (int i = game->open_screen_count - 1; i >= 0; i--)
        if (screens[game->open_screens[i]]->stage)
            return screens[game->open_screens[i]]->stage(game);
    return game->stage;
}

Frame game_frame(const Game *game, const EffectLibrary *library, Size size)
{
    return (Frame){.stage = shown_stage(game),
                   .effects = &game->effects,
                   .library = library,
                   .life = game->life,
                   .size = size,
                   .inset = game->inset,
                   .level = (float)projection_level(&game->view.camera, size)};
}

void game_open_screen(Game *game, ScreenId screen)
{
    if (!game_shows_screen(game, screen))
        game->open_screens[game->open_screen_count++] = screen;
}

void game_close_screen(Game *game, ScreenId screen)
{
    int kept = 0;
    for (int i = 0; i < game->open_screen_count; i++)
        if (game->open_screens[i] != screen)
            game->open_screens[kept++] = game->open_screens[i];
    if (kept < game->open_screen_count)
        game_post(game, (Event){EVENT_SCREEN_CLOSED, .screen = screen});
    game->open_screen_count = kept;
}

void game_toggle_screen(Game *game, ScreenId screen)
{
    if (game_shows_screen(game, screen)) {
        game_close_screen(game, screen);
        return;
    }
    while (game->open_screen_count > 0)
        game_close_screen(game, game->open_screens[0]);
    game_open_screen(game, screen);
}

bool game_shows_screen(const Game *game, ScreenId screen)
{
    for (int i = 0; i < game->open_screen_count; i++)
        if (game->open_screens[i] == screen)
            return true;
    return false;
}

const Screen *game_input_screen(const Game *game)
{
    for (int i = game->open_screen_count - 1; i >= 0; i--)
        if (screens[game->open_screens[i]]->takes_input)
            return screens[game->open_screens[i]];
    return NULL;
}

void game_notify(Game *game, const char *format, ...)
{
    Notice *notice = &game->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = false;
    notice->offer = NULL;
    notice->ticks_left = 2 * TICKS_PER_SECOND + 3 * (int)strlen(notice->text); /* time to read it */
}

void game_report(Game *game, const Error *error)
{
    game_notify(game, "%.*s", length_before_hint(error->message, error->hint_length), error->message);
    game->notice.is_error = true;
    game->notice.ticks_left += 8 * TICKS_PER_SECOND;
}

void game_offer(Game *game, const char *label, Command command)
{
    game->notice.offer = label;
    game->notice.offered = command;
    game->notice.ticks_left += 10 * TICKS_PER_SECOND;
}

void game_post(Game *game, Event event)
{
    EventQueue *queue = &game->events;
    queue->items = reserve(queue->items, &queue->capacity, queue->count + 1, sizeof event);
    queue->items[queue->count++] = event;
}

void event_queue_free(EventQueue *queue)
{
    free(queue->items);
    *queue = (EventQueue){0};
}

bool event_queue_take(EventQueue *queue, Event *event)
{
    if (queue->taken == queue->count) {
        queue->taken = queue->count = 0;
        return false;
    }
    *event = queue->items[queue->taken++];
    return true;
}
