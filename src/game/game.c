#include "game/game.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "game/actions.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { ROUND_SPAN = 31 }; /* close enough to read each step, and odd, so that one box is the middle */

void game_init(Game *game, const PaletteSet *palettes)
{
    *game = (Game){.palettes = palettes,
                   .scenery = {.hour = DEFAULT_HOUR, .sea = NAN, .relief = 1},
                   .panel_row = {0, PANEL_HEADING},
                   .round_number = 1};
    camera_init(&game->camera, LOOK_DIORAMA, DEFAULT_GRID, 1);
    sculptor_init(&game->sculptor);
}

void game_free(Game *game)
{
    round_free(&game->round);
    sculptor_free(&game->sculptor);
}

void game_set_terrain(Game *game, Terrain *terrain)
{
    if (game->mode == MODE_ROUND)
        game_set_mode(game, MODE_EXPLORING);
    undo_free(&game->sculptor.history);
    game->terrain = terrain;
    game->terrains_set++;
    if (game->scenery.palette == OWN_COLOURS && !terrain->map.colours)
        game->scenery.palette = 0;
    if (game->camera.fitted)
        camera_set_fitted(&game->camera, &terrain->map, true);
}

void game_go_home(Game *game)
{
    Camera *camera = &game->camera;
    const Cell corner = camera->look == LOOK_CLASSIC
                            ? (Cell){0, 0}
                            : terrain_best_view(game->terrain, (int)ceil(camera->goal.width));
    const int half = (int)(camera->goal.width / 2);
    camera_shift_near(camera, &game->terrain->map, (Cell){corner.x + half, corner.y + half});
    camera->goal.x = corner.x;
    camera->goal.y = corner.y;
}

static void follow_explorer(Game *game)
{
    camera_centre_on(&game->camera, game->round.at.x + 0.5, game->round.at.y + 0.5);
}

void game_set_mode(Game *game, Mode mode)
{
    undo_end_stroke(&game->sculptor.history);
    if (game->mode == MODE_ROUND) {
        game->last_result = round_result(&game->round);
        round_free(&game->round);
        camera_set_span(&game->camera, game->camera.grid);
    }
    game->mode = mode;
    if (mode != MODE_EXPLORING)
        camera_set_look(&game->camera, LOOK_DIORAMA);
    if (mode == MODE_ROUND) {
        round_init(&game->round, game->terrain, game->round_number);
        camera_set_span(&game->camera, ROUND_SPAN);
        camera_shift_near(&game->camera, &game->terrain->map, game->round.at);
        follow_explorer(game);
    }
}

static Framing wanted_framing(const Game *game)
{
    return framing_of(game->terrain, &game->camera, game_sea(game), game_relief(game));
}

static bool tick_framing(Game *game)
{
    /* A camera that followed the stroke would slide the land from under the brush. */
    if (game->camera.look == LOOK_CLASSIC || game->sculptor.history.open ||
        game->framed_scene == game_scene_key(game))
        return false;
    const Framing before = game->framing;
    const float third_of_a_pixel = camera_span(&game->camera) / game_relief(game) / 2000;
    game->framing = framing_ease(before, wanted_framing(game), third_of_a_pixel);
    const bool moved = game->framing.floor != before.floor || game->framing.crest != before.crest;
    game->framed_scene = moved ? 0 : game_scene_key(game);
    return moved;
}

static void tick_round(Game *game)
{
    const Cell before = game->round.at;
    round_tick(&game->round);
    /* The camera may be dragged away to look ahead; it comes back with the next hop. */
    if (game->round.hop_ticks <= 1 || !cell_equal(before, game->round.at) || game->round.flash > 0)
        follow_explorer(game);
}

bool game_tick(Game *game)
{
    game->ticks++;
    bool changed = actions_run_held(game);
    if (game->mode == MODE_ROUND)
        tick_round(game);

    changed |= game->mode == MODE_ROUND || camera_is_moving(&game->camera);
    camera_tick(&game->camera);
    /* Hours of scrolling must not outrun the integers. */
    if (game->mode != MODE_ROUND && fabs(game->camera.goal.x) + fabs(game->camera.goal.y) > 1e8)
        camera_shift_near(&game->camera, &game->terrain->map, (Cell){0, 0});
    changed |= tick_framing(game);

    changed |= effect_stack_changing(&game->effects);
    effect_stack_tick(&game->effects);
    changed |= game->notice.ticks_left > 0 && --game->notice.ticks_left == 0;
    return changed;
}

void game_settle(Game *game)
{
    camera_arrive(&game->camera);
    game->framing = wanted_framing(game);
    effect_stack_finish_fades(&game->effects);
}

uint64_t game_scene_key(const Game *game)
{
    const Camera *camera = &game->camera;
    const Scenery *scenery = &game->scenery;
    const bool brush = game->mode == MODE_SCULPTING && game->pointing;
    const Cell marked = brush ? game->pointer : game->round.at;
    const double parts[] = {camera->shown.x,
                            camera->shown.y,
                            camera->shown.width,
                            camera->shown.height,
                            camera->turn,
                            camera->look,
                            camera->scale,
                            game->framing.floor,
                            game->framing.crest,
                            scenery->hour,
                            game_sea(game),
                            scenery->relief,
                            scenery->palette,
                            scenery->contours,
                            game->terrains_set,
                            game->terrain->edits,
                            game->mode,
                            brush,
                            marked.x,
                            marked.y,
                            game->sculptor.kind,
                            game->sculptor.size};
    uint64_t key = 0, bits;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        memcpy(&bits, &parts[i], sizeof bits);
        key = hash_mix(key + bits + 1);
    }
    return key;
}

const Palette *game_palette(const Game *game)
{
    return game->scenery.palette == OWN_COLOURS ? NULL : &game->palettes->items[game->scenery.palette];
}

float game_sea(const Game *game)
{
    if (game->mode == MODE_ROUND)
        return game->terrain->survey.sea;
    if (!isnan(game->scenery.sea))
        return game->scenery.sea;
    const Palette *palette = game_palette(game);
    return palette && palette->axis == AXIS_SHORE ? game->terrain->survey.sea : -INFINITY;
}

float game_relief(const Game *game)
{
    if (game->mode == MODE_ROUND)
        return game->round.ground.relief;
    const Terrain *terrain = game->terrain;
    return game->scenery.relief * survey_relief(&terrain->survey, &terrain->map, camera_span(&game->camera));
}

RoundResult game_round_result(const Game *game)
{
    return game->mode == MODE_ROUND ? round_result(&game->round) : game->last_result;
}

void game_notify(Game *game, const char *format, ...)
{
    Notice *notice = &game->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = false;
    notice->ticks_left = 2 * TICKS_PER_SECOND + 3 * (int)strlen(notice->text); /* time to read it */
}

void game_report(Game *game, const Error *error)
{
    game_notify(game, "%s", error->message);
    game->notice.is_error = true;
    game->notice.ticks_left += 8 * TICKS_PER_SECOND;
}
