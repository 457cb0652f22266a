/* Asks for a number: on a keypad, or with a stepper that opens one. */
#pragma once

#include "game/game.h"
#include "ui/ui.h"

/* A number that the player can set. */
typedef struct {
    const char *label, *unit; /* a unit has its own leading space */
    const char *when_empty;   /* says what typing nothing means */
    double least, most;
    bool is_whole;
    float steps[16]; /* where a stepper stops, ascending and ended by 0; empty for every whole number */
} NumberField;

/* `value` is NaN if nothing was typed, and otherwise one that the field takes. */
typedef void NumberTaker(Game *game, int index, double value);

typedef struct {
    NumberField field;
    NumberTaker *take;
    int index; /* for `take` */
    char text[12];
} NumberPad;

static inline NumberPad *number_pad_of(const Game *game)
{
    return game->screen_states[SCREEN_NUMBER_PAD];
}

/* Opens the keypad over whatever is open. */
void number_pad_open(Game *game, const NumberField *field, NumberTaker *take, int index);

/* The nearest value that the field takes. */
double number_field_fit(const NumberField *field, double value);

/* A screen with steppers has these three actions in a row. x is a field's index, and for the first two
 * `amount` is its new value. */
enum { FIELD_LESS, FIELD_MORE, FIELD_TYPE };

/* `actions` is the first of those three. `text` stands in for the value, unless it is NULL. */
void number_field_draw(const Ui *ui, Rect rect, const NumberField *field, const Action *actions, int index,
                       double value, const char *text);
