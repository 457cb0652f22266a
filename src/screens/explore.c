/* Exploring, which has no rules, and the front door that stands over it: the game's name, Play, and the way
 * to everything else. The game starts in this mode, and every other returns to it. */
#include "base/memory.h"
#include "game/actions.h"
#include "game/hud.h"
#include "game/mode.h"
#include "headwaters/headwaters.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { EDGE = 24, DOOR_DISC = 56, DOOR_ICON = 30, DOOR_PITCH = 82, DOOR_HEIGHT = 70, PILL_HEIGHT = 24 };
enum { ROOM_FOR_HINTS = 1100 };

/* The title. */

/* Someone who is at work on a map needs the title card, and not the game's name. */
static bool shows_name(const Ui *ui)
{
    const Game *game = ui->game;
    return !ui->status->is_own_map && game->open_screen_count == 0 && !undo_has_unsaved(game->history) &&
           !game->view.scenery.contours;
}

static void draw_tagline(const Ui *ui, vec2s centre, float size)
{
    const char *text = "Bring a land to life with water";
    const TextStyle style = ui_style(size, UI_INK, ALIGN_CENTRE);
    const float width = canvas_measure(ui->canvas, style, text).x + 2 * size;
    canvas_box(ui->canvas, rect_around(centre, width, 1.9F * size), size, UI_TEXT);
    canvas_text(ui->canvas, centre.x, centre.y, style, text);
}

/* The map's name and, while there is one, the cell under the pointer. */
static void draw_place(const Ui *ui, vec2s centre)
{
    const TextStyle style = ui_style(14, UI_INK, ALIGN_CENTRE);
    const float room = MINIMAP_WIDTH - PILL_HEIGHT;
    const float width = min_float(canvas_measure(ui->canvas, style, ui->status->map_name).x, room);
    const bool reads = ui->game->pointing;
    const Rect pill = {centre.x - (reads ? room : width) / 2 - PILL_HEIGHT / 2.0F,
                       centre.y - PILL_HEIGHT / 2.0F, (reads ? room : width) + PILL_HEIGHT,
                       reads ? 2 * PILL_HEIGHT : PILL_HEIGHT};
    canvas_box(ui->canvas, pill, PILL_HEIGHT / 2.0F, with_alpha(UI_TEXT, 0.85F));
    ui_print_within(ui, centre.x, centre.y + (reads ? 2.0F : 0.0F), style, room, ui->status->map_name);
    if (reads)
        hud_draw_readout(ui, centre.x - room / 2, centre.y + 22, room, UI_INK, UI_INK);
}

static bool draw_title(const Ui *ui)
{
    if (!shows_name(ui))
        return false;
    /* Beside a minimap the name takes the other corner, where the sky is. */
    const bool is_centred = !minimap_fits(ui);
    const float width = is_centred ? min_float(0.84F * ui->width, 0.6F * ui->height)
                                   : clamp_float(min_float(0.34F * ui->width, 0.62F * ui->height), 250, 416);
    const float height = width / WORDMARK_ASPECT, size = max_float(width / 25, 13);
    const vec2s centre = {{is_centred ? ui->width / 2 : EDGE + width / 2,
                           (is_centred ? 0.07F : 0.035F) * ui->height + height / 2}};
    const float tagline = centre.y + height / 2 + 1.2F * size;
    ui_wordmark(ui, centre, width);
    draw_tagline(ui, (vec2s){{centre.x, tagline}}, size);
    draw_place(ui, is_centred ? (vec2s){{centre.x, tagline + size + PILL_HEIGHT}}
                              : (vec2s){{ui->width - UI_MARGIN - MINIMAP_WIDTH / 2.0F, MINIMAP_BOTTOM + 22}});
    return true;
}

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "EXPLORING");
}

/* The buttons. */

/* Leads to the level that was left half done, or the first that is not won, or else to the level map. */
static void draw_play(const Ui *ui, Rect rect)
{
    const Headwaters *state = headwaters_of(ui->game);
    const int stars = headwaters_total_stars(state), next = headwaters_level_to_continue(state);
    const bool all_won = state->left == NO_LEVEL && state->stars[next] > 0;
    char tip[120];
    snprintf(tip, sizeof tip, "Headwaters, %slevel %d: %.80s", level_is_classic(next) ? "classic " : "",
             level_number(next), state->levels[next].level.title);
    const Command command = all_won ? command_for(&headwaters_actions[HEADWATERS_LEVELS])
                                    : command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], next + 1);
    ui_round_button(ui, rect,
                    &(Button){ICON_PLAY, stars > 0 || state->left != NO_LEVEL ? "Continue" : "Play",
                              .command = command, .style = BUTTON_PRIMARY,
                              .tip = all_won ? "Headwaters: choose a level" : tip});
    if (stars == 0)
        return;
    const Rect badge = rect_around((vec2s){{rect.x + rect.width - 30, rect.y + 2}}, 58, PILL_HEIGHT + 2);
    const vec2s centre = rect_centre(badge);
    canvas_raised_box(ui->canvas, badge, badge.height, 4, UI_SOLID);
    ui_star(ui, (vec2s){{centre.x - 12, centre.y - 1}}, 19, true);
    ui_print(ui, centre.x + 10, centre.y, ui_style(15, UI_TEXT, ALIGN_CENTRE), "%d", stars);
}

typedef struct {
    Button button;
    vec2s centre; /* of its disc */
} Door;

/* Each is a disc, with its label on a pill across its foot. Like parts are drawn together, in one batch. */
static void draw_door_row(const Ui *ui, const Door *doors, int count)
{
    const Door *end = doors + count;
    for (const Door *door = doors; door < end; door++)
        ui_round_button(ui, rect_around(door->centre, DOOR_DISC, DOOR_DISC),
                        &(Button){.command = door->button.command, .tip = door->button.tip});
    for (const Door *door = doors; door < end; door++)
        ui_icon(ui, door->button.icon, (vec2s){{door->centre.x, door->centre.y - 2}}, DOOR_ICON, UI_TEXT);
    const TextStyle style = ui_style(13, UI_INK, ALIGN_CENTRE);
    for (const Door *door = doors; door < end; door++) {
        const vec2s foot = {{door->centre.x, door->centre.y + DOOR_DISC / 2.0F + 4}};
        const float width = canvas_text(ui->canvas, foot.x, foot.y, style, door->button.label).x;
        const Rect pill = rect_around(foot, width + 16, 20);
        canvas_box(ui->canvas, pill, pill.height, UI_TEXT);
        ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_BUTTON,
                                 .rect = pill,
                                 .command = door->button.command,
                                 .pointer_only = true});
    }
}

/* Those that change the view go to the left corner and the rest to the right, unless they are `centred`. */
static void draw_doors(const Ui *ui, float top, bool centred)
{
    enum { ON_THE_LEFT = 3 };
    const Button doors[] = {
        {ICON_MAPS, "Maps", .command = command_for(&menu_actions[MENU_GALLERY]), .tip = "Open a map"},
        {ICON_SCENERY, "Scenery", .command = command_for(&menu_actions[MENU_SCENERY]),
         .tip = "Light, sea and colours"},
        {ICON_EFFECTS, "Effects", .command = command_for(&effect_actions[EFFECTS_PANEL]),
         .tip = "Filters for the picture"},
        {ICON_WORKSHOP, "Workshop", .command = command_for(&menu_actions[MENU_WORKSHOP]),
         .tip = "Sculpt, take a picture, export"},
        share_button(ui, "Link"),
        {ICON_MORE, "More", .command = command_for(&menu_actions[MENU_PLAY]),
         .tip = "Levels, other games, settings"},
    };
    const int count = COUNT_OF(doors) - !ui->status->on_page;
    const float pitch =
        min_float(DOOR_PITCH, (ui->width - (centred ? UI_MARGIN : 300)) / (centred ? (float)count : 6));
    const float spare = ui->width - pitch * (float)count, edge = centred ? spare / 2 : pitch / 7;
    Door row[sizeof doors / sizeof *doors];
    int place = 0;
    for (int i = 0; i < COUNT_OF(doors); i++) {
        const float left = i < ON_THE_LEFT ? edge : spare - edge;
        if (doors[i].absent)
            continue;
        row[place] = (Door){doors[i], {{left + pitch * ((float)place + 0.5F), top + DOOR_DISC / 2.0F}}};
        place++;
    }
    draw_door_row(ui, row, place);
}

static void draw_view_button(const Ui *ui, vec2s centre, Button button)
{
    button.style = BUTTON_QUIET;
    ui_round_button(ui, rect_around(centre, ROUND_SMALL, ROUND_SMALL), &button);
}

/* See all stands across the minimap from its compass, which turns the land. With no minimap, the two flank
 * Play. */
static void draw_view_buttons(const Ui *ui, Rect play)
{
    const Button fit = {ICON_FIT, .command = command_for(&camera_actions[CAMERA_FIT]),
                        .chosen = ui->game->view.camera.fitted, .tip = "The whole map, and back"};
    const Button turn = {ICON_TURN_RIGHT, .command = command_for(&camera_actions[CAMERA_TURN_RIGHT]),
                         .tip = "Turn"};
    const vec2s centre = rect_centre(play);
    if (minimap_fits(ui)) {
        draw_view_button(ui,
                         (vec2s){{ui->width - UI_MARGIN - MINIMAP_WIDTH + ROUND_SMALL / 2.0F,
                                  MINIMAP_BOTTOM - ROUND_SMALL / 2.0F}},
                         fit);
        return;
    }
    draw_view_button(ui, (vec2s){{play.x - ROUND_SMALL, centre.y}}, fit);
    draw_view_button(ui, (vec2s){{play.x + play.width + ROUND_SMALL, centre.y}}, turn);
}

static void draw_key_hints(const Ui *ui, float y)
{
    const struct {
        const ActionGroup *group;
        const Action *action;
        const char *words;
    } hints[] = {{&camera_group, &camera_actions[CAMERA_SCROLL_LEFT], "or drag"},
                 {&camera_group, &camera_actions[CAMERA_WHEEL], "zoom"},
                 {&effect_group, &effect_actions[EFFECTS_GRAYSCALE], "gray"}};
    const float gap = 12;
    float width = gap;
    for (int i = 0; i < COUNT_OF(hints); i++)
        width += key_hint_width(ui, hints[i].group, hints[i].action, hints[i].words) + gap;
    float x = (ui->width - width) / 2 + gap;
    canvas_box(ui->canvas, rect_around((vec2s){{ui->width / 2, y}}, width, 26), 13,
               with_alpha(UI_CARD, 0.9F));
    for (int i = 0; i < COUNT_OF(hints); i++)
        x += key_hint_draw(ui, x, y, hints[i].group, hints[i].action, hints[i].words) + gap;
}

static void draw_controls(const Ui *ui)
{
    const bool in_one_row = ui_toolbar_top(ui) > ui->height - 2 * TOOLBAR_HEIGHT;
    const bool is_roomy = ui->width >= ROOM_FOR_HINTS && ui->height > 600;
    const bool has_hints = is_roomy && !ui->by_touch;
    const float doors_top = ui->height - UI_MARGIN - DOOR_HEIGHT;
    const float width = is_roomy ? 260 : 236, height = is_roomy ? 76 : 68;
    const float bottom = !in_one_row ? doors_top - 10 : ui->height - (has_hints ? 50.0F : 18.0F);
    const Rect play = {(ui->width - width) / 2, bottom - height, width, height};
    draw_play(ui, play);
    draw_doors(ui, doors_top, !in_one_row);
    draw_view_buttons(ui, play);
    if (has_hints)
        draw_key_hints(ui, ui->height - 24);
}

static const ModeHud explore_hud = {
    .draw_title = draw_title, .draw_heading = draw_heading, .draw_controls = draw_controls};

const Mode explore_mode = {.hud = &explore_hud, .scopes = IN_VIEW | IN_PLAY | IN_ROAM};
