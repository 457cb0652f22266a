#include "headwaters/draw/backdrop.h"

#include "headwaters/draw/strips.h"

/* For each unit of a frame's work limit. */
enum { DRAFT_PIXELS = 50000, STRIP_PIXELS = 250000 };

void backdrop_free(Backdrop *backdrop)
{
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++)
        target_free(&backdrop->pictures[weather]);
    target_free(&backdrop->draft);
}

static bool shows(const Backdrop *backdrop, Weather weather)
{
    return weather == WEATHER_FAIR ? backdrop->fair_weather > 0 : backdrop->fair_weather < 1;
}

static BoardScene in_weather(const BoardScene *frame, Weather weather)
{
    BoardScene scene = *frame;
    scene.setting = setting_of(frame->view, weather == WEATHER_FAIR ? 1.0F : 0.0F);
    return scene;
}

/* Free play is always fair, but has won nothing. The other settings have sunsets, stars or lanterns. */
static bool has_rainbow(const BoardScene *scene, Weather weather)
{
    const Board *board = scene->view->board;
    return weather == WEATHER_FAIR && board_has_goal(board) &&
           (board->biome == BIOME_MEADOW || board->biome == BIOME_TROPICS);
}

/* The sky, then the band of sea that reflects the hills, then the rest. */
static void paint(const BoardScene *scene, Weather weather, const Target *target, CellRect rows)
{
    static const float bottoms[] = {HORIZON, HORIZON - 0.26F, -INFINITY};
    target_bind(target);
    glDisable(GL_BLEND);
    for (BoardProgram band = PROGRAM_SKY; band <= PROGRAM_SEA; band++) {
        const float pixel = (1 - bottoms[band]) * (float)scene->picture.height / 2;
        const float row = (pixel * scene->to_clip.y + scene->to_clip.w + 1) / 2 * (float)target->height;
        const int bottom = (int)clamp_float(row + 0.5F, (float)rows.y0, (float)rows.y1);
        scissor((CellRect){0, bottom, target->width, rows.y1}, 1);
        const GLuint program = board_program_use(scene, band);
        program_set(program, "rainbow", 1,
                    &(float){has_rainbow(scene, weather) ? 1 - scene->setting.night : 0});
        board_scene_cover(scene);
        rows.y1 = bottom;
    }
    glDisable(GL_SCISSOR_TEST);
}

static bool start_picture(Backdrop *backdrop, const BoardScene *scene, Weather weather, int work_limit,
                          Error *error)
{
    Target *picture = &backdrop->pictures[weather];
    if (!target_ensure(picture, scene->target.width, scene->target.height, GL_RGBA8, error))
        return false;
    backdrop->rough_rows[weather] = scene->no_sky ? (CellRect){0} : whole(scene->target);
    if (scene->no_sky) {
        target_clear(picture, (Rgba){0});
    } else if (work_limit) {
        const Size small = shrunk(scene->target, DRAFT_PIXELS * work_limit);
        if (!target_ensure(&backdrop->draft, small.width, small.height, GL_RGBA8, error))
            return false;
        paint(scene, weather, &backdrop->draft, whole(small));
        target_copy(&backdrop->draft, picture);
    }
    return true;
}

bool backdrop_update(Backdrop *backdrop, const BoardScene *frame, int work_limit, CellRect *changed,
                     Error *error)
{
    if (backdrop->fair_weather != frame->view->fair_weather)
        *changed = whole(frame->target);
    backdrop->fair_weather = frame->view->fair_weather;
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++) {
        const BoardScene scene = in_weather(frame, weather);
        const uint64_t key = board_scene_key(&scene) + has_rainbow(&scene, weather);
        if (!shows(backdrop, weather) || key == backdrop->keys[weather])
            continue;
        backdrop->keys[weather] = 0;
        if (!start_picture(backdrop, &scene, weather, work_limit, error))
            return false;
        backdrop->keys[weather] = key;
        *changed = whole(frame->target);
    }
    return true;
}

void backdrop_sharpen(Backdrop *backdrop, const BoardScene *frame, int work_limit, CellRect *changed)
{
    /* A frame that already lays the whole island over it again has time for less. */
    const int share = is_empty(*changed) ? STRIP_PIXELS : STRIP_PIXELS / 3;
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++) {
        if (!shows(backdrop, weather) || is_empty(backdrop->rough_rows[weather]))
            continue;
        const BoardScene scene = in_weather(frame, weather);
        const CellRect strip =
            take_strip(&backdrop->rough_rows[weather], work_limit ? work_limit * share : INT32_MAX);
        paint(&scene, weather, &backdrop->pictures[weather], strip);
        widen(changed, strip);
    }
}

bool backdrop_is_sharp(const Backdrop *backdrop)
{
    for (Weather weather = 0; weather < WEATHER_COUNT; weather++)
        if (shows(backdrop, weather) && !is_empty(backdrop->rough_rows[weather]))
            return false;
    return true;
}

void backdrop_draw(const Backdrop *backdrop, const BoardScene *scene, const Target *target)
{
    const bool parched = shows(backdrop, WEATHER_PARCHED);
    if (!parched || !shows(backdrop, WEATHER_FAIR)) {
        target_copy(&backdrop->pictures[parched ? WEATHER_PARCHED : WEATHER_FAIR], target);
        return;
    }
    target_bind(target);
    program_set(board_program_use(scene, PROGRAM_FADE), "fade", 1, &backdrop->fair_weather);
    bind_unit(UNIT_DRY, backdrop->pictures[WEATHER_PARCHED].texture);
    bind_unit(UNIT_GREEN, backdrop->pictures[WEATHER_FAIR].texture);
    glDisable(GL_BLEND);
    board_scene_cover(scene);
}
