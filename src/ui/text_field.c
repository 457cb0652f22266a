#include "ui/text_field.h"

#include "base/maths.h"

#include <SDL_endian.h>
#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 18, SIDE_PADDING = 14, CARET_HEIGHT = 24, SCROLL_STEP = 6 /* characters */ };

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t character_before(const TextField *field, size_t place)
{
    while (place > 0 && continues_character(field->text[--place]))
        continue;
    return place;
}

static size_t character_after(const TextField *field, size_t place)
{
    while (field->text[place] && continues_character(field->text[++place]))
        continue;
    return place;
}

static void erase(TextField *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

void text_field_begin(TextField *field, const char *text, size_t size)
{
    *field = (TextField){.size = SDL_min(size, sizeof field->text), .is_selected = true};
    field->caret = SDL_utf8strlcpy(field->text, text, field->size);
}

static bool is_printable(uint32_t code_point)
{
    const bool is_control = code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
    const bool ends_line = code_point == 0x2028 || code_point == 0x2029;
    const bool is_surrogate = code_point >= 0xd800 && code_point < 0xe000;
    return !is_control && !ends_line && !is_surrogate && code_point <= 0x10ffff;
}

bool text_field_type(TextField *field, uint32_t code_point)
{
    if (!is_printable(code_point))
        return true;
    if (field->is_selected)
        text_field_press(field, TEXT_ERASE_BEFORE);
    const uint32_t wide[] = {SDL_SwapLE32(code_point), 0};
    char *bytes = SDL_iconv_string("UTF-8", "UTF-32LE", (const char *)wide, sizeof wide);
    const size_t length = bytes ? strlen(bytes) : 0;
    const bool fits = length > 0 && strlen(field->text) + length < field->size;
    if (fits) {
        char *caret = field->text + field->caret;
        memmove(caret + length, caret, strlen(caret) + 1);
        SDL_memcpy(caret, bytes, length);
        field->caret += length;
    }
    SDL_free(bytes);
    return fits;
}

void text_field_press(TextField *field, TextKey key)
{
    const size_t end = strlen(field->text), caret = field->caret;
    const bool all = field->is_selected;
    const size_t before = all ? 0 : character_before(field, caret),
                 after = all ? end : character_after(field, caret);
    field->is_selected = key == TEXT_SELECT_ALL;
    if (key == TEXT_ERASE_BEFORE) {
        erase(field, before, all ? end : caret);
    } else if (key == TEXT_ERASE_AFTER) {
        erase(field, all ? 0 : caret, after);
    } else {
        const size_t places[] = {
            [TEXT_LEFT] = before, [TEXT_RIGHT] = after, [TEXT_END] = end, [TEXT_SELECT_ALL] = end};
        field->caret = places[key];
    }
}

static float width_to_caret(const Ui *ui, const TextField *field, TextStyle style, size_t first)
{
    char part[TEXT_FIELD_MAX_SIZE];
    snprintf(part, sizeof part, "%.*s", (int)(field->caret - first), field->text + first);
    return canvas_measure(ui->canvas, style, part).x;
}

void ui_text_field(const Ui *ui, Rect rect, const TextField *field)
{
    canvas_box(ui->canvas, rect, 14, UI_WHITE);
    canvas_frame(ui->canvas, rect, 14, 2, UI_ACCENT);
    const TextStyle style = ui_style(TEXT_SIZE, UI_TEXT, ALIGN_LEFT);
    const float x = rect.x + SIDE_PADDING, y = rect_centre(rect).y, room = rect.width - 2 * SIDE_PADDING;
    size_t first = 0;
    while (first < field->caret && width_to_caret(ui, field, style, first) > room - TEXT_SIZE)
        for (int i = 0; i < SCROLL_STEP && first < field->caret; i++)
            first = character_after(field, first);

    const float caret = width_to_caret(ui, field, style, first), top = y - CARET_HEIGHT / 2.0F;
    if (field->is_selected && *field->text)
        canvas_box(ui->canvas, (Rect){x - 2, top, caret + 4, CARET_HEIGHT}, 4, with_alpha(UI_GOLD, 0.5F));
    else
        canvas_box(ui->canvas, (Rect){x + caret, top, 2, CARET_HEIGHT}, 1, UI_ACCENT);
    ui_print_within(ui, x, y, style, room, field->text + first);
}
