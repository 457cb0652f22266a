/* The whole App in the test's own process: real events, files and frames, but no display and no clock. */
#pragma once

#include "app/app.h"
#include "cli/options.h"
#include "screens/screens.h"
#include "support/lands.h"
#include "support/pictures.h"

typedef struct {
    char words[1024];
    Options options;
    App *app;
    Game *game;
} Harness;

/* `arguments` are split at spaces. The window is 640x360 unless they say otherwise. */
Harness *harness_open(const char *arguments);
/* The same, as a page would start. */
Harness *harness_open_page(const char *arguments, PageVisit page);
/* With no --mute, which the others add. What it plays goes nowhere. */
Harness *harness_open_with_sound(const char *arguments);
void harness_close(Harness *harness);

/* The drawable is `density` times the window's size. */
void harness_resize(Harness *harness, int width, int height, float density);

/* Runs ticks, waiting out any load or save between them. Input waits out a save too. */
void harness_wait(Harness *harness, int ticks);

void harness_key_event(Harness *harness, SDL_Scancode place, SDL_Keycode symbol, int modifiers, bool down);

/* Presses and releases a key of a US keyboard. */
void harness_press(Harness *harness, SDL_Keycode key, int modifiers);

/* The same, but the app gets no update: the next key falls in the same frame. */
void harness_press_quickly(Harness *harness, SDL_Keycode key);

/* In points. These draw a frame first, as the pointer acts on what is on screen. */
void harness_move(Harness *harness, int x, int y);
void harness_button(Harness *harness, int button, int x, int y, bool down);
void harness_click(Harness *harness, int x, int y);
/* One press and release, which SDL has counted as that many in a row. No frame is drawn first. */
void harness_click_again(Harness *harness, Cell point, int clicks);
/* One finger, as SDL tells of it. */
void harness_finger(Harness *harness, Cell point, bool down);
void harness_tap(Harness *harness, Cell point);

/* The topmost button or slider that sends this, or NULL. */
const Hotspot *harness_control(Harness *harness, Command command);
/* Its middle, in points. Fails the test if it is not on screen. */
Cell harness_place_of(Harness *harness, Command command);
/* These click it, and fail the test if it is not on screen. `along` is from 0 to 1 across a slider. */
void harness_choose(Harness *harness, const Action *action);
void harness_choose_with(Harness *harness, const Action *action, int x);
void harness_slide(Harness *harness, const Action *action, float along);
/* Where a cell of the land, or of the board, is drawn. */
Cell harness_point_of(Harness *harness, Cell cell);
void harness_gamepad(Harness *harness, SDL_GameControllerButton button);

void harness_drop(Harness *harness, const char *path);
/* `paths` ends with NULL. */
void harness_drop_together(Harness *harness, const char *const *paths);
/* Draws a frame, and gives every piece of text that was set for it, one to a line. The caller frees it. */
char *harness_text(Harness *harness);
bool harness_shows(Harness *harness, const char *words);
Picture harness_picture(Harness *harness);
const char *harness_map_name(const Harness *harness);
