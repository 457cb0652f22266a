/* The top right corner: a mark for each garden, and in words what the last move did and the next would do. */
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { MARK_STEP = 30, PILL_HEIGHT = 40, LINE_HEIGHT = 19 };

static void draw_mark(const Ui *ui, vec2s centre, float size, int index)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Ink ink = state->play.level.board.pieces[index].ink;
    const bool will_be_fine = expected_trouble(state, index) == TROUBLE_NONE;
    if (state->play.troubles[index] == TROUBLE_FLOODED)
        ui_icon(ui, ICON_HOME, centre, 0.85F * size, with_alpha(UI_BAD, will_be_fine ? 0.35F : 1));
    else if (state->play.level.board.pieces[index].kind == PIECE_COTTAGE)
        ui_icon(ui, ICON_HOME, centre, 0.85F * size, with_alpha(UI_GOOD, will_be_fine ? 1 : 0.35F));
    else if (state->play.troubles[index] == TROUBLE_FLAPPING)
        flap_mark_draw(ui, centre, 0.6F * size, with_alpha(UI_BAD, will_be_fine ? 0.35F : 1));
    else if (state->play.troubles[index] == TROUBLE_NONE)
        ui_flower(ui, centre, size, with_alpha(UI_BLOOM, will_be_fine ? 1 : 0.35F));
    else if (will_be_fine || ink != INK_ANY)
        ink_drop_draw(ui, centre, size, ink, will_be_fine ? 1 : 0.55F);
    else
        ui_icon(ui, ICON_WATER, centre, size, with_alpha(UI_TEXT, 0.45F));
}

typedef struct {
    struct {
        char text[48];
        Rgba colour;
    } lines[2 * PIECE_KIND_COUNT + 2];
    int count;
} Report;

static void add_words(Report *report, const char *words, Rgba colour)
{
    snprintf(report->lines[report->count].text, sizeof report->lines->text, "%s", words);
    report->lines[report->count++].colour = colour;
}

/* Adds a line such as "2 gardens would bloom", unless there are none. */
static void add_line(Report *report, int pieces, const PieceType *type, const char *joint, const char *words,
                     Rgba colour)
{
    char line[sizeof report->lines->text];
    snprintf(line, sizeof line, "%d %s %s %s", pieces, pieces == 1 ? type->keyword : type->plural, joint,
             words);
    if (pieces > 0)
        add_words(report, line, colour);
}

/* Empty if the previewed move would change no piece. */
static Report report_preview(const Headwaters *state)
{
    const Board *board = &state->play.level.board;
    Report report = {0};
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        int recovering = 0, suffering = 0;
        for (int i = 0; i < board->piece_count; i++) {
            const bool is_fine = state->play.trial.verdict.troubles[i] == TROUBLE_NONE;
            if (board->pieces[i].kind == kind && is_fine != (expected_trouble(state, i) == TROUBLE_NONE))
                ++*(is_fine ? &suffering : &recovering);
        }
        add_line(&report, recovering, &piece_types[kind], "would", piece_types[kind].recovers, UI_GOOD);
        add_line(&report, suffering, &piece_types[kind], "would", piece_types[kind].suffers, UI_BAD);
    }
    const bool would_turn = state->preview.trial.verdict.gates_moved;
    if (would_turn != state->play.trial.verdict.gates_moved)
        add_words(&report, would_turn ? "The wheel would turn" : "The wheel would stop", UI_TEXT);
    return report;
}

/* Empty unless the water of a move has settled without a win. */
static Report report_verdict(const Play *play)
{
    const Board *board = &play->level.board;
    if (!play->settled || play->done == 0 || trial_is_won(&play->trial, board))
        return (Report){0};
    Report report = {.lines = {{"The water has settled", UI_TEXT}}, .count = 1};
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        int troubled = 0;
        for (int i = 0; i < board->piece_count; i++)
            troubled += board->pieces[i].kind == kind && play->trial.verdict.troubles[i] != TROUBLE_NONE;
        add_line(&report, troubled, &piece_types[kind], "not", piece_types[kind].content, UI_HEADING);
    }
    if (blocks_in_hand(board, &play->blocks) > 0)
        add_words(&report, "Empty your barrow: build", UI_HEADING);
    return report;
}

/* Returns the height that it took. */
static float draw_card(const Ui *ui, const Report *report, float right, float top)
{
    if (report->count == 0)
        return 0;
    TextStyle style = ui_style(14, UI_TEXT, ALIGN_RIGHT);
    float width = 0;
    for (int i = 0; i < report->count; i++)
        width = max_float(width, canvas_measure(ui->canvas, style, report->lines[i].text).x + 24);
    const Rect card = {right - width, top, width, LINE_HEIGHT * (float)report->count + 12};
    canvas_raised_box(ui->canvas, card, 14, UI_LIFT, UI_CARD);
    for (int i = 0; i < report->count; i++) {
        style.colour = report->lines[i].colour;
        canvas_text(ui->canvas, right - 12, top + 6 + LINE_HEIGHT * ((float)i + 0.5F), style,
                    report->lines[i].text);
    }
    return card.height + UI_GAP;
}

static void draw_reports(const Ui *ui, float right, float top)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Report verdict = report_verdict(&state->play);
    const Report preview = state->shown.preview ? report_preview(state) : (Report){0};
    draw_card(ui, &preview, right, top + draw_card(ui, &verdict, right, top));
}

float gardens_draw(const Ui *ui, float right, float top)
{
    const Play *play = &headwaters_of(ui->game)->play;
    const Board *board = &play->level.board;
    int marked[BOARD_MAX_PIECES], count = 0;
    for (int i = 0; i < board->piece_count; i++)
        if (piece_types[board->pieces[i].kind].is_goal)
            marked[count++] = i;
    /* A cottage must stay dry, so it always shows. Without the rest, a row of flowers would look like a win.
     */
    for (int i = 0; i < board->piece_count; i++)
        if (!piece_types[board->pieces[i].kind].is_goal &&
            (board->pieces[i].kind == PIECE_COTTAGE || play->troubles[i] != TROUBLE_NONE))
            marked[count++] = i;
    const float step = min_float(MARK_STEP, 0.42F * ui->width / (float)max_int(count, 1));
    const float width = step * (float)count + 20;
    const Rect pill = {right - width, top, width, PILL_HEIGHT};
    ui_card(ui, pill, UI_CARD);
    for (int i = 0; i < count; i++)
        draw_mark(ui, (vec2s){{pill.x + 10 + step * ((float)i + 0.5F), rect_centre(pill).y}},
                  min_float(ICON_SIZE, 1.2F * step), marked[i]);
    draw_reports(ui, right, top + PILL_HEIGHT + UI_GAP);
    return width;
}
