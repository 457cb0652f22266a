/* One line of UTF-8 text that the player types. Its owner keeps it, and changes it from the commands of a
 * screen that has a `typing` action. */
#pragma once

#include "ui/ui.h"

enum { TEXT_FIELD_MAX_SIZE = 256 };

typedef struct {
    char text[TEXT_FIELD_MAX_SIZE];
    size_t size;      /* of the buffer that the text must fit, with its terminator */
    size_t caret;     /* in bytes, and always between characters */
    bool is_selected; /* all of it, so that typing replaces it */
} TextField;

typedef enum {
    TEXT_LEFT,
    TEXT_RIGHT,
    TEXT_START,
    TEXT_END,
    TEXT_ERASE_BEFORE,
    TEXT_ERASE_AFTER,
    TEXT_SELECT_ALL,
} TextKey;

/* The rows of a screen's actions for those keys. `handler` gets a TextKey as its argument. */
// clang-format off
#define TEXT_KEY_ACTIONS(prefix, handler) \
    {prefix "-left",       "Left",      NULL, REPEATS,  IN_OWNER, handler, TEXT_LEFT,         "Move the caret"}, \
    {prefix "-right",      "Right",     NULL, REPEATS,  IN_OWNER, handler, TEXT_RIGHT,        NULL}, \
    {prefix "-start",      "Home",      NULL, ON_PRESS, IN_OWNER, handler, TEXT_START,        "To the start, the end"}, \
    {prefix "-end",        "End",       NULL, ON_PRESS, IN_OWNER, handler, TEXT_END,          NULL}, \
    {prefix "-backspace",  "Backspace", NULL, REPEATS,  IN_OWNER, handler, TEXT_ERASE_BEFORE, "Erase"}, \
    {prefix "-delete",     "Delete",    NULL, REPEATS,  IN_OWNER, handler, TEXT_ERASE_AFTER,  NULL}, \
    {prefix "-select-all", "Ctrl+A",    NULL, ON_PRESS, IN_OWNER, handler, TEXT_SELECT_ALL,   "Select it all"}
// clang-format on

/* The text starts selected. */
void text_field_begin(TextField *field, const char *text, size_t size);

/* Ignores a control character. Returns false if there is no room for this one. */
bool text_field_type(TextField *field, uint32_t code_point);
void text_field_press(TextField *field, TextKey key);

/* A text that is too long for `rect` scrolls to keep the caret in view. */
void ui_text_field(const Ui *ui, Rect rect, const TextField *field);
