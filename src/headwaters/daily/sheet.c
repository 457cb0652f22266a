/* The daily puzzle's sheet: a week of days, the chosen one, the streak, and the buttons to play and to share.
 */
#include "base/memory.h"
#include "headwaters/daily/daily.h"
#include "headwaters/daily/maker/flavours.h"
#include "ui/widgets.h"

enum { WIDTH = 460, HEIGHT = 412, DAY_HEIGHT = 76, ARROW_WIDTH = 44 };

static Command choose(Day day)
{
    return command_with(&daily_actions[DAILY_CHOOSE], day_number(clamp_int(day, FIRST_DAY, LAST_DAY)));
}

static void draw_week_heading(const Ui *ui, Rect row)
{
    const Daily *daily = daily_of(ui->game);
    const int weeks_ago = day_week(daily->today) - day_week(daily->chosen);
    ui_button(ui, cut_left(&row, ARROW_WIDTH),
              &(Button){ICON_PREVIOUS, .command = choose(daily->chosen - DAYS_A_WEEK), .style = BUTTON_QUIET,
                        .disabled = day_week(daily->chosen) == 0, .tip = "The week before"});
    ui_button(ui, cut_right(&row, ARROW_WIDTH),
              &(Button){ICON_NEXT, .command = choose(min_int(daily->chosen + DAYS_A_WEEK, daily->today)),
                        .style = BUTTON_QUIET, .disabled = weeks_ago <= 0, .tip = "The week after"});
    const vec2s centre = rect_centre(row);
    const TextStyle style = ui_style(15, UI_DIM, ALIGN_CENTRE);
    if (weeks_ago > 1)
        ui_print(ui, centre.x, centre.y, style, "%d weeks ago", weeks_ago);
    else
        ui_print(ui, centre.x, centre.y, style, "%s",
                 weeks_ago < 0 ? "A week to come"
                 : weeks_ago   ? "Last week"
                               : "This week");
}

/* A day to come stays shut, unless a link has led to it. */
static void draw_day(const Ui *ui, Rect rect, DayResult result)
{
    const Daily *daily = daily_of(ui->game);
    const bool is_chosen = result.day == daily->chosen;
    const bool is_shut = result.day > daily->today && !is_chosen && result.spent == 0;
    ui_button_face(ui, rect,
                   &(Button){.command = choose(result.day), .chosen = is_chosen, .disabled = is_shut});
    const vec2s centre = rect_centre(rect), foot = {{centre.x, centre.y + 23}};
    const Rgba ink = is_shut ? with_alpha(UI_DIM, 0.6F) : result.day == daily->today ? UI_HEADING : UI_TEXT;
    ui_print(ui, centre.x, centre.y - 23, ui_style(12, ink, ALIGN_CENTRE), "%.3s",
             weekday_name(day_of_week(result.day)));
    ui_print_bold(ui, centre.x, centre.y - 1, ui_style(20, ink, ALIGN_CENTRE), "%d",
                  day_number(result.day) % 100);
    if (is_shut)
        ui_icon(ui, ICON_LOCK, foot, 15, ink);
    else
        ui_stars(ui, foot, 13, result_stars(result));
    if (result.on_time) {
        const vec2s corner = {{rect.x + rect.width - 6, rect.y + 3}};
        canvas_disc(ui->canvas, corner, 9, UI_ACCENT);
        ui_icon(ui, ICON_FLAME, corner, 13, UI_INK);
    }
}

static void draw_emblem(const Ui *ui, vec2s centre, Day day)
{
    static const Icon icons[DAYS_A_WEEK] = {ICON_GARDEN, ICON_WELL,   ICON_DROP,     ICON_BUILD,
                                            ICON_WHEEL,  ICON_SPRING, ICON_SHUT_GATE};
    const Rgba colours[DAYS_A_WEEK] = {UI_GOOD, UI_WATER, UI_BLOOM, UI_GOLD, UI_ACCENT, UI_TEXT, UI_BAD};
    canvas_disc(ui->canvas, centre, 31, colours[day_of_week(day)]);
    ui_icon(ui, icons[day_of_week(day)], centre, 34, UI_INK);
}

static void draw_puzzle(const Ui *ui, Rect rect, DayResult result)
{
    const Flavour *flavour = flavour_of(result.day);
    const float y = rect_centre(rect).y;
    draw_emblem(ui, (vec2s){{cut_left(&rect, 80).x + 34, y}}, result.day);
    ui_caption(ui, rect.x, y - 27, ui_style(11, UI_HEADING, ALIGN_LEFT), day_in_words(result.day).chars);
    char title[sizeof(Level){0}.title];
    daily_title(title, sizeof title, result.day);
    ui_title(ui, rect.x, y - 1, ui_style(26, UI_TEXT, ALIGN_LEFT), rect.width, title);
    Text line = {0};
    if (result.spent > 0) {
        text_append(&line, "Won with ");
        result_append_score(&line, result);
    } else {
        text_append(&line, "%s: %s, par %d", flavour->theme, flavour->difficulty,
                    flavour_moves(flavour, flavour->par));
    }
    const TextStyle style = ui_style(15, result.spent > 0 ? UI_GOOD : UI_DIM, ALIGN_LEFT);
    ui_print_within(ui, rect.x, y + 26, ui_shrink_to_fit(ui, style, rect.width, line.chars), rect.width,
                    line.chars);
    text_free(&line);
}

static void draw_standing(const Ui *ui, Rect row, Standing standing)
{
    const float y = rect_centre(row).y, x = row.x + 42;
    canvas_box(ui->canvas, row, row.height / 2, with_alpha(UI_WELL, 0.5F));
    ui_icon(ui, ICON_FLAME, (vec2s){{row.x + 24, y}}, ICON_SIZE, standing.streak > 0 ? UI_ACCENT : UI_DIM);
    if (standing.streak > 0)
        ui_print_bold(ui, x, y, ui_style(16, UI_TEXT, ALIGN_LEFT), "%d-day streak", standing.streak);
    else
        ui_print(ui, x, y, ui_style(14, UI_DIM, ALIGN_LEFT), "Win today's to start a streak");
    if (standing.wins > 0)
        ui_print(ui, row.x + row.width - 18, y, ui_style(14, UI_DIM, ALIGN_RIGHT), "Best %d,  won %d",
                 standing.longest_streak, standing.wins);
}

static void draw_buttons(const Ui *ui, Rect row, DayResult result)
{
    const bool is_won = result.spent > 0;
    /* No notice shows over a sheet, so the button says it for as long. */
    const bool is_copied = daily_of(ui->game)->copied_day == result.day && ui->game->notice.ticks_left > 0;
    const Button play = {is_won ? ICON_RESTART : ICON_PLAY,
                         daily_of(ui->game)->is_awaited ? "Proving…"
                         : is_won                       ? "Play again"
                                                        : "Play",
                         .command = command_for(&daily_actions[DAILY_PLAY]),
                         .style = is_won ? BUTTON_PLAIN : BUTTON_PRIMARY};
    ui_button(ui, is_won ? rect_cell(row, 2, 1, UI_GAP, 0) : row, &play);
    if (is_won)
        ui_button(ui, rect_cell(row, 2, 1, UI_GAP, 1),
                  &(Button){is_copied ? ICON_DONE : ICON_SEND, is_copied ? "Copied" : "Copy result",
                            .command = command_for(&daily_actions[DAILY_COPY]), .style = BUTTON_PRIMARY});
}

static void draw(const Ui *ui)
{
    const Daily *daily = daily_of(ui->game);
    Rect body = ui_sheet(ui, "Daily puzzle", WIDTH, HEIGHT);
    if (daily->chosen == NO_DAY || daily->week[day_of_week(daily->chosen)].day != daily->chosen)
        return; /* only the app knows the calendar, and a replay has none */
    const DayResult result = daily->week[day_of_week(daily->chosen)];
    draw_week_heading(ui, cut_top(&body, UI_ROW));
    cut_top(&body, UI_GAP);
    const Rect days = cut_top(&body, DAY_HEIGHT);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        if (daily->week[i].day <= LAST_DAY)
            draw_day(ui, rect_cell(days, DAYS_A_WEEK, 1, UI_GAP / 2, i), daily->week[i]);
    draw_buttons(ui, cut_bottom(&body, UI_ROW), result);
    cut_bottom(&body, 1.5F * UI_GAP);
    draw_standing(ui, cut_bottom(&body, UI_ROW - 4), daily->standing);
    draw_puzzle(ui, body, result);
}

const Screen daily_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, daily_actions, DAILY_ACTION_COUNT},
    .state_size = sizeof(Daily),
};
