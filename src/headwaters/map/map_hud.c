/* What lies over the level map's isle: its stops, the chapters' titles, the buttons and the closing card. */
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/daily/daily.h"
#include "headwaters/hud/hud.h"
#include "headwaters/map/level_map.h"
#include "ui/widgets.h"

#include <cglm/struct.h>
#include <stdio.h>

enum { CHAPTER_SIZE = 13, CHAPTER_HEIGHT = 22, CALLOUT_HEIGHT = 30, NOTE_HEIGHT = 17 };
enum { CARD_WIDTH = 470, CARD_TEXT_SIZE = 15 };

static const Rgba LOCKED = {88, 84, 108, 255}, LOCKED_RIM = {206, 204, 214, 255};

/* Stops. */

static vec2s stop_centre(const Ui *ui, int stop)
{
    return ui_from_pixels(ui, isle_course(ui->renderer)->stops[stop]);
}

/* Larger where there is room, but never so large as to hide the river. */
static float stop_radius(const Ui *ui)
{
    return clamp_float(0.21F * isle_course(ui->renderer)->spacing / ui->canvas->scale, 12, 16);
}

static HotspotId add_stop_hotspot(const Ui *ui, vec2s centre, int index)
{
    const float side = min_float(isle_course(ui->renderer)->spacing / ui->canvas->scale, ROUND_LARGE);
    const Command command = headwaters_level_is_open(headwaters_of(ui->game), index)
                                ? command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1)
                                : command_with(&level_map_actions[LEVEL_MAP_LOCKED], index);
    return ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_BUTTON,
                                    .rect = rect_around(centre, side, side),
                                    .command = command,
                                    .is_default = index == level_map_of(ui->game)->focused,
                                    .is_scattered = true});
}

static void draw_stop(const Ui *ui, vec2s centre, int index, bool stands_out)
{
    const Headwaters *state = headwaters_of(ui->game);
    const int stars = state->stars[index];
    const bool is_open = headwaters_level_is_open(state, index);
    const float radius = stop_radius(ui) * (stands_out ? 1.2F : is_open ? 1 : 0.85F);
    const Rect disc = rect_around(centre, 2 * radius, 2 * radius);
    const vec2s corner = {{centre.x + 0.85F * radius, centre.y + 0.7F * radius}};
    if (is_open || stands_out)
        canvas_raised_box(ui->canvas, rect_inset(disc, -2), 2 * radius, 4, UI_SOLID);
    else
        canvas_disc(ui->canvas, centre, radius + 1.5F, LOCKED_RIM);
    if (stands_out && stars > 0)
        canvas_frame(ui->canvas, disc, 2 * radius, 3, UI_ACCENT);
    if (stars == 0)
        canvas_disc(ui->canvas, centre, radius, is_open ? UI_ACCENT : LOCKED);
    ui_print_bold(ui, centre.x, centre.y,
                  ui_style(roundf(1.05F * radius), stars > 0 ? UI_TEXT : UI_INK, ALIGN_CENTRE), "%d",
                  level_number(index));
    if (stars > 0) {
        const vec2s foot = {{centre.x, centre.y + radius + 3}};
        const float size = 0.85F * stop_radius(ui);
        canvas_box(ui->canvas, rect_around(foot, 3 * size + 5, size + 2), size, UI_SOLID);
        ui_stars(ui, foot, size, stars);
    } else if (!is_open || state->tried[index]) {
        canvas_disc(ui->canvas, corner, is_open ? 9 : 7, is_open ? UI_SOLID : LOCKED);
        ui_icon(ui, is_open ? ICON_DIG : ICON_LOCK, corner, is_open ? 14 : 10, is_open ? UI_TEXT : UI_INK);
    }
}

/* What there is to say of a level besides its title, or NULL. */
static const char *note_on(const Headwaters *state, int index)
{
    if (index == LAST_LEVEL && !headwaters_level_is_open(state, 0))
        return "Win this to open the classic levels";
    if (!headwaters_level_is_open(state, index))
        return "Try an earlier level to open it";
    return state->tried[index] && state->stars[index] == 0 ? "Half done" : NULL;
}

static void draw_callout(const Ui *ui, vec2s stop, int index)
{
    const Headwaters *state = headwaters_of(ui->game);
    const char *title = state->levels[index].level.title, *note = note_on(state, index);
    const TextStyle title_style = ui_style(16, UI_TEXT, ALIGN_CENTRE),
                    note_style = ui_style(12, UI_DIM, ALIGN_CENTRE);
    const float width = 28 + max_float(canvas_measure(ui->canvas, title_style, title).x,
                                       note ? canvas_measure(ui->canvas, note_style, note).x : 0);
    const float height = CALLOUT_HEIGHT + (note ? (float)NOTE_HEIGHT : 0),
                foot = stop.y - 1.2F * stop_radius(ui) - 8;
    const Rect card = {clamp_float(stop.x - width / 2, 4, ui->width - 4 - width), foot - height, width,
                       height};
    canvas_flush(ui->canvas);
    canvas_raised_box(ui->canvas, card, 14, UI_LIFT, UI_SOLID);
    canvas_line(ui->canvas, (vec2s){{stop.x, foot - 1}}, (vec2s){{stop.x, foot + 6}}, 4, UI_SOLID);
    ui_print_bold(ui, rect_centre(card).x, card.y + CALLOUT_HEIGHT / 2.0F, title_style, "%s", title);
    if (note)
        canvas_text(ui->canvas, rect_centre(card).x, card.y + CALLOUT_HEIGHT + 4, note_style, note);
}

static void draw_stops(const Ui *ui)
{
    const LevelMap *map = level_map_of(ui->game);
    const Hotspots *all = ui->hotspots;
    const HotspotId pointed = all->pressed ? all->pressed : all->focused ? all->focused : all->hovered;
    int named = hotspot_with_id(all, pointed) ? -1 : map->focused - map->first;
    for (int stop = 0; stop < map->view.stop_count; stop++)
        if (add_stop_hotspot(ui, stop_centre(ui, stop), map->first + stop) == pointed)
            named = stop;
    /* Until the arrows move the focus, Enter opens the level on offer, so that one stands out too. */
    const int offered = hotspot_with_id(all, all->focused) ? -1 : map->focused - map->first;
    for (int stop = 0; stop < map->view.stop_count; stop++)
        draw_stop(ui, stop_centre(ui, stop), map->first + stop, stop == named || stop == offered);
    if (named >= 0)
        draw_callout(ui, stop_centre(ui, named), map->first + named);
}

/* Chapters. */

/* How far a point is outside a rectangle; negative inside. */
static float clearance(Rect rect, vec2s point)
{
    const vec2s centre = rect_centre(rect);
    return max_float(fabsf(point.x - centre.x) - rect.width / 2, fabsf(point.y - centre.y) - rect.height / 2);
}

/* How well a title's place keeps clear of the stops and of the titles before it. More than enough is no
 * better. */
static float title_room(const Ui *ui, Rect title, const Rect *placed, int placed_count)
{
    float room = min_float(title.x, ui->width - title.x - title.width) < 0 ? -INFINITY : 0;
    for (int stop = 0; stop < isle_course(ui->renderer)->stop_count; stop++)
        room = min_float(room, clearance(title, stop_centre(ui, stop)) - stop_radius(ui) - UI_GAP);
    const vec2s centre = rect_centre(title);
    for (int i = 0; i < placed_count; i++)
        room =
            min_float(room, clearance(rect_around(centre, title.width + placed[i].width, 2 * CHAPTER_HEIGHT),
                                      rect_centre(placed[i])));
    return room;
}

/* Beside the river and if possible above it, as near to the middle of the stops from `first` up to `end` as
 * there is room. */
static Rect place_title(const Ui *ui, int first, int end, float width, const Rect *placed, int placed_count)
{
    enum { PLACES_EACH_WAY = 6, OFFSETS_EACH_WAY = 8, OFFSET = 7 };
    Rect best = {0};
    float best_score = -INFINITY;
    for (int place = -PLACES_EACH_WAY; place <= PLACES_EACH_WAY; place++) {
        const float along = lerp((float)first, (float)end, 0.5F + 0.4F * (float)place / PLACES_EACH_WAY);
        const vec2s river = ui_from_pixels(ui, course_pixel_at(isle_course(ui->renderer), along));
        for (int offset = -OFFSETS_EACH_WAY; offset <= OFFSETS_EACH_WAY; offset++) {
            const float down = (float)(offset * OFFSET);
            const Rect title = rect_around((vec2s){{river.x, river.y + down}}, width, CHAPTER_HEIGHT);
            const float score = title_room(ui, title, placed, placed_count) - 0.7F * fabsf((float)place) -
                                0.06F * fabsf(down + 5 * OFFSET);
            best = score > best_score ? title : best;
            best_score = max_float(score, best_score);
        }
    }
    return best;
}

static void draw_chapter_titles(const Ui *ui)
{
    const IsleView *view = &level_map_of(ui->game)->view;
    const TextStyle style = ui_style(CHAPTER_SIZE, UI_INK, ALIGN_CENTRE);
    Rect placed[MAX_STOPS];
    for (int first = 0, end = 0, count = 0; first < view->stop_count; first = end, count++) {
        while (end < view->stop_count && view->biomes[end] == view->biomes[first])
            end++;
        char title[64];
        snprintf(title, sizeof title, "%s  %d–%d", biome_title(view->biomes[first]), first + 1, end);
        const float width = canvas_measure(ui->canvas, style, title).x + CHAPTER_HEIGHT;
        const Rect pill = placed[count] = place_title(ui, first, end, width, placed, count);
        canvas_box(ui->canvas, pill, CHAPTER_HEIGHT, with_alpha(UI_SHADE, 1.3F));
        ui_print_bold(ui, rect_centre(pill).x, rect_centre(pill).y, style, "%s", title);
    }
}

/* The corners. */

typedef struct {
    int stars, most_stars, levels_left;
} Tally;

static Tally tally_of(const Game *game)
{
    const LevelMap *map = level_map_of(game);
    Tally tally = {.most_stars = 3 * map->view.stop_count};
    for (int i = map->first; i < map->first + map->view.stop_count; i++) {
        tally.stars += headwaters_of(game)->stars[i];
        tally.levels_left += headwaters_of(game)->stars[i] == 0;
    }
    return tally;
}

static Button map_button(Icon icon, const char *label, int action)
{
    return (Button){icon, label, .command = command_for(&level_map_actions[action])};
}

static void draw_heading(const Ui *ui)
{
    const Tally tally = tally_of(ui->game);
    const float x = UI_MARGIN + 6, y = UI_MARGIN + 14;
    ui_print_bold(ui, x, y, ui_style(26, UI_INK, ALIGN_LEFT), "%s",
                  level_is_classic(level_map_of(ui->game)->first) ? "Classic levels" : "Headwaters");
    ui_star(ui, (vec2s){{x + 11, y + 29}}, 24, true);
    ui_print_bold(ui, x + 28, y + 30, ui_style(17, UI_INK, ALIGN_LEFT), "%d of %d", tally.stars,
                  tally.most_stars);
}

static void draw_buttons(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const bool on_classic = level_is_classic(level_map_of(ui->game)->first);
    const float right = ui->width - UI_MARGIN, bottom = ui->height - UI_MARGIN - ROUND_SMALL, width = 132;
    ui_round_button(ui, (Rect){right - ROUND_SMALL, UI_MARGIN, ROUND_SMALL, ROUND_SMALL},
                    &(Button){ICON_CLOSE, .command = command_for(ui->back), .tip = "Back to the board"});
    const float daily_width = 104;
    ui_round_button(ui,
                    (Rect){right - ROUND_SMALL - UI_GAP - daily_width, UI_MARGIN, daily_width, ROUND_SMALL},
                    &(Button){ICON_CALENDAR, "Daily", .command = command_for(&daily_actions[DAILY_SHOW]),
                              .tip = "A new puzzle each day"});
    Button other = on_classic ? map_button(ICON_PREVIOUS, "Campaign", LEVEL_MAP_CAMPAIGN)
                              : map_button(ICON_LEVEL_MAP, "Classic", LEVEL_MAP_CLASSIC);
    if (!on_classic && !headwaters_level_is_open(state, 0)) {
        other.icon = ICON_LOCK;
        other.style = BUTTON_QUIET;

        other.tip = "More levels, once the river has reached the sea";
    }
    ui_round_button(ui, (Rect){UI_MARGIN, bottom, width, ROUND_SMALL}, &other);
    const Button mine = map_button(ICON_OPEN, "My levels", LEVEL_MAP_MY_LEVELS), paste = paste_level_button();
    ui_round_button(ui, (Rect){right - 2 * width - UI_GAP, bottom, width, ROUND_SMALL}, &mine);
    ui_round_button(ui, (Rect){right - width, bottom, width, ROUND_SMALL}, &paste);
    if (!on_classic && headwaters_campaign_is_won(state)) {
        const Button ending = map_button(ICON_PLAY, "Ending", LEVEL_MAP_ENDING);
        ui_round_button(ui, (Rect){right - width, UI_MARGIN + ROUND_SMALL + UI_GAP, width, ROUND_SMALL},
                        &ending);
    }
}

/* The ending. */

static void draw_closing_card(const Ui *ui)
{
    const Tally tally = tally_of(ui->game);
    char words[200], left[32];
    snprintf(words, sizeof words, "You led one small spring all the way down, and the island lives again. %s",
             tally.levels_left > 0 ? "Thank you for playing! The gray valleys will wait for you."
                                   : "Thank you for playing!");
    snprintf(left, sizeof left, "%d level%s left", tally.levels_left, tally.levels_left == 1 ? "" : "s");
    Button buttons[] = {
        map_button(ICON_LEVEL_MAP, tally.levels_left > 0 ? left : "The map", LEVEL_MAP_CAMPAIGN),
        map_button(ICON_PLAY, "Classic levels", LEVEL_MAP_CLASSIC),
        map_button(ICON_PUZZLE, "A new puzzle", LEVEL_MAP_PUZZLE)};
    buttons[tally.levels_left == 0].style = BUTTON_PRIMARY;
    buttons[2].tip = "Any land can be made into a puzzle";

    const float width = min_float(CARD_WIDTH, ui->width - 2 * UI_MARGIN);
    const TextStyle style = {CARD_TEXT_SIZE, UI_DIM, ALIGN_LEFT, width - 2 * UI_PADDING};
    const float height = canvas_measure(ui->canvas, style, words).y + 2 * UI_ROW + 2 * UI_PADDING + UI_GAP;
    /* It leaves the river's mouth in view. */
    const Rect card = ui->height > ui->width
                          ? (Rect){(ui->width - width) / 2, UI_MARGIN, width, height}
                          : (Rect){UI_MARGIN, ui->height - UI_MARGIN - height, width, height};
    ui_card(ui, card, UI_SOLID);
    Rect body = rect_inset(card, UI_PADDING);
    const float y = cut_top(&body, UI_ROW).y + 15, right = body.x + body.width;
    const float score = ui_print_bold(ui, right, y, ui_style(17, UI_TEXT, ALIGN_RIGHT), "%d of %d",
                                      tally.stars, tally.most_stars);
    ui_star(ui, (vec2s){{right - score - 17, y - 1}}, 26, true);
    static const char title[] = "The river meets the sea";
    const float room = body.width - score - 40;
    ui_title(ui, body.x, y, ui_shrink_to_fit(ui, ui_style(26, UI_HEADING, ALIGN_LEFT), room, title), room,
             title);
    canvas_text(ui->canvas, body.x, body.y + 4, style, words);
    ui_button_row(ui, cut_bottom(&body, UI_ROW), ALIGN_LEFT, buttons, COUNT_OF(buttons));
}

void level_map_draw(const Ui *ui)
{
    enum { SKIP_WIDTH = 96 };
    ui_hotspot(ui, (Hotspot){.rect = {0, 0, ui->width, ui->height}}); /* keeps the pointer off the board */
    switch (level_map_of(ui->game)->ending) {
    case ENDING_NONE:
        draw_heading(ui);
        if (!level_is_classic(level_map_of(ui->game)->first)) /* the titles are those of the campaign */
            draw_chapter_titles(ui);
        draw_buttons(ui);
        draw_stops(ui);
        break;
    case ENDING_RIVER:
        ui_round_button(ui, (Rect){ui->width - UI_MARGIN - SKIP_WIDTH, UI_MARGIN, SKIP_WIDTH, ROUND_SMALL},
                        &(Button){ICON_NEXT, "Skip",
                                  .command = command_for(&level_map_actions[LEVEL_MAP_SKIP]),
                                  .style = BUTTON_QUIET});
        break;
    case ENDING_CARD:
        draw_closing_card(ui);
        break;
    }
}
