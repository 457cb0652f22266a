#include "headwaters/puzzles/sites.h"

#include "base/maths.h"

#include <stdlib.h>

/* In cells of the map, for the smallest sites. Each further size doubles them. */
enum { VIEW_SPAN = 56, SITE_SPAN = VIEW_SPAN * 3 / 2, SITE_SPACING = 16 };

enum { STRIDE = 1000000007 }; /* a prime larger than any count of sites */
enum { ENOUGH_LAND_PERCENT = 70, SEARCH_STEPS = 32, STEPS_A_SPAN = 8 };

static int shorter_side(const Heightmap *map)
{
    return min_int(map->width, map->height);
}

static int size_count(const Heightmap *map)
{
    int count = 1;
    while (SITE_SPAN << (count - 1) < shorter_side(map))
        count++;
    return count;
}

static Size lattice_of(const Heightmap *map, int size)
{
    return (Size){(map->width - 1) / (SITE_SPACING << size) + 1,
                  (map->height - 1) / (SITE_SPACING << size) + 1};
}

static int sites_smaller_than(const Heightmap *map, int size)
{
    int count = 0;
    for (int i = 0; i < size; i++)
        count += lattice_of(map, i).width * lattice_of(map, i).height;
    return count;
}

static int site_count(const Heightmap *map)
{
    return sites_smaller_than(map, size_count(map));
}

static int site_at(const Heightmap *map, Cell cell, int size)
{
    const int spacing = SITE_SPACING << size;
    return sites_smaller_than(map, size) + cell.y / spacing * lattice_of(map, size).width + cell.x / spacing;
}

/* That of puzzle 1. */
static int middle_site(const Heightmap *map)
{
    return site_at(map, (Cell){map->width / 2, map->height / 2}, 0);
}

int puzzle_at(const Heightmap *map, Cell middle, int span)
{
    int size = 0;
    while (size + 1 < size_count(map) && span > SITE_SPAN << size)
        size++;
    const int wanted = site_at(map, (Cell){wrap(middle.x, map->width), wrap(middle.y, map->height)}, size);
    const int count = site_count(map);
    int number = 1;
    for (int site = middle_site(map); site != wanted; site = (site + STRIDE) % count)
        number++;
    return number;
}

int puzzle_variation(const Heightmap *map, int number)
{
    const int count = site_count(map);
    return number <= MAX_PUZZLE - count ? number + count : (number - 1) % count + 1;
}

/* Moved or shrunk to lie within the map, whose edges may not meet. */
static MapSquare square_round(const Heightmap *map, Cell middle, int span)
{
    span = min_int(span, shorter_side(map));
    return (MapSquare){{clamp_int(middle.x - span / 2, 0, map->width - span),
                        clamp_int(middle.y - span / 2, 0, map->height - span)},
                       span};
}

/* Returns the percentage of land, leaving out the edges. */
static int cut_square(SiteCut *cut, const Terrain *terrain, MapSquare square, int side)
{
    land_patch_cut(&cut->patch, terrain, terrain->survey.play.shore, square.corner, square.span, side);
    cut->square = square;
    const int margin = side / 6, inner = side - 2 * margin;
    int land = 0;
    for (int i = 0; i < inner * inner; i++)
        land += !cut->patch.sea[(margin + i / inner) * side + margin + i % inner];
    return 100 * land / (inner * inner);
}

/* Looks ever further in eight directions, and settles for the most land that it has seen. */
static void cut_nearest_land(SiteCut *cut, const Terrain *terrain, Cell middle, int span, int side)
{
    MapSquare best = {0};
    int most_land = -1;
    for (int step = 0; step <= SEARCH_STEPS && most_land < ENOUGH_LAND_PERCENT; step++) {
        const int reach = step * span / STEPS_A_SPAN;
        for (int way = 0; way < 9; way++) {
            const Cell place = {middle.x + (way % 3 - 1) * reach, middle.y + (way / 3 - 1) * reach};
            const int land = cut_square(cut, terrain, square_round(&terrain->map, place, span), side);
            if (land > most_land) {
                most_land = land;
                best = cut->square;
            }
        }
    }
    cut_square(cut, terrain, best, side);
}

void site_cut(SiteCut cuts[SITE_CUTS], const Terrain *terrain, int number, int side)
{
    const Heightmap *map = &terrain->map;
    const int site = wrap(middle_site(map) + (int64_t)(number - 1) * STRIDE, site_count(map));
    int size = 0;
    while (site >= sites_smaller_than(map, size + 1))
        size++;
    const int place = site - sites_smaller_than(map, size), columns = lattice_of(map, size).width;
    const int spacing = SITE_SPACING << size;
    const Cell middle = {place % columns * spacing + spacing / 2, place / columns * spacing + spacing / 2};
    int span = min_int(SITE_SPAN << size, shorter_side(map));
    for (SiteCut *cut = cuts; cut < cuts + SITE_CUTS; cut++, span -= span * 2 / 5) {
        cut_nearest_land(cut, terrain, middle, span, side);
        const Cell found = square_middle(cut->square);
        cut->strayed = 10 * max_int(abs(found.x - middle.x), abs(found.y - middle.y)) / (VIEW_SPAN << size);
    }
}
