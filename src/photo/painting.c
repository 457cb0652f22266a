/* Shapes and paints a miniature's ground, tile by tile, with the colours, lakes and rivers of the window. */
#include "base/memory.h"
#include "land/boxes/fill.h"
#include "photo/miniature.h"

#include <cglm/struct.h>

enum { TILE_TEXELS = 128, MARGIN = 2, OVERVIEW_SIDE = 256 };

static const float TERRACE = 0.5F,
                   FREEBOARD = 0.2F; /* in boxes: each step, and how far water lies below one */
static const float DEEPEST = 0.72F;  /* of the slab's thickness */

/* The window's rivers are whole boxes up to the first span, and have soft banks from the second. */
static const float BOX_RIVER_SPAN = 90, SOFT_RIVER_SPAN = 220;

/* The window's water has the sky in its colour. Here the sky is added later, so it starts greener. */
static const Linear WATER_TINT = {0.78F, 1, 0.94F, 0};

/* A low sun strikes the slab's side squarely, and would turn it orange. */
static const Linear EARTH_TINT = {0.76F, 0.82F, 0.95F, 0};

/* One box of the lattice, or a point between boxes. Colours are from 0 to 255. */
typedef struct {
    float z, height;
    float slope;      /* as in a Spot */
    float wet, depth; /* how much of it is water, and how deep that is drawn */
    float bank;
    Linear land, water;
} Plot;

typedef struct {
    Miniature *land;
    const View *view;
    const Waterways *waterways;
    Colouring colouring;
    RiverColours rivers;
    Linear water_tint;
    bool is_biome, has_woods;
    Lattice lattice;
    Projection projection; /* for its z alone */
    float contours_per_height;
    int tile_boxes, tiles_across;

    /* The whole view at a coarse level, with how far each box is from land, as in a Spot. */
    Lightmap overview;
} Painter;

static Linear lanes_of(vec3s colour)
{
    return (Linear){colour.x, colour.y, colour.z, 0};
}

/* A box beyond the lattice gives the nearest one in it. */
static Spot spot_at(const Painter *painter, const Lattice *lattice, int column, int row)
{
    const Terrain *terrain = painter->view->terrain;
    Cell cell = lattice_cell(lattice, clamp_int(column, 0, lattice->columns - 1),
                             clamp_int(row, 0, lattice->rows - 1));
    if (cell.x < 0 || cell.y < 0 || cell.x >= terrain->map.width || cell.y >= terrain->map.height)
        cell = (Cell){wrap(cell.x, terrain->map.width), wrap(cell.y, terrain->map.height)};
    Surface surface = terrain_surface(terrain, painter->colouring.sea, lattice->level, cell.x, cell.y);
    if (painter->waterways)
        surface = waterways_flood(painter->waterways, surface, cell.x, cell.y);
    /* A biome ignores the level, except that above 0 it leaves out the speckle that suits only boxes. */
    const bool plain = painter->is_biome && (surface.water || !painter->land->recipe.boxes);
    return (Spot){.surface = surface, .x = cell.x, .y = cell.y, .level = plain ? 1 : lattice->level};
}

/* Finds the distances from land, and the height on which the slab rests. */
static bool survey_view(Painter *painter, Error *error)
{
    Lattice lattice = painter->lattice;
    while (max_int(lattice.columns, lattice.rows) > OVERVIEW_SIDE)
        lattice = lattice_of(&painter->view->camera, lattice.level + 1);
    Lightmap *overview = &painter->overview;
    const float boxes = lattice_box_cells(&lattice) / lattice_box_cells(&painter->lattice);
    const Size size = {lattice.columns + 2 * MARGIN, lattice.rows + 2 * MARGIN};
    if (!lightmap_init(overview, size, (vec2s){{(float)size.width * boxes, (float)size.height * boxes}},
                       false, error))
        return false;
    overview->origin = (vec2s){{(float)(lattice.first.x - MARGIN) * boxes - (float)painter->lattice.first.x,
                                (float)(lattice.first.y - MARGIN) * boxes - (float)painter->lattice.first.y}};

    const Survey *survey = &painter->view->terrain->survey;
    float lowest = INFINITY;
    for (int row = 0; row < size.height; row++) {
        for (int column = 0; column < size.width; column++) {
            const Surface surface = spot_at(painter, &lattice, column - MARGIN, row - MARGIN).surface;
            overview->z[lightmap_index(overview, column, row)] = surface.water ? OVERVIEW_SIDE : 0;
            lowest = min_float(lowest, surface.height);
        }
    }
    painter->projection.floor_height =
        survey->statistics.min < survey->low ? max_float(lowest, survey->low) : lowest;

    static const bool no_seams[OVERVIEW_SIDE + 2 * MARGIN + 1];
    light_spread_from_shore(&(Field){size.width, size.height, NULL, no_seams, no_seams}, overview->z);
    const float shallows = max_float(
        6 * sqrtf(camera_span(&painter->view->camera) / DEFAULT_GRID) / lattice_box_cells(&lattice), 2);
    for (size_t i = 0; i < lightmap_texels(overview); i++) {
        /* The open sea goes on deepening slowly, and unevenly, so that a wide one is not one flat colour. */
        const float out = max_float(overview->z[i] - 0.6F, 0) / shallows, scale = 0.4F / shallows;
        const Cell box = {(int)i % size.width, (int)i / size.width};
        const float shoals = smooth_noise((float)box.x * scale, (float)box.y * scale)[0];
        overview->z[i] = 1.12F * out / (out + 0.6F + 0.7F * shoals);
    }
    return true;
}

static void flood_plot(const Painter *painter, Plot *plot, Spot spot, vec2s place)
{
    const Miniature *land = painter->land;
    const Taps taps =
        lightmap_taps(&painter->overview, lightmap_locate(&painter->overview, place.x, place.y));
    spot.offshore = taps_float(&taps, painter->overview.z);
    plot->land = plot->water = lanes_of(colouring_at(&painter->colouring, &spot));
    const Palette *palette = painter->colouring.palette;
    if (spot.surface.missing && palette && palette->missing.a > 0)
        return;
    /* Shallows are drawn deeper than they are, and the deeps are kept inside the slab. */
    const float deepest = DEEPEST * land->thickness;
    const float depth =
        spot.surface.depth * painter->projection.z_per_height / deepest + 0.06F + 0.9F * spot.offshore;
    plot->depth = deepest * depth / sqrtf(1 + depth * depth);
    plot->wet = 1;
    if (painter->is_biome) {
        plot->land = lanes_of(glms_vec3(ramp_colour(&painter->colouring.biome_ramp, 0.5F)));
        plot->water *= painter->water_tint;
    }
}

static void add_river(const Painter *painter, Plot *plot, const RiverSpot *spot)
{
    RiverSpot open_water = *spot;
    open_water.cover = 1;
    open_water.foam *= painter->land->recipe.boxes ? 1 : 0.4F;
    plot->bank = spot->bank;
    plot->wet = spot->cover;
    plot->depth = spot->cover * painter->land->thickness * (0.1F + 0.12F * spot->depth) *
                  (painter->land->recipe.boxes ? 2.0F : 1.0F);
    plot->water =
        lanes_of(rivers_tint(&painter->rivers, glms_vec3_zero(), &open_water)) * painter->water_tint;
}

/* The caller frees its spots. A sharp picture needs thinner rivers than the window does. */
static RiverLayer river_layer(const Painter *painter, const Lattice *tile)
{
    const float span = camera_span(&painter->view->camera);
    const bool boxes = painter->land->recipe.boxes;
    return (RiverLayer){
        .lattice = tile,
        .spots = allocate((size_t)tile->columns * (size_t)tile->rows, sizeof(RiverSpot)),
        .span = boxes ? min_float(span, BOX_RIVER_SPAN) : max_float(span, SOFT_RIVER_SPAN),
        .relief = view_relief(painter->view),
        .width = boxes ? 1 : lerp(0.7F, 0.42F, smooth_step(300, 1000, span)),
    };
}

/* `tile` is part of the painter's lattice, or reaches beyond it. */
static Plot *plot_tile(const Painter *painter, const Lattice *tile)
{
    const size_t count = (size_t)tile->columns * (size_t)tile->rows;
    const Cell corner = {tile->first.x - painter->lattice.first.x, tile->first.y - painter->lattice.first.y};
    Plot *plots = allocate(count, sizeof *plots);
    Spot *spots = allocate(count, sizeof *spots);
    Surface *surfaces = allocate(count, sizeof *surfaces);
    float *z = allocate(count, sizeof *z);
    for (int row = 0, i = 0; row < tile->rows; row++) {
        for (int column = 0; column < tile->columns; column++, i++) {
            spots[i] = spot_at(painter, &painter->lattice, corner.x + column, corner.y + row);
            surfaces[i] = spots[i].surface;
            z[i] = projection_z(&painter->projection, surfaces[i].height);
        }
    }
    const RiverLayer rivers = river_layer(painter, tile);
    if (painter->waterways) {
        rivers_paint(&rivers, painter->waterways, painter->view->terrain);
        rivers_carve(&rivers, surfaces, &painter->projection, z);
    }

    const float exaggeration = painter->view->decor.fixed_relief > 0 ? 1 : painter->view->scenery.relief;
    const Lightmap heights = {.width = tile->columns,
                              .height = tile->rows,
                              .z = z,
                              .texel = lattice_box_shape(tile, &painter->view->terrain->map)};
    for (int row = 0, i = 0; row < tile->rows; row++) {
        for (int column = 0; column < tile->columns; column++, i++) {
            spots[i].slope = glms_vec2_norm(lightmap_slope(&heights, column, row)) / exaggeration;
            plots[i] = (Plot){.z = z[i], .height = surfaces[i].height, .slope = spots[i].slope};
            if (surfaces[i].water)
                flood_plot(painter, &plots[i], spots[i],
                           (vec2s){{(float)(corner.x + column) + 0.5F, (float)(corner.y + row) + 0.5F}});
            else
                plots[i].land = lanes_of(colouring_at(&painter->colouring, &spots[i]));
            if (rivers.spots[i].bank > 0)
                add_river(painter, &plots[i], &rivers.spots[i]);
        }
    }
    free(rivers.spots);
    free(z);
    free(surfaces);
    free(spots);
    return plots;
}

/* Catmull-Rom's weights for four points in a row, `amount` of the way from the second to the third. */
static Linear cubic_weights(float amount)
{
    return (((Linear){-0.5F, 1.5F, -1.5F, 0.5F} * amount + (Linear){1, -2.5F, 2, -0.5F}) * amount +
            (Linear){-0.5F, 0, 0.5F, 0}) *
               amount +
           (Linear){0, 1, 0, 0};
}

/* The ground between `first` and the plots to its east and south. Shores and a biome's borders stay sharp. */
static Plot plot_between(const Painter *painter, const Plot *first, ptrdiff_t stride, vec2s amount)
{
    const Plot *corners[4] = {first, first + 1, first + stride, first + stride + 1};
    Plot plot = {0};
    float least_wet = 1, most_wet = 0;
    for (int i = 0; i < 4; i++) {
        const Plot *corner = corners[i];
        const float weight = (i & 1 ? amount.x : 1 - amount.x) * (i & 2 ? amount.y : 1 - amount.y);
        plot.z += corner->z * weight;
        plot.height += corner->height * weight;
        plot.slope += corner->slope * weight;
        plot.depth += corner->depth * weight;
        plot.bank += corner->bank * weight;
        plot.land += corner->land * weight;
        plot.water += linear_with(corner->water, 1) * (corner->wet * weight);
        least_wet = min_float(least_wet, corner->wet);
        most_wet = max_float(most_wet, corner->wet);
    }
    plot.wet = plot.water[3];
    plot.water /= max_float(plot.wet, 1e-6F);
    if (least_wet == 1)
        return plot;

    const Linear across = cubic_weights(amount.x), down = cubic_weights(amount.y);
    float curved = 0;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            curved += first[(row - 1) * stride + column - 1].z * across[column] * down[row];
    if (most_wet > 0) {
        const float edge = 0.7F / (float)painter->land->recipe.detail;
        plot.wet = most_wet * smooth_step(0.45F - min_float(edge, 0.4F), 0.45F + edge, plot.wet / most_wet);
    }
    plot.z = max_float(lerp(curved, plot.z, plot.wet), painter->projection.floor_z / 10);
    if (painter->is_biome)
        plot.land = lanes_of(
            colouring_at(&painter->colouring,
                         &(Spot){.surface = {.height = plot.height}, .level = 1, .slope = plot.slope}));
    return plot;
}

/* From afar, woods are darker and rougher patches. */
static void grow_woods(const Painter *painter, Plot *plot, vec2s place)
{
    const Miniature *land = painter->land;
    const float altitude = colouring_altitude(&painter->colouring, plot->height);
    const float suited = smooth_step(7, 22, altitude) * smooth_step(62, 48, altitude) *
                         smooth_step(1.2F, 0.7F, plot->slope) * (1 - plot->wet);
    if (suited == 0)
        return;
    const float span = (land->extent.x + land->extent.y) / 2,
                crown = max_float(span / 900, land->ground.texel.x);
    const vec2s patch = glms_vec2_scale(
        (vec2s){{0.8F * place.x + 0.6F * place.y, 0.8F * place.y - 0.6F * place.x}}, 20 / span);
    const Linear crowns = smooth_noise(place.x / crown, place.y / crown);
    const float density = smooth_noise(patch.x, patch.y)[0] +
                          0.5F * smooth_noise(3.3F * patch.y, 3.3F * patch.x)[1] + 0.3F * crowns[2] +
                          0.5F * min_float(plot->slope, 0.5F) + 0.6F * suited;
    const Rgba tree = painter->colouring.biome->tree;
    const float cover = smooth_step(0.58F, 0.8F, density) * min_float(4 * suited, 1) * (float)tree.a / 255;
    plot->land = linear_mix(plot->land, channels_of(tree) * (0.86F + 0.3F * crowns[0]), 0.6F * cover);
    plot->z += cover * crown * (0.3F + 0.6F * crowns[1]);
}

static Linear dress_land(const Painter *painter, Plot *plot, vec2s place)
{
    if (painter->has_woods)
        grow_woods(painter, plot, place);
    Linear colour = plot->land;
    if (plot->bank > 0)
        colour = lanes_of(rivers_tint(&painter->rivers, (vec3s){{colour[0], colour[1], colour[2]}},
                                      &(RiverSpot){.bank = plot->bank}));
    if (painter->is_biome)
        colour = style_mute(painter->land->recipe.style, colour);
    if (painter->contours_per_height > 0) {
        const float per_texel = plot->slope * painter->view->scenery.relief * painter->land->ground.texel.x *
                                painter->contours_per_height / painter->projection.z_per_height;
        const float from_line = fabsf(remainderf(plot->height * painter->contours_per_height, 1));
        colour *= 1 - 0.45F * clamp_float(1 - from_line / per_texel, 0, 1);
    }
    return colour;
}

static Rgba paint_of(Linear colour, float wet)
{
    return paint_of_channels(linear_min(linear_max(linear_with(colour, wet * 255), 0), 255) + 0.5F);
}

static void set_texel(const Painter *painter, Plot plot, int x, int y)
{
    const Miniature *land = painter->land;
    const Lightmap *ground = &land->ground;
    const size_t i = lightmap_index(ground, x, y);
    Linear colour = dress_land(painter, &plot, lightmap_place(ground, x, y));
    if (painter->is_biome)
        plot.water = style_pale(land->recipe.style, plot.water);
    if (land->recipe.boxes) {
        plot.wet = plot.wet > 0.5F ? 1 : 0;
        plot.z =
            land->thickness + TERRACE * roundf((plot.z - land->thickness) / TERRACE) - FREEBOARD * plot.wet;
        plot.z = max_float(plot.z, land->thickness / 10);
        plot.depth = min_float(plot.depth * plot.wet, 0.9F * plot.z);
        land->beds[i] = (Bed){plot.z - plot.depth, paint_of(colour, 0)};
        colour = linear_mix(colour, plot.water, plot.wet);
    } else if (plot.wet > 0) {
        const float clearness = 0.55F * smooth_step(0.13F * land->thickness, 0, plot.depth);
        colour = linear_mix(colour, plot.water, plot.wet * (1 - clearness));
    }
    ground->z[i] = plot.z;
    ground->paint[i] = paint_of(colour, plot.wet);
    const bool on_side[SIDE_COUNT] = {x == ground->width - 1, x == 0, y == ground->height - 1, y == 0};
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (on_side[side])
            land->rim_depths[side][side_crosses_x(side) ? y : x] = plot.depth * plot.wet * plot.wet;
}

static void paint_tile(void *shared, int index)
{
    const Painter *painter = shared;
    const Cell corner = {index % painter->tiles_across * painter->tile_boxes,
                         index / painter->tiles_across * painter->tile_boxes};
    const Size size = {min_int(painter->tile_boxes, painter->lattice.columns - corner.x),
                       min_int(painter->tile_boxes, painter->lattice.rows - corner.y)};
    Lattice tile = painter->lattice;
    tile.first = (Cell){tile.first.x + corner.x - MARGIN, tile.first.y + corner.y - MARGIN};
    tile.columns = size.width + 2 * MARGIN;
    tile.rows = size.height + 2 * MARGIN;
    Plot *plots = plot_tile(painter, &tile);

    const int detail = painter->land->recipe.detail;
    for (int y = 0; y < size.height * detail; y++) {
        for (int x = 0; x < size.width * detail; x++) {
            const vec2s place = {{((float)x + 0.5F) / (float)detail + MARGIN - 0.5F,
                                  ((float)y + 0.5F) / (float)detail + MARGIN - 0.5F}};
            const Cell box = {(int)place.x, (int)place.y};
            const Plot *first = &plots[box.y * tile.columns + box.x];
            const vec2s amount = {{place.x - (float)box.x, place.y - (float)box.y}};
            set_texel(painter, detail == 1 ? *first : plot_between(painter, first, tile.columns, amount),
                      corner.x * detail + x, corner.y * detail + y);
        }
    }
    free(plots);
}

bool miniature_paint(Miniature *land, const View *view, const Waterways *waterways, Meter *meter, float share)
{
    const Recipe *recipe = &land->recipe;
    Painter painter = {.land = land,
                       .view = view,
                       .waterways = waterways,
                       .lattice = lattice_of(&view->camera, recipe->level),
                       .tile_boxes = max_int(TILE_TEXELS / recipe->detail, 4)};
    painter.projection = (Projection){
        .floor_z = land->thickness, .z_per_height = view_relief(view) / lattice_box_cells(&painter.lattice)};
    if (view->scenery.contours && !recipe->boxes)
        painter.contours_per_height = (float)(1 / diorama_contour_interval(view));

    /* A style's tints are a biome of their own. */
    const PhotoStyle *style = recipe->style;
    const Palette tints = {
        .axis = AXIS_SHORE, .stops = style->tints, .count = style->tint_count, .earth = style->earth};
    const bool tinted = style->tint_count > 0 && !recipe->own_colours;
    Colouring *colouring = &painter.colouring;
    colouring_init(colouring, view);
    if (tinted) {
        colouring->palette = colouring->biome = &tints;
        ramp_free(&colouring->biome_ramp);
        ramp_init(&colouring->biome_ramp, &tints, 0, 100);
    }
    painter.is_biome = colouring_is_biome(colouring);
    painter.has_woods = painter.is_biome && colouring->biome->tree.a > 0 && !recipe->boxes && !recipe->as_map;
    painter.rivers = rivers_colours(colouring);
    painter.rivers.shallows = glms_vec3(ramp_colour(&colouring->biome_ramp, recipe->boxes ? -30 : -38));
    painter.rivers.deeps = glms_vec3(ramp_colour(&colouring->biome_ramp, -55));
    painter.rivers.lushness *= tinted ? 0 : 0.6F;
    painter.water_tint = tinted ? (Linear){1, 1, 1, 0} : WATER_TINT;
    const Rgba earth =
        colouring->biome->earth.a > 0 ? colouring->biome->earth : view->palettes->items[0].earth;
    land->earth = albedo_of(earth) * (tinted ? (Linear){1, 1, 1, 0} : EARTH_TINT);

    painter.tiles_across = (painter.lattice.columns - 1) / painter.tile_boxes + 1;
    const int tiles = painter.tiles_across * ((painter.lattice.rows - 1) / painter.tile_boxes + 1);
    const bool ok =
        survey_view(&painter, meter->error) && meter_run(meter, share, tiles, paint_tile, &painter);
    lightmap_free(&painter.overview);
    colouring_free(colouring);
    return ok;
}
