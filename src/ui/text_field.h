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

/* The text starts selected. */
void text_field_begin(TextField *field, const char *text, size_t size);

/* Ignores a control character. Returns false if there is no room for this one. */
bool text_field_type(TextField *field, uint32_t code_point);
void text_field_press(TextField *field, TextKey key);

/* A text that is too long for `rect` scrolls to keep the caret in view. */
void ui_text_field(const Ui *ui, Rect rect, const TextField *field);
