#include "base/maths.h"
#include "base/memory.h"
#include "game/actions/window_actions.h"
#include "ui/key_caps.h"
#include "ui/modes/beacons/round_hud.h"

#include <cglm/struct/vec2.h>

enum { STEPS_TO_READ = 6, END_CARD_DELAY = 40 };

static const Rgba BEACON = {255, 61, 127, 255}, BEST_ROUTE = {120, 230, 255, 255};

void round_hud_draw_meters(const Ui *ui, float x, float y, float width)
{
    const Round *round = &beacons_of(ui->game)->round;
    const TextStyle label = ui_style(13, UI_DIM, ALIGN_LEFT);
    for (int leg = 0; leg < LEGS; leg++)
        canvas_disc(ui->canvas, (vec2s){{x + 6 + 17 * (float)leg, y}}, leg == round->leg ? 6 : 4.5F,
                    leg < round->leg    ? UI_ACCENT
                    : leg == round->leg ? BEACON
                                        : UI_WELL);
    ui_print(ui, x + width, y, ui_style(13, UI_TEXT, ALIGN_RIGHT), "Energy %d", max_int(round->energy, 0));

    const float left = 1 - round->gray;
    const Rgba colour = left > 0.6F ? UI_GOOD : left > 0.3F ? UI_ACCENT : UI_BAD;
    ui_print(ui, x, y + 24, label, "Energy to spare");
    ui_print(ui, x + width, y + 23, ui_style(17, colour, ALIGN_RIGHT), "%d", max_int(round_spare(round), 0));
    ui_bar(ui, (Rect){x, y + 38, width, 9}, left, colour);
}

static void draw_explanation(const Ui *ui)
{
    static const char *const lines[] = {
        "Hop to the flag with the arrow keys: ↑ goes up and to the right.",
        "Each hop costs the energy shown. Climbs and water cost most.",
        "Waste it and the colour fades; at full gray you start the leg again.",
    };
    const Rect card = {ui->width / 2 - 250, ui->height - UI_MARGIN - 134, 500, 92};
    ui_card(ui, card, UI_SOLID);
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_print(ui, ui->width / 2, card.y + 22 + 24 * (float)i, ui_style(15, UI_TEXT, ALIGN_CENTRE), "%s",
                 lines[i]);
}

static void draw_loss(const Ui *ui)
{
    const Rect card = {ui->width / 2 - 190, ui->height - UI_MARGIN - 112, 380, 70};
    ui_card(ui, card, UI_SOLID);
    ui_print(ui, ui->width / 2, card.y + 24, ui_style(20, UI_BAD, ALIGN_CENTRE),
             "Too little energy to get there");
    ui_print(ui, ui->width / 2, card.y + 50, ui_style(14, UI_DIM, ALIGN_CENTRE),
             "The leg starts again, and costs %d more", LOSS_PENALTY);
}

/* From cells to the end card's little map, which is turned as the slab is. */
typedef struct {
    const Lattice *lattice;
    vec2s offset;
    float scale;
} Plot;

static vec2s plot_point(const Plot *plot, Cell cell)
{
    const vec2s place = lattice_place(plot->lattice, cell.x, cell.y);
    return glms_vec2_muladds((vec2s){{place.x - place.y, (place.x + place.y) / 2}}, plot->scale,
                             plot->offset);
}

static Plot plot_within(const Ui *ui, Rect area)
{
    const Trail trails[] = {beacons_of(ui->game)->round.walked, beacons_of(ui->game)->round.best};
    Plot plot = {.lattice = &ui->grid->lattice, .scale = 1};
    vec2s low = {{INFINITY, INFINITY}}, high = {{-INFINITY, -INFINITY}};
    for (int t = 0; t < COUNT_OF(trails); t++) {
        for (size_t i = 0; i < trails[t].count; i++) {
            low = glms_vec2_minv(low, plot_point(&plot, trails[t].cells[i]));
            high = glms_vec2_maxv(high, plot_point(&plot, trails[t].cells[i]));
        }
    }
    plot.scale = min_float(area.width / (high.x - low.x), area.height / (high.y - low.y));
    plot.offset = glms_vec2_muladds(glms_vec2_add(low, high), -plot.scale / 2,
                                    (vec2s){{area.x + area.width / 2, area.y + area.height / 2}});
    return plot;
}

static void draw_trail(const Ui *ui, const Plot *plot, const Trail *trail, float width, Rgba colour)
{
    for (size_t i = 1; i < trail->count; i++)
        canvas_line(ui->canvas, plot_point(plot, trail->cells[i - 1]), plot_point(plot, trail->cells[i]),
                    width, colour);
}

static void draw_routes(const Ui *ui, Rect area)
{
    const Round *round = &beacons_of(ui->game)->round;
    canvas_box(ui->canvas, area, 8, (Rgba){255, 255, 255, 14});
    const Plot plot = plot_within(ui, (Rect){area.x + 16, area.y + 14, area.width - 32, area.height - 48});
    draw_trail(ui, &plot, &round->best, 6, (Rgba){52, 120, 150, 255});
    draw_trail(ui, &plot, &round->walked, 2, UI_ACCENT);
    for (int i = 0; i <= LEGS; i++)
        canvas_disc(ui->canvas, plot_point(&plot, round->course.beacons[i]), 4.5F, i ? BEACON : UI_TEXT);

    const float x = area.x + area.width / 2, y = area.y + area.height - 15;
    ui_print(ui, x - 12, y, ui_style(13, UI_ACCENT, ALIGN_RIGHT), "your route: %d", round->spent);
    ui_print(ui, x + 12, y, ui_style(13, BEST_ROUTE, ALIGN_LEFT), "the best: %d", course_par(&round->course));
}

static void draw_end_card(const Ui *ui, int best_before)
{
    const Round *round = &beacons_of(ui->game)->round;
    const Rect card = {ui->width / 2 - 220, ui->height / 2 - 220, 440, 440};
    const float middle = ui->width / 2;
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    ui_print(ui, middle, card.y + 32, ui_style(22, UI_TEXT, ALIGN_CENTRE), "Round %d won", round->number);
    for (int star = 0; star < 3; star++) {
        const vec2s centre = {{middle + 58 * (float)(star - 1), card.y + 80}};
        const float grown = smooth_step(0, 12, (float)(round->phase_ticks - END_CARD_DELAY - 12 * star));
        sprite_draw_upright(ui->canvas, ui->sprites, SPRITE_STAR, centre, 54, UI_WELL);
        if (star < round_result(round).stars)
            sprite_draw_upright(ui->canvas, ui->sprites, SPRITE_STAR, centre, 54 * grown, UI_ACCENT);
    }
    const int score = round_result(round).score;
    ui_print(ui, middle, card.y + 128, ui_style(20, UI_TEXT, ALIGN_CENTRE),
             score > best_before && best_before >= 0 ? "%d points: a new best" : "%d points", score);
    char best[48] = "";
    if (best_before >= 0)
        snprintf(best, sizeof best, "   ·   Best before: %d", best_before);
    ui_print(ui, middle, card.y + 153, ui_style(13, UI_DIM, ALIGN_CENTRE), "Legs lost: %d   ·   Hints: %d%s",
             round->losses, round->hints, best);
    draw_routes(ui, (Rect){card.x + 20, card.y + 174, card.width - 40, 216});

    float x = card.x + 42;
    x += 18 + key_hint_draw(ui, x, card.y + 414, &beacons_actions[BEACONS_PLAY], "next round");
    x += 18 + key_hint_draw(ui, x, card.y + 414, &beacons_actions[BEACONS_RETRY], "again");
    key_hint_draw(ui, x, card.y + 414, &window_actions[WINDOW_BACK], "explore");
}

void round_hud_draw_cards(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    if (round->phase == ROUND_EXHAUSTED ||
        (round->phase == ROUND_WALKING && round->was_lost && round->phase_ticks < 60))
        draw_loss(ui);
    else if (round->phase == ROUND_WALKING && beacons_of(ui->game)->newcomer &&
             round->walked.count <= STEPS_TO_READ)
        draw_explanation(ui);
    if (round->phase == ROUND_WON && round->phase_ticks >= END_CARD_DELAY)
        draw_end_card(ui, beacons_of(ui->game)->best_before);
}
