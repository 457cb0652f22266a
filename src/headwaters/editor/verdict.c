/* The card that says how the level stands: what it lacks, its par, and what the prover has found. */
#include "base/memory.h"
#include "headwaters/editor/editor.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { PADDING = 12, TWO_LINES = 36, BUTTONS_WIDTH = 136, BUTTONS_HEIGHT = 54 };

static void describe_answers(Text *text, const Editor *editor)
{
    static const char *const numbers[] = {"two",   "three", "four", "five", "six",
                                          "seven", "eight", "nine", "ten"};
    const Board *board = &editor->level.board;
    const Search *search = &editor->search;
    const int solutions = search->proof.solutions;
    const int moves = moves_in(board, search->proof.cost);
    text_append(text, "There is a way in %d %s%s", moves, board->carries ? "dig" : "block",
                moves == 1 ? "" : "s");
    if (search->par_before > search->proof.cost)
        text_append(text, ", shorter than your %d", moves_in(board, search->par_before));
    if (solutions == 1)
        text_append(text, ". It is the only answer.");
    else if (solutions - 2 < COUNT_OF(numbers))
        text_append(text, ". This has %s answers.", numbers[solutions - 2]);
    else
        text_append(text, ". This has %d answers.", solutions);
}

/* Returns the colour for it. */
static Rgba describe_search(Text *text, const Editor *editor)
{
    const Board *board = &editor->level.board;
    const Proof *proof = &editor->search.proof;
    /* A search that was stopped has ruled out all that costs less than what it was trying. */
    const int ruled_out = moves_in(board, proof->proved ? editor->search.max_cost : proof->cost - 1);
    if (editor->shown_answer > 0)
        text_append(text, "Answer %d of %d. The level itself is unchanged.", editor->shown_answer,
                    proof->solutions);
    else if (proof->solutions > 0)
        describe_answers(text, editor);
    else if (ruled_out > 0)
        text_append(text, "%sNothing wins within %d.", proof->proved ? "" : "Stopped. ", ruled_out);
    else
        text_append(text, proof->proved ? "Nothing wins within its limit." : "Stopped.");
    if (proof->solutions == 0 && level_par(&editor->level) > 0)
        text_append(text, " Par is %d.", moves_in(board, level_par(&editor->level)));
    else if (proof->solutions == 0 && ruled_out > 0)
        text_append(text, " Put the pieces on lower ground, or nearer the water.");
    return proof->solutions > 0 ? UI_GOOD : proof->proved ? UI_HEADING : UI_TEXT;
}

/* It would spill over the edge before it was a block deep. */
static bool has_paddy_on_shore(const Board *board)
{
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        for (int way = 0; way < 4 && piece->kind == PIECE_PADDY; way++)
            if (!board_is_land(board, board_neighbour(board, board_index(board, piece->cell), way)))
                return true;
    return false;
}

static Rgba describe(Text *text, const Editor *editor, SearchStage stage)
{
    const Board *board = &editor->level.board;
    const Search *search = &editor->search;
    if (stage == SEARCH_ENDED)
        return describe_search(text, editor);
    if (stage == SEARCH_NONE && level_par(&editor->level) == 0 && has_paddy_on_shore(board)) {
        text_append(text, "A paddy on the shore spills into the sea. Move it inland.");
        return UI_HEADING;
    }
    if (stage == SEARCH_RUNNING) {
        /* The prover gives each cost an equal share of its progress. */
        const int cost = min_int((int)(search->progress * (float)(search->max_cost + 1)), search->max_cost);
        text_append(text, "Looking for a way in %d, up to %d…", max_int(moves_in(board, cost), 1),
                    moves_in(board, search->max_cost));
    } else if (level_par(&editor->level) > 0) {
        text_append(text, "Par is %d. Send it, or prove it to find any shortcut.",
                    moves_in(board, level_par(&editor->level)));
    } else {
        text_append(text, "Try it yourself, or let Prove find the shortest way.");
    }
    return UI_TEXT;
}

/* These have no tips, which would cover the card's words. */
static Button first_button(const Editor *editor)
{
    if (editor->shown_answer > 0)
        return (Button){ICON_CLOSE, "Hide", editor_command(EDITOR_TOOL, (int)editor->tool), .tip = ""};
    return (Button){ICON_PLAY, "Try", editor_command(EDITOR_TRY, 0), .tip = ""};
}

static Button second_button(const Editor *editor, SearchStage stage)
{
    const int answers = min_int(editor->search.proof.solutions, PROOF_KEPT_ANSWERS);
    if (stage == SEARCH_RUNNING)
        return (Button){ICON_CLOSE, "Stop", editor_command(EDITOR_PROVE, 0), .tip = ""};
    if (stage == SEARCH_NONE || answers == 0)
        return (Button){ICON_PROVE, "Prove", editor_command(EDITOR_PROVE, 0), .tip = ""};
    return (Button){ICON_EYE, editor->shown_answer == 0 ? "Show" : "Next", editor_command(EDITOR_SHOW, 0),
                    .disabled = editor->shown_answer == answers, .tip = ""};
}

void verdict_draw(const Ui *ui, float left, float top, float width, bool in_one_row)
{
    const Editor *editor = editor_of(ui->game);
    const SearchStage stage = editor_search_stage(editor);
    const char *obstacle = editor_obstacle(ui->game);
    Text text = {0};
    TextStyle style = {14, UI_HEADING, ALIGN_LEFT,
                       width - 2 * PADDING - 4 - (in_one_row ? BUTTONS_WIDTH + UI_GAP : 0)};
    if (obstacle)
        text_append(&text, "%s", obstacle);
    else
        style.colour = describe(&text, editor, stage);

    /* Always room for two lines, so that the buttons stay where they are. */
    const float words = max_float(canvas_measure(ui->canvas, style, text.chars).y, TWO_LINES);
    const float height = in_one_row ? max_float(words, BUTTONS_HEIGHT) : words + UI_ROW + 6;
    const Rect card = {left, top, width, height + 2 * PADDING};
    ui_card(ui, card, UI_CARD);
    Rect body = rect_inset(card, PADDING);
    const Rect row = in_one_row ? cut_right(&body, BUTTONS_WIDTH) : cut_bottom(&body, UI_ROW);
    const float y = body.y + 8 + (in_one_row ? (height - words) / 2 + 2 : 0);
    canvas_text(ui->canvas, body.x + 2, y, style, text.chars);
    text_free(&text);
    if (stage == SEARCH_RUNNING && !obstacle)
        ui_bar(ui, (Rect){body.x + 2, y + 16, style.wrap, 6}, editor->search.progress, UI_ACCENT);

    Button buttons[] = {first_button(editor), second_button(editor, stage)};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        buttons[i].disabled |= obstacle != NULL;
        ui_button(ui, rect_cell(row, COUNT_OF(buttons), 1, UI_GAP, i), &buttons[i]);
    }
}
