#include "support/facts.h"
#include "beacons/beacons.h"
#include "headwaters/editor/editor.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_text.h"
#include "sculpt/sculpt.h"
#include "studio/studio.h"

PRINTF_LIKE(3) static void add(Facts *facts, const char *name, const char *format, ...)
{
    expect(facts->count < COUNT_OF(facts->items), "there is no room for the fact %s", name);
    Fact *fact = &facts->items[facts->count++];
    fact->name = name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fact->value, sizeof fact->value, format, arguments);
    va_end(arguments);
}

static void add_switch(Facts *facts, const char *name, bool on)
{
    add(facts, name, "%s", on ? "on" : "off");
}

/* Takes the list, in which each item follows a comma. */
static void add_list(Facts *facts, const char *name, Text *list)
{
    add(facts, name, "%s", list->chars ? list->chars + 1 : "");
    text_free(list);
}

#define ROW_NAME(NAME, name) #name,

static void add_window(Facts *facts, const Harness *harness)
{
    static const char *const mode_names[] = {MODES(ROW_NAME)}, *const screen_names[] = {SCREENS(ROW_NAME)};
    const Game *game = harness->game;
    Text open = {0}, effects = {0};
    for (int i = 0; i < game->open_screen_count; i++)
        text_append(&open, ",%s", screen_names[game->open_screens[i]]);
    for (int i = 0; i < game->effects.count; i++)
        if (game->effects.entries[i].on)
            text_append(&effects, ",%s", game->effects.entries[i].effect->name);
    add_list(facts, "screens", &open);
    add_list(facts, "effects", &effects);
    add(facts, "mode", "%s", mode_names[game->mode]);
    add(facts, "map", "%s", harness_map_name(harness));
    add(facts, "heights", "%llx", (unsigned long long)heightmap_hash(&game->terrain->map));
    add(facts, "unsaved", "%s", undo_has_unsaved(game->history) ? "yes" : "no");
    add(facts, "window", "%s", harness->app->finished ? "closed" : "open");
    add(facts, "volume", "%.2f", game->volume);
    add_switch(facts, "sound", !game->muted);
    add_switch(facts, "hud", !game->hud_hidden);
    add_switch(facts, "motion", !game->life.still);
}

static void add_view(Facts *facts, const View *view)
{
    const Camera *camera = &view->camera;
    const Scenery *scenery = &view->scenery;
    const Cell origin = camera_origin(camera, &view->terrain->map);
    const long minute = lroundf(scenery->hour * 60);
    add(facts, "at", "%d,%d", origin.x, origin.y);
    add(facts, "span", "%.0f", camera->goal.width);
    add(facts, "scale", "%.2f", camera->goal_scale);
    add(facts, "turn", "%d", camera->turn);
    add(facts, "look", "%s", camera->look == LOOK_CLASSIC ? "classic" : "diorama");
    add_switch(facts, "fit", camera->fitted);
    add(facts, "hour", "%02ld:%02ld", minute / 60, minute % 60);
    add(facts, "sea", isnan(scenery->sea) ? "own" : "%.1f", scenery->sea);
    add(facts, "relief", "%.2f", scenery->relief);
    add(facts, "palette", "%s", view_palette(view) ? view_palette(view)->name : "own");
    add(facts, "rivers", "%s", (const char *const[]){"own", "on", "off"}[scenery->rivers]);
    add_switch(facts, "contours", scenery->contours);
}

static void add_sculptor(Facts *facts, const Sculptor *sculptor)
{
    add(facts, "brush", "%s", sculptor_tool_name(sculptor->tool));
    add(facts, "size", "%d", sculptor->size);
    add(facts, "strength", "%d", sculptor->strength);
    add(facts, "erosion", "%.2f", sculptor->erosion);
    add(facts, "level", isnan(sculptor->typed_level) ? "none" : "%g", sculptor->typed_level);
}

static void add_round(Facts *facts, const Beacons *beacons)
{
    const Round *round = &beacons->round;
    const Cell flag = round->course.beacons[round->leg];
    add(facts, "round", "%d", round->number);
    add(facts, "leg", "%d", round->leg + 1);
    add(facts, "from-flag", "%d,%d", round->at.x - flag.x, round->at.y - flag.y);
    add(facts, "energy", "%d", round->energy);
    add(facts, "spent", "%d", round->spent);
    add(facts, "hints", "%d", round->hints);
    add(facts, "hinted-hops", "%d", round->hint_steps);
    add_switch(facts, "fading", !beacons->keep_colour);
}

static void add_board(Facts *facts, const Headwaters *state)
{
    const Play *play = &state->play;
    const BlockMark hint = state->shown.hint;
    const char *move = hint.change > 0 ? "build" : "dig";
    add(facts, "board", "%s", play->level.title);
    add(facts, "board-turn", "%d", state->shown.camera.turn);
    add(facts, "tool", "%s", (const char *const[]){"dig", "build", "spring"}[state->tool]);
    add(facts, "spade", "%d", state->brush_radius);
    add(facts, "cursor", state->has_cursor ? "%d,%d" : "none", state->cursor.x, state->cursor.y);
    add(facts, "hint", hint.change ? "%s %d,%d" : "none", move, hint.cell.x, hint.cell.y);
    add(facts, "moved", "%d", play_spent(play));
    add(facts, "pieces", "%d", play->level.board.piece_count);
    add(facts, "stars", "%d", headwaters_stars(state));
    add_switch(facts, "fast", state->fast);
    add_switch(facts, "rain", play->raining);
    add_switch(facts, "numerals", state->numbers_every_cell);
}

static void add_editor(Facts *facts, const Editor *editor)
{
    const Level *level = &editor->level;
    const Board *board = &level->board;
    Board ground = {board->width, board->height, .blocks = board->blocks};
    memcpy(ground.materials, board->materials, sizeof ground.materials);
    Text pieces = {0};
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        text_append(&pieces, ",%s%s%s %d %d", ink_keywords[piece->ink], piece->ink ? " " : "",
                    piece_types[piece->kind].keyword, piece->cell.x, piece->cell.y);
    add_list(facts, "placed", &pieces);
    add(facts, "title", "%s", level->title);
    add(facts, "words", "%.80s|%.80s|%.80s", level->tip, level->hints[0], level->hints[1]);
    add(facts, "ground", "%dx%d %llx", board->width, board->height, (unsigned long long)board_hash(&ground));
    add(facts, "setting", "%s", biome_keywords[board->biome]);
    add(facts, "rules", "%slimit %d", board->carries ? "carry, " : "", board->limit);
    add(facts, "par", "%d", level_par(level));
    add(facts, "answer", "%d", editor->shown_answer);
}

static void add_studio(Facts *facts, const Game *game)
{
    const Studio *studio = studio_of(game);
    const Shot shot = studio_shot(game);
    const Size size = studio_save_size(studio);
    const Motion motion = studio->choices.motion;
    add(facts, "lens", "%.0f,%.0f", shot.bearing, shot.tilt);
    add(facts, "sun", "%.0f,%.0f", shot.sun_bearing, shot.sun_height);
    add(facts, "style", "%s", photo_style_name(shot.style));
    add(facts, "title", "%s", studio->choices.title);
    add_switch(facts, "scale-bar", choices_show_scale(&studio->choices, &game->view));
    add(facts, "print", "%s%s %dx%d", motion_names[motion],
        motion == MOTION_NONE ? ".png" : film_formats[studio->format]->extension, size.width, size.height);
}

Facts facts_of(const Harness *harness)
{
    const Game *game = harness->game;
    Facts facts = {0};
    add_window(&facts, harness);
    add_view(&facts, &game->view);
    add_sculptor(&facts, sculptor_of(game));
    add(&facts, "says", "%s", game->notice.ticks_left > 0 ? game->notice.text : "");
    if (game->mode == MODE_STUDIO)
        add_studio(&facts, game);
    if (game->mode == MODE_BEACONS)
        add_round(&facts, beacons_of(game));
    if (game->mode == MODE_HEADWATERS)
        add_board(&facts, headwaters_of(game));
    if (game->mode == MODE_EDITOR)
        add_editor(&facts, editor_of(game));
    return facts;
}

static void add_board_view(Facts *facts, const BoardView *view)
{
    const char *mark = (const char *const[]){"dig", "plain", "build"}[view->cursor.change + 1];
    int blooming = 0;
    for (int i = 0; i < view->board->piece_count; i++)
        blooming += view->blooming[i];
    add(facts, "mark", view->has_cursor ? "%s %d,%d%s" : "none", mark, view->cursor.cell.x,
        view->cursor.cell.y, view->dragging ? " dragged" : "");
    add(facts, "mark-radius", "%d", view->cursor_radius);
    add(facts, "content", "%d", blooming);
    add(facts, "weather", "%s", view->flooded_with_colour ? "won" : view->raining ? "rain" : "dry");
    add(facts, "board-hour", isnan(view->chosen_hour) ? "own" : "%.2f", view->chosen_hour);
    add(facts, "board-zoom", "%.2f", view->camera.grid / view->camera.goal.width);
}

Facts facts_in_detail(const Harness *harness)
{
    const Game *game = harness->game;
    Facts facts = facts_of(harness);
    if (game->mode == MODE_HEADWATERS || game->mode == MODE_EDITOR)
        add_board_view(&facts, &headwaters_of(game)->shown);
    if (game->mode == MODE_EDITOR)
        add(&facts, "board-turn", "%d", game_camera(game)->turn);
    if (game->mode == MODE_BEACONS)
        add_switch(&facts, "rainbow", game->view.decor.highlight.radius > 0);
    return facts;
}

const char *facts_value(const Facts *facts, const char *name)
{
    for (int i = 0; i < facts->count; i++)
        if (strcmp(facts->items[i].name, name) == 0)
            return facts->items[i].value;
    return NULL;
}
