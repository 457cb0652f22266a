#include "hydrology/landforms.h"

#include "base/maths.h"
#include "base/random.h"

#include <stb_perlin.h>

/* One of the seed's many choices, from `low` to `high`. */
static float choice(Site site, int which, float low, float high)
{
    Random random = {site.seed + hash_mix((uint64_t)which)};
    return lerp(low, high, random_unit(&random));
}

/* About -1 to 1, with a hill to every unit. Each `layer` is a different pattern, turned so that no two share
 * a grid. */
static float pattern(uint64_t seed, int layer, float x, float y)
{
    const uint64_t bits = hash_mix(seed ^ hash_mix((uint64_t)layer + 1));
    const float t = (float)(bits & 0xff) / 255, cosine = (1 - t * t) / (1 + t * t),
                sine = 2 * t / (1 + t * t);
    return 1.6F * stb_perlin_noise3_seed(x * cosine - y * sine + (float)(bits >> 8 & 0xffff) / 256,
                                         x * sine + y * cosine + (float)(bits >> 24 & 0xffff) / 256,
                                         (float)(bits >> 40 & 0xff) + 0.37F, 0, 0, 0,
                                         (int)(bits >> 48 & 0xff));
}

static float hills(Site site, int layer, float frequency, int octaves)
{
    float sum = 0, weight = 0.7F;
    for (int i = 0; i < octaves; i++) {
        sum += weight * pattern(site.seed, layer + i, site.x * frequency, site.y * frequency);
        frequency *= 2;
        weight /= 2;
    }
    return sum;
}

/* 0 along a net of winding valleys, and up to about 1 on the peaks between them. */
static float massifs(Site site, int layer, float frequency)
{
    const float great = fabsf(hills(site, layer, frequency, 1)),
                lesser = fabsf(hills(site, layer + 1, frequency * 2.1F, 1));
    const float rise = 2.6F * great * (0.6F + 1.3F * lesser);
    return 1.1F * rise / sqrtf(1 + rise * rise) + 0.12F * rise;
}

static Site bent(Site site, float frequency, float distance)
{
    const float east = distance * hills(site, 100, frequency, 3),
                south = distance * hills(site, 110, frequency, 3);
    return (Site){site.east + east, site.south + south, site.x + east, site.y + south, site.seed};
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* A place in the axes of a range or a river. */
typedef struct {
    float along, across;
} Bearing;

/* `along` runs roughly to the south or the east: towards the viewer, who then looks upstream. */
static Bearing bearing_of(Site site)
{
    const float east = choice(site, 0, -0.15F, 1.15F), south = 1 - east, size = length(east, south);
    return (Bearing){(site.east * east + site.south * south) / size,
                     (site.east * south - site.south * east) / size};
}

/* Under the sea, a shelf and then a drop to the deep. */
static float sea_bed(Site site, float offshore)
{
    const float drop = smooth_step(0.05F, 0.4F, offshore);
    return -0.2F * min_float(offshore, 0.5F) - drop * (0.13F + 0.04F * hills(site, 120, 3, 3));
}

/* 0 inside an island's room, and over 1 at the map's edge, which must be sea. A ragged square with round
 * corners. */
static float moat_at(Site site)
{
    const float reach = sqrtf(length(site.east * site.east, site.south * site.south));
    const float ragged = reach + 0.14F * fabsf(hills(site, 130, 2.3F, 3)) - 0.02F;
    return smooth_step(0.7F, 1.05F, ragged) + 0.7F * smooth_step(0.86F, 1.04F, ragged);
}

static float island(Site site)
{
    const Site warped = bent(site, 1.1F, 0.3F);
    const Bearing bearing = bearing_of(warped);
    const float stretch = choice(site, 1, 0.85F, 1.18F);
    const float from_middle = length(bearing.along * stretch, bearing.across / stretch);
    const float inland =
        0.8F - 0.92F * from_middle + 0.5F * hills(warped, 0, 1.9F, 4) - 0.62F * moat_at(site);
    if (inland <= 0)
        return sea_bed(site, -inland);
    const float massif = 0.2F + 0.85F * massifs(warped, 10, 1.5F) + 0.1F * hills(site, 20, 4, 3);
    return 0.2F * inland + inland / (0.3F + inland) * smooth_step(0, 0.2F, inland) * massif;
}

static float range(Site site)
{
    const Site warped = bent(site, 1, 0.2F);
    const Bearing bearing = bearing_of(warped);
    const float from_spine = bearing.along + choice(site, 1, 0.15F, 0.4F);
    const float inland = choice(site, 2, 1.05F, 1.4F) - from_spine + 0.25F * hills(warped, 0, 2, 4);
    if (inland <= 0)
        return sea_bed(site, -inland);
    const float core = smooth_step(1.25F, -0.1F, fabsf(from_spine));
    const float massif =
        0.12F + 0.2F * core + massifs(warped, 10, 1.6F) * (0.8F + 0.3F * hills(site, 20, 4, 3));
    return 0.06F * inland + smooth_step(0, 0.25F, inland) * (0.22F + 0.78F * core) * massif;
}

/* How far a place is from a river that winds down the map, swinging `swing` to either side. */
static float from_river(Site site, float swing, float bends)
{
    const Bearing bearing = bearing_of(bent(site, bends, swing));
    return fabsf(bearing.across - 0.3F * pattern(site.seed, 30, bearing.along * 0.9F, 0));
}

static float canyon_country(Site site)
{
    const float distance = from_river(site, 0.2F, 1.7F);
    const float bed = 0.1F - 0.05F * bearing_of(site).along;
    const float side_canyons = smooth_step(0.4F, 0, massifs(site, 10, 1.2F)) * smooth_step(1.1F, 0, distance);
    const float plateau = 0.66F + 0.25F * min_float(distance, 1) + 0.12F * hills(site, 0, 1.8F, 4);
    return bed + smooth_step(-0.01F, 0.22F, distance) * plateau * (1 - 0.75F * side_canyons);
}

/* Hard beds of rock stand as cliffs, and soft ones wear back to benches. Higher ground stays higher, so the
 * land drains as it did. */
static float bedded(Site site, float height)
{
    (void)site;
    static const struct {
        float from, to, rise;
    } cliffs[] = {{0.15F, 0.21F, 0.13F}, {0.3F, 0.36F, 0.17F}, {0.47F, 0.53F, 0.24F}, {0.72F, 0.76F, 0.13F}};
    float sum = 0.35F * height;
    for (size_t i = 0; i < sizeof cliffs / sizeof *cliffs; i++)
        sum += cliffs[i].rise * smooth_step(cliffs[i].from, cliffs[i].to, height);
    return sum;
}

static float river_valley(Site site)
{
    const float downstream = bearing_of(site).along;
    const float plain = 0.1F + 0.07F * downstream;
    const float hillside = from_river(site, 0.07F, 1.5F) - plain + 0.1F * hills(site, 0, 3, 3);
    const float bed = 0.075F * (choice(site, 1, 0.6F, 0.95F) - downstream);
    const float banks = 0.3F * min_float(from_river(site, 0.13F, 3.5F), 0.25F);
    const float uplands =
        0.25F - 0.1F * downstream + 0.1F * hills(site, 10, 3, 3) + 0.5F * massifs(site, 20, 1.6F);
    return bed + banks + smooth_step(-0.05F, 0.35F, hillside) * uplands + 0.15F * max_float(hillside, 0);
}

static float from_summit(Site site)
{
    return length(site.east - choice(site, 1, -0.15F, 0.1F), site.south - choice(site, 2, -0.15F, 0.1F));
}

/* Steepest at the top, as heaps of ash are. */
static float cone(float distance, float radius)
{
    const float inward = max_float(1 - distance / radius, 0);
    return inward * inward * (0.55F + 0.45F * inward);
}

static float volcano(Site site)
{
    const Site warped = bent(site, 1.3F, 0.22F * smooth_step(0.05F, 0.6F, from_summit(site)));
    const float distance = from_summit(warped);
    const float inland = 0.9F - distance + 0.5F * distance * hills(warped, 0, 2, 4) - 0.4F * moat_at(site);
    if (inland <= 0)
        return sea_bed(site, -inland);
    float cones = cone(max_float(distance, 0.07F), 0.8F) * 1.1F;
    for (int i = 0; i < 3; i++) {
        const float east = choice(site, 10 + i, -0.6F, 0.6F), south = choice(site, 20 + i, -0.6F, 0.6F);
        const float size = choice(site, 30 + i, 0.4F, 1) * smooth_step(0.25F, 0.6F, length(east, south));
        cones += 0.5F * size * cone(length(warped.east - east, warped.south - south), 0.32F);
    }
    const float foothills = 0.1F + 0.08F * hills(site, 10, 3, 3);
    return 0.12F * inland + smooth_step(0, 0.2F, inland) * (cones + foothills);
}

/* Fresh ash mends the summit that the gullies have eaten. */
static float cratered(Site site, float height)
{
    const float rim = 0.075F, distance = from_summit(site);
    const float ash = 0.98F - 1.9F * max_float(distance - rim, 0);
    const float mended = lerp(height, ash, 0.65F * smooth_step(0.2F, rim, distance));
    return mended - 0.13F * smooth_step(rim, 0.3F * rim, distance);
}

float landform_scoop_lake(const Landform *landform, Site lake, Site site, float height)
{
    const float distance = length(site.east - lake.east, site.south - lake.south) / landform->lake_radius;
    if (distance > 2)
        return height;
    const float ragged = distance * (1 + clamp_float(0.75F * hills(site, 140, 9, 3), -0.45F, 0.8F));
    return height - min_float(LAKE_DEPTH, max_float(0.7F * height, 0)) * smooth_step(1, 0.3F, ragged);
}

const Landform *landform_of(NoiseStyle style)
{
    static const Landform landforms[STYLE_COUNT] = {
        /* shape, finish, metres, side, carving, gullying, grade, talus, roughness, lake radius, first side */
        [STYLE_ISLANDS] = {island, NULL, 1500, 16000, 0.8F, 0.75F, 1, 7, 1.7F, 0.095F, 40},
        [STYLE_ALPS] = {range, NULL, 3600, 32000, 0.8F, 0.85F, 1, 9, 2.2F, 0.14F, 40},
        [STYLE_CANYONS] = {canyon_country, bedded, 1400, 16000, 0.6F, 0.45F, 0.5F, 22, 1, 0, 80},
        [STYLE_VALLEY] = {river_valley, NULL, 900, 12800, 0.6F, 0.7F, 0.8F, 6, 1.3F, 0.13F, 40},
        [STYLE_VOLCANOES] = {volcano, cratered, 2800, 25600, 0.25F, 0.55F, 1.2F, 14, 1, 0, 40},
    };
    return &landforms[style];
}
