/* Using the window's buttons and the land with the mouse, in a harness. */
#pragma once

#include "support/harness.h"

/* The button on screen that sends this command, or NULL. */
const Hotspot *find_button(Harness *harness, Command command);
void click_button(Harness *harness, Command command);

/* Moves the pointer onto that cell, and then presses or releases the left button. */
void point_at(Harness *harness, Cell cell);
void button_at(Harness *harness, Cell cell, bool down);

/* Runs until the export or the change to the whole map has ended. */
void wait_for_work(Harness *harness);

/* Whether the next frame draws a piece of text with these words in it. */
bool shows_text(Harness *harness, const char *words);
