#include "app/thumbnails.h"
#include "app/map_spec.h"
#include "base/memory.h"
#include "game/modes/headwaters/play.h"
#include "scene/board_palette.h"
#include "scene/board_view.h"

#include <stdlib.h>

static const Size SIZE = {THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};

static View *new_view(const App *app, const Terrain *terrain)
{
    View *view = allocate(1, sizeof *view);
    view_init(view, &app->session->palettes);
    view_set_terrain(view, terrain);
    view->no_sky = view->still = true;
    return view;
}

/* Frees the view. */
static bool draw(Target *target, App *app, View *view, Error *error)
{
    view_settle(view);
    const Frame frame = {view, &app->session->library, SIZE, (float)projection_level(&view->camera, SIZE),
                         false};
    app->renderer.grid_key = 0;
    const bool ok = target_ensure(target, SIZE.width, SIZE.height, GL_RGBA8, error) &&
                    renderer_draw(&app->renderer, &frame, target, error);
    app->renderer.grid_key = 0;
    app->dirty = true;
    free(view);
    return ok;
}

bool thumbnail_of_map(Target *target, App *app, Document *document, Error *error)
{
    const Terrain *terrain = &document->terrain;
    const BuiltInMap *built_in = map_spec_built_in(document->spec);
    View *view = new_view(app, terrain);
    view->scenery.palette = session_palette_for(app->session, &document->file, &terrain->survey);
    /* A map that tiles has no shape as a whole. */
    if (built_in && built_in->side == 0)
        view_go_home(view);
    else
        camera_set_fitted(&view->camera, &terrain->map, true);
    return draw(target, app, view, error);
}

bool thumbnail_of_level(Target *target, App *app, const Level *level, bool won, Error *error)
{
    Play *play = allocate(1, sizeof *play);
    BoardView *board = allocate(1, sizeof *board);
    play_begin(play, level);
    board_view_init(board, &play->level.board, &play->blocks, &play->water);
    board->hour = board_palette(level->board.biome)->hour;
    board->flooded_with_colour = won;
    for (int i = 0; i < level->board.site_count; i++)
        board->blooming[i] = won;
    board_view_settle(board);

    View *view = new_view(app, app_game(app)->terrain);
    camera_init(&view->camera, LOOK_DIORAMA, SDL_max(level->board.width, level->board.height), 1);
    view->decor.board = board;
    const bool ok = draw(target, app, view, error);
    play_free(play);
    free(play);
    free(board);
    return ok;
}
