#include "headwaters/draw/programs.h"

#include "base/memory.h"
#include "platform/embedded.h"

#include <SDL_image.h>

enum { NOISE_SIDE = 256, NOISE_BUMPS = 16, BUMP_TEXELS = NOISE_SIDE / NOISE_BUMPS };
enum { NOISE_STEP = PROGRAM_COUNT, SPRITES_STEP, STEP_COUNT, STEPS_A_FRAME = 4 };
static const float DEPTH_RANGE = 64; /* cells either side of the board's middle */

static const struct {
    const char *name, *variant;
} sources[PROGRAM_COUNT] = {
    [PROGRAM_SKY] = {"board_backdrop", "#define SKY"},
    [PROGRAM_REFLECTIONS] = {"board_backdrop", "#define REFLECTIONS"},
    [PROGRAM_SEA] = {"board_backdrop", ""},
    [PROGRAM_FADE] = {"board_still", "#define FADE"},
    [PROGRAM_SOIL] = {"board_island", "#define SOIL"},
    [PROGRAM_PROPS] = {"board_island", ""},
    [PROGRAM_COAST] = {"board_island", "#define COAST"},
    [PROGRAM_STILL] = {"board_still", ""},
    [PROGRAM_SILHOUETTE] = {"board_still", "#define MASK"},
    [PROGRAM_SURF] = {"board_overlay", "#define SURF"},
    [PROGRAM_POOLS] = {"board_water", ""},
    [PROGRAM_FALLS] = {"board_water", "#define FALL"},
    [PROGRAM_PREVIEW] = {"board_water", "#define PREVIEW"},
    [PROGRAM_MARKS] = {"board_overlay", "#define MARK"},
    [PROGRAM_SPRITES] = {"board_overlay", ""},
};

static const char *const samplers[UNIT_COUNT] = {"sprite_sheet",  "noise_map",   "light_map",
                                                 "plot_map",      "dry_picture", "green_picture",
                                                 "depth_picture", "growth_map"};

/* `count` hues in a row make an array. */
static const struct {
    const char *name;
    Hue first;
    int count;
} colours[] = {
    {"sun_colour", HUE_SUN, 1},
    {"shade_colour", HUE_SHADE, 1},
    {"occlusion_colour", HUE_OCCLUSION, 1},
    {"water_tint", HUE_WATER_LIGHT, 1},
    {"foam_colour", HUE_FOAM, 1},
    {"shallows_colour", HUE_SHALLOWS, 1},
    {"deep_colour", HUE_DEEP, 1},
    {"sea_colour", HUE_SEA, 1},
    {"haze_colour", HUE_HAZE, 1},
    {"horizon_colour", HUE_HORIZON, 1},
    {"zenith_colour", HUE_ZENITH, 1},
    {"glow_colour", HUE_GLOW, 1},
    {"cloud_colour", HUE_CLOUD, 1},
    {"hill_colour", HUE_HILLS, 1},
    {"dry_colours", HUE_DRY_LOW, 3},
    {"green_colours", HUE_GREEN_LOW, 3},
    {"wall_colours", HUE_WALL_LOW, 2},
    {"bed_colour", HUE_BED, 1},
    {"sand_colour", HUE_SAND, 1},
    {"rock_colour", HUE_ROCK, 1},
    {"wild_colours", HUE_WILD, 2},
};

/* For each bump: three values, and the place of a Voronoi point. */
typedef struct {
    float at[NOISE_BUMPS][NOISE_BUMPS][5];
} Bumps;

static Rgba noise_texel(const Bumps *bumps, int x, int y)
{
    const int column = x / BUMP_TEXELS, row = y / BUMP_TEXELS;
    const vec2s within = {{(float)(x % BUMP_TEXELS) / BUMP_TEXELS, (float)(y % BUMP_TEXELS) / BUMP_TEXELS}};
    float nearest = INFINITY, second = INFINITY;
    for (int i = 0; i < 9; i++) {
        const Cell step = {i % 3 - 1, i / 3 - 1};
        const float *point = bumps->at[(row + step.y + NOISE_BUMPS) % NOISE_BUMPS]
                                      [(column + step.x + NOISE_BUMPS) % NOISE_BUMPS];
        const float distance =
            glms_vec2_distance2(within, (vec2s){{(float)step.x + point[3], (float)step.y + point[4]}});
        second = min_float(second, max_float(distance, nearest));
        nearest = min_float(nearest, distance);
    }
    const int next_column = (column + 1) % NOISE_BUMPS, next_row = (row + 1) % NOISE_BUMPS;
    const float across = smooth_step(0, 1, within.x), down = smooth_step(0, 1, within.y);
    uint8_t values[3];
    for (int i = 0; i < 3; i++)
        values[i] =
            (uint8_t)(255 *
                      lerp(lerp(bumps->at[row][column][i], bumps->at[row][next_column][i], across),
                           lerp(bumps->at[next_row][column][i], bumps->at[next_row][next_column][i], across),
                           down));
    return (Rgba){values[0], values[1], values[2],
                  (uint8_t)(255 * min_float(sqrtf(second) - sqrtf(nearest), 1))};
}

static GLuint create_noise(void)
{
    Bumps bumps;
    Random random = {1};
    for (int i = 0; i < NOISE_BUMPS * NOISE_BUMPS * 5; i++)
        bumps.at[i / 5 / NOISE_BUMPS][i / 5 % NOISE_BUMPS][i % 5] = random_unit(&random);
    Rgba *texels = allocate((size_t)NOISE_SIDE * NOISE_SIDE, sizeof *texels);
    for (int i = 0; i < NOISE_SIDE * NOISE_SIDE; i++)
        texels[i] = noise_texel(&bumps, i % NOISE_SIDE, i / NOISE_SIDE);
    const GLuint texture = texture_create(NOISE_SIDE, NOISE_SIDE, GL_RGBA8, texels);
    free(texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    return texture;
}

static bool load_sprites(GLuint *texture, Error *error)
{
    const EmbeddedFile *file = embedded_find("assets", "board_sprites", ".svg");
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), true, "SVG");
    if (!surface)
        return fail(error, "cannot read the sprites: %s", IMG_GetError());
    Rgba *pixels = surface->pixels;
    for (Rgba *pixel = pixels; pixel < pixels + (ptrdiff_t)surface->w * surface->h; pixel++)
        *pixel = (Rgba){(uint8_t)(pixel->r * pixel->a / 255), (uint8_t)(pixel->g * pixel->a / 255),
                        (uint8_t)(pixel->b * pixel->a / 255), pixel->a};
    *texture = texture_create(surface->w, surface->h, GL_RGBA8, pixels);
    SDL_FreeSurface(surface);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 4);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
    return true;
}

static bool take_step(BoardPrograms *programs, int step, Error *error)
{
    if (step == SPRITES_STEP)
        return load_sprites(&programs->sprites, error);
    if (step == NOISE_STEP) {
        programs->noise = create_noise();
        glGenVertexArrays(1, &programs->no_vertices);
        return true;
    }
    GLuint *program = &programs->programs[step];
    if (!program_build_embedded(program, sources[step].name, sources[step].variant, error))
        return false;
    glUseProgram(*program);
    for (TextureUnit unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(*program, samplers[unit]), (GLint)unit);
    return true;
}

bool board_programs_build(BoardPrograms *programs, int work_limit, Error *error)
{
    const int end =
        work_limit ? min_int(programs->steps_done + STEPS_A_FRAME * work_limit, STEP_COUNT) : STEP_COUNT;
    for (; programs->steps_done < end; programs->steps_done++)
        if (!take_step(programs, programs->steps_done, error))
            return false;
    return true;
}

bool board_programs_are_built(const BoardPrograms *programs)
{
    return programs->steps_done == STEP_COUNT;
}

void board_programs_free(BoardPrograms *programs)
{
    for (BoardProgram i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(programs->programs[i]);
    glDeleteTextures(2, (const GLuint[]){programs->noise, programs->sprites});
    glDeleteVertexArrays(1, &programs->no_vertices);
    *programs = (BoardPrograms){0};
}

/* What gives a place's pixel, across or down the picture. */
static vec4s pixel_row(const BoardScene *scene, int axis)
{
    const BoardProjection *projection = scene->projection;
    return (vec4s){{projection->east.raw[axis], projection->south.raw[axis],
                    axis ? -projection->rise / BLOCK_HEIGHT : 0,
                    board_project(projection, 0, 0, scene->model->island.sea_height).raw[axis]}};
}

void board_scene_aim(BoardScene *scene)
{
    const Board *board = scene->view->board;
    const vec3s away = glms_vec3_scale(scene->projection->eye, -1 / DEPTH_RANGE);
    mat4s rows = GLMS_MAT4_IDENTITY_INIT;
    for (int axis = 0; axis < 2; axis++) {
        rows.col[axis] = glms_vec4_scale(pixel_row(scene, axis), scene->to_clip.raw[axis]);
        rows.col[axis].w += scene->to_clip.raw[2 + axis];
    }
    rows.col[2] =
        glms_vec4(away, -glms_vec3_dot(away, XYZ((float)board->width / 2, (float)board->height / 2, 0)));
    scene->to_target = glms_mat4_transpose(rows);
}

void bind_unit(TextureUnit unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static void set_number(GLuint program, const char *name, float value)
{
    program_set(program, name, 1, &value);
}

static void set_picture(const BoardScene *scene, GLuint program)
{
    const float half_height = (float)scene->picture.height / 2, half_width = (float)scene->picture.width / 2;
    const vec4s clip = scene->to_clip;
    program_set(program, "to_picture", 4,
                (const float[]){1 / (clip.x * half_height), -1 / (clip.y * half_height),
                                (-clip.z / clip.x - half_width) / half_height,
                                (half_height + clip.w / clip.y) / half_height});
    set_number(program, "half_width", half_width / half_height);
    set_number(program, "horizon", HORIZON);
    vec4s above_horizon = glms_vec4_scale(pixel_row(scene, 1), -1 / half_height);
    above_horizon.w += 1 - HORIZON;
    program_set(program, "horizon_row", 4, scene->no_sky ? (const float[]){0, 0, 0, -1} : above_horizon.raw);
}

GLuint board_program_use(const BoardScene *scene, BoardProgram which)
{
    const GLuint program = scene->programs->programs[which];
    const Island *island = &scene->model->island;
    const Setting *setting = &scene->setting;
    glUseProgram(program);
    bind_unit(UNIT_NOISE, scene->programs->noise);
    bind_unit(UNIT_LIGHT, scene->model->light_map);
    bind_unit(UNIT_PLOTS, scene->model->plot_map);
    bind_unit(UNIT_SPRITES, scene->programs->sprites);
    for (int i = 0; i < COUNT_OF(colours); i++)
        glUniform3fv(glGetUniformLocation(program, colours[i].name), colours[i].count,
                     setting->hues[colours[i].first].raw);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_target"), 1, GL_FALSE, scene->to_target.raw[0]);
    const vec2s scale = {{1 / (float)island->columns, 1 / (float)island->rows}};
    program_set(program, "island_area", 4,
                (const float[]){scale.x, scale.y, ISLAND_MARGIN * scale.x, ISLAND_MARGIN * scale.y});
    program_set(
        program, "level_range", 2,
        (const float[]){(float)island->lowest, (float)max_int(island->highest_soil, island->lowest + 2)});
    program_set(program, "quarter_pixel", 2,
                (const float[]){0.25F / (float)scene->target.width, 0.25F / (float)scene->target.height});
    program_set(program, "towards_sun", 3, scene->model->towards_sun.raw);
    program_set(program, "skyline", 3, setting->skyline.raw);
    set_number(program, "block", BLOCK_HEIGHT);
    set_number(program, "top", scene->model->top);
    set_number(program, "margin", ISLAND_MARGIN);
    set_number(program, "sea_level", SEA_LEVEL);
    set_number(program, "night", setting->night);
    set_number(program, "snow", setting->snow);
    set_number(program, "seconds", scene->view->seconds);
    set_picture(scene, program);
    return program;
}

void board_scene_cover(const BoardScene *scene)
{
    glBindVertexArray(scene->programs->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

CellRect board_scene_bounds(const BoardScene *scene, vec3s low, vec3s high)
{
    const vec2s size = {{(float)scene->target.width, (float)scene->target.height}};
    vec2s least = size, most = GLMS_VEC2_ZERO;
    for (int corner = 0; corner < 8; corner++) {
        const vec3s place =
            XYZ(corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y, corner & 4 ? high.z : low.z);
        const vec3s clip = glms_mat4_mulv3(scene->to_target, place, 1);
        const vec2s pixel = {{(clip.x + 1) / 2 * size.x, (clip.y + 1) / 2 * size.y}};
        least = glms_vec2_minv(least, glms_vec2_subs(pixel, 1));
        most = glms_vec2_maxv(most, glms_vec2_adds(pixel, 2));
    }
    least = glms_vec2_maxv(least, GLMS_VEC2_ZERO);
    most = glms_vec2_minv(most, size);
    const CellRect bounds = {(int)least.x, (int)least.y, (int)most.x, (int)most.y};
    return bounds.x0 < bounds.x1 && bounds.y0 < bounds.y1 ? bounds : (CellRect){0};
}

uint64_t board_scene_key(const BoardScene *scene)
{
    const uint64_t sizes = hash_mix(hash_cell(scene->target.width, scene->target.height)) +
                           hash_cell(scene->picture.width, scene->picture.height) + scene->no_sky;
    uint64_t key = hash_floats(hash_floats(sizes, scene->to_clip.raw, 4), scene->setting.skyline.raw, 3);
    for (Hue hue = 0; hue < AIR_HUE_COUNT; hue++)
        key = hash_floats(key, scene->setting.hues[hue].raw, 3);
    return key;
}
