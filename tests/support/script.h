/* Play as a table: each step gives some input, and names everything that it must change. */
#pragma once

#include "support/harness.h"

/* `input` is words, parted by spaces:
 *
 *     Ctrl+Shift+Z                a key, pressed and let go
 *     hold:Down  lift:Down        the two halves of that
 *     pad:rightshoulder           a gamepad's button or trigger
 *     @gallery  @tool:1           a click on the button that sends this action, with this x
 *     @volume~0.25                a click that far along a slider
 *     point:3,4  click:3,4        the mouse, at that cell; `press` and `release` are the halves of a click
 *     right:3,4  tap:3,4          the right button, and a finger
 *     point:@fit  tap:+20,300     any of those on a button, or at a point of the window
 *     away                        the mouse leaves the window
 *     to:3,4                      the arrows take a board's cursor there, even if the cell is hidden
 *     type:Two_words              text, with _ for a space
 *     settle                      waits for background work, with the game's clock stopped
 *     wheel:-1  wait:60  drop:a.png  resize:360x720
 *
 * `outcome` is claims, parted by "; ":
 *
 *     turn=1  says=Saved*         a fact has this value, which is a shell pattern
 *     heights                     a fact has changed
 *     +Words  -Words              that text is, or is not, on screen
 *     +@undo  -@tool:2            that button can, or cannot, be pressed
 *
 * Every fact that is not named must be as it was. facts.c lists them; `says` is the step's notice. */
typedef struct {
    const char *input, *outcome;
} Step;

void script_play(Harness *harness, const Step *steps, int count);

#define PLAY(harness, ...)                                                                                   \
    script_play(harness, (const Step[]){__VA_ARGS__}, sizeof((const Step[]){__VA_ARGS__}) / sizeof(Step))

/* Input alone, with no claim about it. */
void script_input(Harness *harness, const char *input);

/* As harness_open, with nothing remembered from earlier tests. */
Harness *harness_open_afresh(const char *arguments);
