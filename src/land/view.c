/* What follows from a view's camera, scenery and map: its sea, relief, rivers and framing. */
#include "land/view.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

static const float FULL_LIFE_SPAN = 84, NO_LIFE_SPAN = 110;
enum { RISING_TICKS = 40 };

void view_init(View *view, const PaletteSet *palettes)
{
    *view = (View){.palettes = palettes, .scenery = DEFAULT_SCENERY, .own_hour = DEFAULT_HOUR};
    camera_init(&view->camera, LOOK_DIORAMA, DEFAULT_GRID, 1);
}

void view_set_terrain(View *view, const Terrain *terrain)
{
    view->terrain = terrain;
    view->terrains_set++;
    if (view->waterways)
        waterways_free(view->waterways);
    if (view->scenery.palette == OWN_COLOURS && !terrain->map.colours)
        view->scenery.palette = 0;
    if (view->camera.fitted)
        camera_set_fitted(&view->camera, &terrain->map, true);
}

static const Waterways *update_waterways(const View *view, WaterRules rules)
{
    const Palette *palette = view_palette(view);
    const bool in_biome = palette && palette->axis == AXIS_SHORE && !view->drape;
    const bool wanted = view->scenery.rivers == SWITCH_AUTO ? in_biome : view->scenery.rivers == SWITCH_ON;
    if (!wanted || !view->waterways || view->camera.look == LOOK_CLASSIC || view->decor.fixed_relief > 0)
        return NULL;
    Error out_of_memory; /* the land is then drawn dry */
    if (!waterways_update(view->waterways, view->terrain, rules, &out_of_memory))
        return NULL;
    return view->scenery.rivers == SWITCH_ON || view->waterways->natural ? view->waterways : NULL;
}

static const Waterways *play_waterways(const View *view)
{
    const PlaySurvey *play = &view->terrain->survey.play;
    return update_waterways(view, (WaterRules){view_play_sea(view), play->facts.is_real, &play->land, 1});
}

void view_go_home(View *view)
{
    Camera *camera = &view->camera;
    Cell corner = {0, 0};
    if (camera->look == LOOK_DIORAMA)
        corner = terrain_best_view(view->terrain, play_waterways(view), (int)ceil(camera->goal.width));
    const int half = (int)(camera->goal.width / 2);
    camera_shift_near(camera, &view->terrain->map, (Cell){corner.x + half, corner.y + half});
    camera->goal.x = corner.x;
    camera->goal.y = corner.y;
}

Scenery view_default_scenery(const View *view)
{
    Scenery scenery = DEFAULT_SCENERY;
    scenery.hour = view->own_hour;
    return scenery;
}

void view_reset_scenery(View *view)
{
    const Scenery defaults = view_default_scenery(view);
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++)
        if (setting->kind == SCENERY_NUMBER)
            scenery_set(&view->scenery, setting, scenery_get(&defaults, setting));
}

const Waterways *view_waterways(const View *view)
{
    const Terrain *terrain = view->terrain;
    const Ground *ground = &terrain->map.ground;
    return update_waterways(view, (WaterRules){view_sea(view), ground->is_real, &terrain->survey.land,
                                               ground_cell_aspect(ground)});
}

static Framing wanted_framing(const View *view)
{
    return framing_of(view->terrain, &view->camera, view_sea(view), view_relief(view));
}

bool view_ease_framing(View *view)
{
    if (view->camera.look == LOOK_CLASSIC || view->framed_scene == view_scene_key(view))
        return false;
    const Framing before = view->framing;
    const float third_of_a_pixel = camera_span(&view->camera) / view_relief(view) / 2000;
    view->framing = framing_ease(before, wanted_framing(view), third_of_a_pixel);
    const bool moved = view->framing.floor != before.floor || view->framing.crest != before.crest;
    view->framed_scene = moved ? 0 : view_scene_key(view);
    return moved;
}

float view_life_strength(const View *view)
{
    if (view->camera.look == LOOK_CLASSIC)
        return 0;
    return smooth_step(NO_LIFE_SPAN, FULL_LIFE_SPAN, camera_span(&view->camera));
}

bool view_tick_rise(View *view)
{
    const bool rising = view->rise_left > 0;
    view->rise_left = approach(view->rise_left, 0, 1.0F / RISING_TICKS);
    return rising;
}

void view_settle(View *view)
{
    camera_snap_to_goal(&view->camera);
    view->framing = wanted_framing(view);
}

uint64_t view_scene_key(const View *view)
{
    const Highlight *highlight = &view->decor.highlight;
    const double parts[] = {
        view->rise_left,     view->framing.floor,  view->framing.crest,      view_sea(view),
        view->terrains_set,  view->terrain->edits, view->decor.fixed_relief, highlight->centre.x,
        highlight->centre.y, highlight->radius,    highlight->version,
    };
    return hash_mix(camera_key(&view->camera)) + scenery_key(&view->scenery) +
           hash_doubles(parts, COUNT_OF(parts));
}

const Palette *view_palette(const View *view)
{
    return view->scenery.palette == OWN_COLOURS ? NULL : &view->palettes->items[view->scenery.palette];
}

/* `own_sea` is the map's, for when the player has chosen none. */
static float sea_in_view(const View *view, float own_sea)
{
    if (view->decor.fixed_relief > 0)
        return view->terrain->survey.play.sea;
    if (!isnan(view->scenery.sea))
        return view->scenery.sea;
    const Palette *palette = view_palette(view);
    return palette && palette->axis == AXIS_SHORE ? own_sea : -INFINITY;
}

float view_sea(const View *view)
{
    return sea_in_view(view, view->terrain->survey.sea);
}

float view_play_sea(const View *view)
{
    return sea_in_view(view, view->terrain->survey.play.shore);
}

float view_relief(const View *view)
{
    if (view->decor.fixed_relief > 0)
        return view->decor.fixed_relief;
    const Terrain *terrain = view->terrain;
    const CellShape cell = heightmap_cell_shape(&terrain->map);
    const Area shown = view->camera.shown;
    const float span = (float)(shown.width * cell.width + shown.height * cell.length) / 2;
    return view->scenery.relief * survey_relief_over(&terrain->survey, &terrain->map, span, view_sea(view));
}

float view_brush_relief(const View *view)
{
    const Terrain *terrain = view->terrain;
    return view->scenery.relief *
           survey_play_relief(&terrain->survey, &terrain->map, camera_span(&view->camera));
}

Daylight view_daylight(const View *view)
{
    const Palette *palette = view_palette(view);
    return daylight_with_haze(palette ? palette->sky : (Rgba){0}, view->scenery.hour);
}
