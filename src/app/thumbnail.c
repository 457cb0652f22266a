#include "app/thumbnail.h"

#include "document/map_spec.h"
#include "land/land_stage.h"

bool thumbnail_of_view(Target *target, Size size, App *app, View *view, Error *error)
{
    view_settle(view);
    const Frame frame = {.stage = {&land_stage, view},
                         .size = size,
                         .level = (float)projection_level(&view->camera, size),
                         .no_sky = true};
    land_forget_grid(&app->renderer);
    const bool ok = target_ensure(target, size.width, size.height, GL_RGBA8, error) &&
                    renderer_draw(&app->renderer, &frame, target, error);
    land_forget_grid(&app->renderer);
    app->dirty = true;
    return ok;
}

bool thumbnail_of_map(Target *target, Size size, App *app, const Document *document, Error *error)
{
    const Terrain *terrain = &document->terrain;
    const BuiltInMap *built_in = map_spec_built_in(document->spec);
    View view;
    view_init(&view, &app->session->palettes);
    view_set_terrain(&view, terrain);
    view.scenery.palette = session_palette_for(app->session, &document->file, &terrain->survey);
    /* A map that tiles has no shape as a whole. */
    if (built_in && built_in->side == 0)
        view_go_home(&view);
    else
        camera_set_fitted(&view.camera, &terrain->map, true);
    return thumbnail_of_view(target, size, app, &view, error);
}
