/* The minimap: a hill-shaded picture of the whole map, with the view, the markers and a compass. */
#include "base/maths.h"
#include "base/random.h"
#include "game/actions.h"
#include "game/hud.h"
#include "gl/gl.h"
#include "ui/canvas.h"

#include <cglm/struct.h>

static const float WIDTH = MINIMAP_WIDTH;

void minimap_free(Minimap *minimap)
{
    glDeleteTextures(1, &minimap->texture);
    minimap->texture = 0;
}

uint64_t minimap_colouring_key(const Game *game)
{
    const float sea = view_sea(&game->view);
    int32_t sea_bits;
    memcpy(&sea_bits, &sea, sizeof sea_bits);
    return hash_cell(sea_bits, game->view.scenery.palette) + game->view.terrains_set;
}

static Spot spot_of(const Colouring *colouring, int level, int column, int row)
{
    const Heightmap *map = &colouring->terrain->map;
    const int x = (int)((2L * clamp_int(column, 0, MINIMAP_SIDE - 1) + 1) * map->width / (2L * MINIMAP_SIDE));
    const int y = (int)((2L * clamp_int(row, 0, MINIMAP_SIDE - 1) + 1) * map->height / (2L * MINIMAP_SIDE));
    return (Spot){terrain_surface(colouring->terrain, colouring->sea, level, x, y), x, y, level, 0, 0.6F};
}

/* Hill shading from the same side as the morning sun. `slope_scale` turns a difference into a slope. */
static Rgba colour_pixel(const Colouring *colouring, Spot spot, int column, int row, float slope_scale)
{
    const float height = spot.surface.height;
    const float east =
        (spot_of(colouring, spot.level, column + 1, row).surface.height - height) * slope_scale;
    const float south =
        (spot_of(colouring, spot.level, column, row + 1).surface.height - height) * slope_scale;
    spot.slope = hypotf(east, south);
    const float light = spot.surface.water ? 1 : clamp_float(1 - 0.45F * east, 0.6F, 1.25F);
    const vec3s colour = glms_vec3_clamp(glms_vec3_scale(colouring_at(colouring, &spot), light), 0, 255);
    return (Rgba){(uint8_t)colour.x, (uint8_t)colour.y, (uint8_t)colour.z, 255};
}

/* After a stroke, only the pixels whose heights moved are coloured again. */
static void refresh(Minimap *minimap, const Game *game)
{
    const Terrain *terrain = game->terrain;
    const bool everything = !minimap->texture || minimap->colouring_key != minimap_colouring_key(game);
    if (!everything && minimap->edits == terrain->edits)
        return;
    minimap->colouring_key = minimap_colouring_key(game);
    minimap->edits = terrain->edits;

    const int longest = max_int(terrain->map.width, terrain->map.height);
    int level = 0;
    while (longest >> (level + 1) >= MINIMAP_SIDE)
        level++;
    const float slope_scale = survey_relief(&terrain->survey, &terrain->map, (float)longest) /
                              max_float((float)longest / MINIMAP_SIDE, 1);
    Colouring colouring;
    colouring_init(&colouring, &game->view);
    for (int i = 0; i < MINIMAP_SIDE * MINIMAP_SIDE; i++) {
        const Spot spot = spot_of(&colouring, level, i % MINIMAP_SIDE, i / MINIMAP_SIDE);
        if (everything || spot.surface.height != minimap->heights[i])
            minimap->pixels[i] =
                colour_pixel(&colouring, spot, i % MINIMAP_SIDE, i / MINIMAP_SIDE, slope_scale);
        minimap->heights[i] = spot.surface.height;
    }
    colouring_free(&colouring);
    minimap_free(minimap);
    minimap->texture = texture_create(MINIMAP_SIDE, MINIMAP_SIDE, GL_RGBA8, minimap->pixels);
}

/* Where a step on the map leads on screen, when the slab is turned by `turn` quarters. */
static vec2s on_screen(float east, float south, float turn)
{
    const vec2s turned = glms_vec2_rotate((vec2s){{east, south}}, turn * GLM_PI_2f);
    return (vec2s){{turned.x - turned.y, (turned.x + turned.y) / 2}};
}

/* The parallelogram that the map covers on screen. */
typedef struct {
    vec2s corner, east, south;
} MapQuad;

/* `x` and `y` are shares of the map's width and height. */
static vec2s quad_point(const MapQuad *quad, double x, double y)
{
    return glms_vec2_muladds(quad->south, (float)y, glms_vec2_muladds(quad->east, (float)x, quad->corner));
}

static void outline_part(const Ui *ui, const MapQuad *quad, Area part, float width, Rgba colour)
{
    const double x0 = fmax(part.x, 0), x1 = fmin(part.x + part.width, 1);
    const double y0 = fmax(part.y, 0), y1 = fmin(part.y + part.height, 1);
    const vec2s corners[4] = {quad_point(quad, x0, y0), quad_point(quad, x1, y0), quad_point(quad, x1, y1),
                              quad_point(quad, x0, y1)};
    if (x1 > x0 && y1 > y0)
        canvas_outline(ui->canvas, corners, width, colour);
}

/* Where the view lies over the map's edge, it shows in up to four parts. */
static void draw_view(const Ui *ui, const MapQuad *quad)
{
    const Heightmap *map = &ui->game->terrain->map;
    const Area view = ui->game->view.camera.shown;
    const double x = view.x / map->width, y = view.y / map->height;
    for (int i = 0; i < 8; i++) {
        const Area part = {x - floor(x) - (i & 1), y - floor(y) - (i >> 1 & 1), view.width / map->width,
                           view.height / map->height};
        outline_part(ui, quad, part, i < 4 ? 3.5F : 1.5F, i < 4 ? UI_SHADE : UI_INK);
    }
}

static void draw_marker(const Ui *ui, const MapQuad *quad, Cell cell, Rgba colour)
{
    const Heightmap *map = &ui->game->terrain->map;
    const vec2s point = quad_point(quad, (wrap(cell.x, map->width) + 0.5) / map->width,
                                   (wrap(cell.y, map->height) + 0.5) / map->height);
    canvas_disc(ui->canvas, point, 3.6F, UI_TEXT);
    canvas_disc(ui->canvas, point, 2.4F, colour);
}

static void draw_compass(const Ui *ui, vec2s centre)
{
    const Action *turn = &camera_actions[CAMERA_TURN_RIGHT];
    const vec2s north = glms_vec2_normalize(on_screen(0, -1, ui->game->view.camera.shown_turn));
    ui_round_button(ui, rect_around(centre, ROUND_SMALL, ROUND_SMALL),
                    &(Button){.command = command_for(turn), .style = BUTTON_QUIET, .tip = "Turn"});
    canvas_line(ui->canvas, glms_vec2_muladds(north, -12, centre), glms_vec2_muladds(north, -5, centre), 3,
                UI_INK);
    canvas_line(ui->canvas, glms_vec2_muladds(north, -5, centre), glms_vec2_muladds(north, 2, centre), 3,
                UI_GOLD);
    const vec2s letter = glms_vec2_muladds(north, 10.5F, centre);
    ui_print(ui, letter.x, letter.y, ui_style(11, UI_INK, ALIGN_CENTRE), "N");
}

void minimap_draw(Minimap *minimap, const Ui *ui)
{
    const Game *game = ui->game;
    const Heightmap *map = &game->terrain->map;
    if (!minimap_fits(ui))
        return;
    refresh(minimap, game);

    /* A very thin map is drawn thicker than it is, or it could not be clicked. */
    const float share = clamp_float((float)map->width / (float)(map->width + map->height), 0.08F, 0.92F);
    const float turn = (float)game->view.camera.turn;
    const Rect area = {ui->width - UI_MARGIN - WIDTH, UI_MARGIN + 2, WIDTH, WIDTH / 2};
    MapQuad quad = {.east = on_screen(share * WIDTH, 0, turn),
                    .south = on_screen(0, (1 - share) * WIDTH, turn)};
    quad.corner = glms_vec2_muladds(glms_vec2_add(quad.east, quad.south), -0.5F,
                                    (vec2s){{area.x + area.width / 2, area.y + area.height / 2}});

    canvas_image(ui->canvas, minimap->texture, (Rect){0, 0, 1, 1}, quad.corner, quad.east, quad.south,
                 UI_WHITE);
    outline_part(ui, &quad, (Area){0, 0, 1, 1}, 4, UI_SOLID);
    draw_view(ui, &quad);
    const Decor *decor = &game->view.decor;
    for (const Marker *marker = decor->markers; marker < decor->markers + decor->marker_count; marker++)
        if (marker->colour.a > 0)
            draw_marker(ui, &quad, marker->cell, marker->colour);

    const float scale = ui->canvas->scale;
    minimap->corner = glms_vec2_scale(quad.corner, scale);
    minimap->east = glms_vec2_scale(quad.east, scale);
    minimap->south = glms_vec2_scale(quad.south, scale);
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_MINIMAP, .rect = area});
    draw_compass(ui,
                 (vec2s){{area.x + area.width - ROUND_SMALL / 2.0F, MINIMAP_BOTTOM - ROUND_SMALL / 2.0F}});
}

bool minimap_cell_at(const Minimap *minimap, const Heightmap *map, vec2s pixel, Cell *cell)
{
    const vec2s offset = glms_vec2_sub(pixel, minimap->corner);
    const float whole = glms_vec2_cross(minimap->east, minimap->south);
    const float x = glms_vec2_cross(offset, minimap->south) / whole,
                y = glms_vec2_cross(minimap->east, offset) / whole;
    *cell = (Cell){(int)clamp_float(x * (float)map->width, 0, (float)map->width - 1),
                   (int)clamp_float(y * (float)map->height, 0, (float)map->height - 1)};
    return fabsf(x - 0.5F) < 0.6F && fabsf(y - 0.5F) < 0.6F;
}
