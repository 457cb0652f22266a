/* The containers for widgets: the toolbar, side panels, sheets, dialogs and the result card. */
#include "ui/widgets.h"

#include "base/maths.h"

enum { TITLE_SIZE = 22, TOOL_PADDING = 6, TOOL_WIDTH = 66, DIVIDER_WIDTH = 13, DIALOG_WIDTH = 420 };
enum { UPRIGHT_WIDTH = 640, ONE_ROW_WIDTH = 740, MAX_IN_UPRIGHT_ROW = 7, BOTTOM_PANEL_HEIGHT = 520 };
static const float MAX_PANEL_SHARE = 0.6F; /* of the window; the stage does not make room for more */

static void draw_divider(const Ui *ui, Rect rect)
{
    canvas_box(ui->canvas, rect_around(rect_centre(rect), 1, rect.height - 20), 0, UI_WELL);
}

static void draw_tool_row(const Ui *ui, float top, const Button *buttons, int count)
{
    int tools = 0;
    for (int i = 0; i < count; i++)
        tools += buttons[i].icon != ICON_NONE;
    const float fixed = (float)((count - tools) * DIVIDER_WIDTH + 2 * TOOL_PADDING);
    const float width = min_float((ui->width - 2 * UI_MARGIN - fixed) / (float)tools, TOOL_WIDTH);
    const bool labelled = width >= UI_ROW + UI_GAP;

    const vec2s centre = {{ui->width / 2, top + TOOLBAR_HEIGHT / 2.0F}};
    const Rect card = rect_around(centre, fixed + width * (float)tools, TOOLBAR_HEIGHT);
    ui_card(ui, card, UI_CARD);
    Rect row = rect_inset(card, TOOL_PADDING);
    for (int i = 0; i < count; i++) {
        Button tool = buttons[i];
        if (!tool.tip && !labelled)
            tool.tip = tool.label;
        if (!labelled)
            tool.label = NULL;
        if (tool.style == BUTTON_PLAIN)
            tool.style = BUTTON_QUIET;
        if (tool.icon)
            ui_button(ui, cut_left(&row, width), &tool);
        else
            draw_divider(ui, cut_left(&row, DIVIDER_WIDTH));
    }
}

/* On a phone in portrait, one row would make each tool narrower than a finger. */
static bool allows_two_rows(const Ui *ui)
{
    return ui->width < UPRIGHT_WIDTH && ui->height > ui->width;
}

float ui_toolbar_top(const Ui *ui)
{
    return ui->height - UI_MARGIN - TOOLBAR_HEIGHT -
           (ui->width < ONE_ROW_WIDTH ? TOOLBAR_HEIGHT + UI_GAP : 0.0F);
}

void ui_toolbar(const Ui *ui, const Button *all, int all_count)
{
    Button buttons[MAX_TOOLS];
    int count = 0, first = 0;
    for (int i = 0; i < min_int(all_count, MAX_TOOLS); i++)
        if (!all[i].absent)
            buttons[count++] = all[i];
    if (allows_two_rows(ui) && count > MAX_IN_UPRIGHT_ROW) {
        const int half = (count + 1) / 2;
        draw_tool_row(ui, ui_toolbar_top(ui), buttons, half - !buttons[half - 1].icon);
        first = half + !buttons[half].icon;
    }
    draw_tool_row(ui, ui->height - UI_MARGIN - TOOLBAR_HEIGHT, buttons + first, count - first);
}

static Rect draw_titled_card(const Ui *ui, Rect card, const char *title)
{
    ui_card(ui, card, UI_SOLID);
    Rect header = rect_inset(cut_top(&card, UI_ROW + 2 * UI_GAP), UI_GAP);
    const Button close = {ICON_CLOSE, .command = command_for(ui->back), .style = BUTTON_QUIET,
                          .tip = "Close"};
    ui_button(ui, cut_right(&header, UI_ROW), &close);
    ui->hotspots->items[ui->hotspots->count - 1].pointer_only = true; /* keys and gamepads have Esc and B */
    ui_title(ui, card.x + UI_PADDING, rect_centre(header).y, ui_style(TITLE_SIZE, UI_TEXT, ALIGN_LEFT),
             header.width - UI_PADDING, title);
    return (Rect){card.x + UI_PADDING, card.y, card.width - 2 * UI_PADDING, card.height - UI_PADDING};
}

static float bottom_panel_height(float window_height)
{
    return min_float(BOTTOM_PANEL_HEIGHT, MAX_PANEL_SHARE * window_height);
}

float ui_panel_share(Size size, float scale)
{
    if (size_is_upright(size))
        return bottom_panel_height((float)size.height / scale) * scale / (float)size.height;
    const float share = (SIDE_PANEL_WIDTH + UI_MARGIN) * scale / (float)size.width;
    return share < MAX_PANEL_SHARE ? share : 0;
}

Rect ui_side_panel(const Ui *ui, const char *title)
{
    Rect window = rect_inset((Rect){0, 0, ui->width, ui->height}, UI_MARGIN);
    if (ui->height > ui->width)
        return draw_titled_card(ui, cut_bottom(&window, bottom_panel_height(ui->height) - UI_MARGIN), title);
    return draw_titled_card(ui, cut_right(&window, SIDE_PANEL_WIDTH), title);
}

/* Dims the window and captures its clicks. Returns a centred rectangle for a card. */
static Rect draw_backdrop(const Ui *ui, float width, float height, const Action *on_click)
{
    const Rect window = {0, 0, ui->width, ui->height};
    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, window, 0, (Rgba){104, 56, 104, 92});
    ui_hotspot(ui, (Hotspot){.kind = on_click ? HOTSPOT_BUTTON : HOTSPOT_INERT,
                             .rect = window,
                             .command = command_for(on_click),
                             .pointer_only = true});
    return rect_around(rect_centre(window), min_float(width, ui->width - UI_MARGIN),
                       min_float(height, ui->height - UI_MARGIN));
}

Rect ui_sheet(const Ui *ui, const char *title, float width, float height)
{
    return draw_titled_card(ui, draw_backdrop(ui, width, height, ui->back), title);
}

enum { CHOICE_HEIGHT = 72 };

static void draw_choice(const Ui *ui, Rect row, const Choice *choice)
{
    ui_button_face(ui, row,
                   &(Button){.first = command_for(ui->back), .command = command_for(choice->action)});
    const vec2s badge = rect_centre(cut_left(&row, 70));
    canvas_disc(ui->canvas, badge, min_float(23, row.height / 2 - 4), choice->colour);
    ui_icon(ui, choice->icon, badge, ICON_SIZE, UI_INK);

    const float y = badge.y - 10, right = row.x + row.width - 14, room = row.width - 8;
    const float end = row.x + ui_title(ui, row.x, y, ui_style(18, UI_TEXT, ALIGN_LEFT), room, choice->title);
    const TextStyle text = ui_shrink_to_fit(ui, ui_style(14, UI_DIM, ALIGN_LEFT), room, choice->text);
    ui_print_within(ui, row.x, y + 22, text, room, choice->text);
    if (!ui->by_touch)
        key_cap_draw(ui, right - key_cap_width(ui, 12, choice->action), y, 12, choice->action);
    if (choice->stars > 0) {
        ui_star(ui, (vec2s){{end + 20, y}}, 18, true);
        ui_print(ui, end + 32, y, ui_style(15, UI_TEXT, ALIGN_LEFT), "%d", choice->stars);
    }
}

void ui_choices(const Ui *ui, Rect rect, const Choice *choices, int count)
{
    const int first = ui->hotspots->count;
    for (int i = 0; i < count; i++)
        draw_choice(ui, rect_cell(rect, 1, count, UI_GAP, i), &choices[i]);
    if (ui->hotspots->count > first)
        ui->hotspots->items[first].is_default = true;
}

float ui_choice_sheet_height(int count)
{
    return UI_ROW + UI_GAP + UI_PADDING + (float)count * (CHOICE_HEIGHT + UI_GAP);
}

/* Stacks from the bottom up, so that the last answer, the default, is on top. */
static void stack_answers(const Ui *ui, Rect body, const Button *answers, int count)
{
    for (int i = 0; i < count; i++) {
        if (answers[i].absent)
            continue;
        ui_button(ui, cut_bottom(&body, UI_ROW), &answers[i]);
        cut_bottom(&body, UI_GAP);
    }
}

void ui_dialog(const Ui *ui, const char *title, const char *text, const Button *answers, int count)
{
    const ShownText shown = ui_shown_text(text ? text : "");
    const float padding = UI_PADDING + 6, title_height = 36;
    float row_width = -UI_GAP, stack_height = -UI_GAP;
    for (int i = 0; i < count; i++) {
        row_width += answers[i].absent ? 0 : ui_button_width(ui, &answers[i]) + UI_GAP;
        stack_height += answers[i].absent ? 0 : UI_ROW + UI_GAP;
    }
    const TextStyle style = {
        15, UI_DIM, ALIGN_LEFT,
        min_float(max_float(row_width, DIALOG_WIDTH), ui->width - UI_MARGIN - 2 * padding)};
    const float text_height = text ? canvas_measure(ui->canvas, style, shown.chars).y : 0;
    const bool stacks = row_width > style.wrap && ui->height > ui->width;

    const float height = title_height + text_height + (stacks ? stack_height : UI_ROW) + 3 * padding;
    const Rect card = draw_backdrop(ui, style.wrap + 2 * padding, height, NULL);
    ui_card(ui, card, UI_SOLID);
    Rect body = rect_inset(card, padding);
    ui_title(ui, body.x, cut_top(&body, title_height).y + 12, ui_style(TITLE_SIZE, UI_TEXT, ALIGN_LEFT),
             style.wrap, title);
    if (text)
        canvas_text(ui->canvas, body.x, body.y + 9, style, shown.chars);
    if (stacks)
        stack_answers(ui, body, answers, count);
    else
        ui_button_row(ui, cut_bottom(&body, UI_ROW), ALIGN_RIGHT, answers, count);
}

void ui_pager(const Ui *ui, Rect rect, int page, int pages, Command previous, Command next)
{
    if (pages < 2)
        return;
    ui_button(ui, cut_left(&rect, UI_ROW),
              &(Button){ICON_PREVIOUS, .command = previous, .tip = "Previous page"});
    ui_button(ui, cut_right(&rect, UI_ROW), &(Button){ICON_NEXT, .command = next, .tip = "Next page"});
    const vec2s centre = rect_centre(rect);
    ui_print(ui, centre.x, centre.y, ui_style(14, UI_DIM, ALIGN_CENTRE), "%d of %d", page + 1, pages);
}

void ui_thumbnail(const Ui *ui, Rect rect, GLuint texture, Rgba tint)
{
    const float scale = min_float(rect.width / THUMBNAIL_WIDTH, rect.height / THUMBNAIL_HEIGHT);
    rect = rect_around(rect_centre(rect), scale * THUMBNAIL_WIDTH, scale * THUMBNAIL_HEIGHT);
    if (texture)
        canvas_image(ui->canvas, texture, (Rect){0, 1, 1, -1}, (vec2s){{rect.x, rect.y}},
                     (vec2s){{rect.width, 0}}, (vec2s){{0, rect.height}}, tint);
}

enum { STAR_SIZE = 40, STAR_TICKS = 12, TEXT_HEIGHT = 52, WIDE_CARD = 900, NARROW_CARD = 470 };
enum { STARS_WIDTH = 3 * STAR_SIZE + 16, BUTTONS_WIDTH = 390 };

static void draw_stars(const Ui *ui, vec2s centre, const WinCard *win)
{
    ui_stars(ui, centre, STAR_SIZE, 0);
    for (int star = 0; star < win->stars; star++) {
        const float age =
            clamp_float((float)(win->ticks - WIN_CARD_DELAY - STAR_TICKS * star) / STAR_TICKS, 0, 1);
        if (age > 0)
            ui_star(ui, (vec2s){{centre.x + STAR_SIZE * (float)(star - 1), centre.y}},
                    STAR_SIZE * (age + 0.7F * sinf(GLM_PIf * age)), true);
    }
}

void win_card_draw(const Ui *ui, const WinCard *win)
{
    if (win->ticks < WIN_CARD_DELAY)
        return;
    const bool in_one_row = ui->width >= WIDE_CARD + 2 * UI_MARGIN;
    const float width = min_float(in_one_row ? WIDE_CARD : NARROW_CARD, ui->width - 2 * UI_MARGIN);
    const float text_width = width - 24 - STARS_WIDTH - (in_one_row ? (float)BUTTONS_WIDTH : 0);
    const TextStyle detail = {14, UI_DIM, ALIGN_LEFT, text_width};
    const float text_height = max_float(TEXT_HEIGHT, 34 + canvas_measure(ui->canvas, detail, win->detail).y);
    const float height = text_height + 24 + (in_one_row ? 0 : UI_ROW + UI_GAP);
    const Rect card = {(ui->width - width) / 2, ui->height - UI_MARGIN - height, width, height};
    ui_card(ui, card, UI_SOLID);

    Rect body = rect_inset(card, 12);
    const Rect buttons = in_one_row ? cut_right(&body, BUTTONS_WIDTH) : cut_bottom(&body, UI_ROW);
    ui_button_row(ui, rect_around(rect_centre(buttons), buttons.width, UI_ROW),
                  in_one_row ? ALIGN_RIGHT : ALIGN_CENTRE, win->buttons, win->button_count);
    body.height = text_height;
    draw_stars(ui, rect_centre(cut_left(&body, STARS_WIDTH)), win);
    ui_title(ui, body.x, body.y + 15, ui_style(20, UI_TEXT, ALIGN_LEFT), body.width, win->title);
    canvas_text(ui->canvas, body.x, body.y + 39, detail, win->detail);
}
