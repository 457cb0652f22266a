/* Cuts the samples into clusters, always halving the one that fits worst across its widest channel. */
#include "film/quantise.h"

#include <limits.h>
#include <string.h>

enum { CHANNELS = 3 };

/* How much the eye minds an error in each. */
static const int WEIGHTS[CHANNELS] = {3, 4, 2};

typedef struct {
    Rgb *samples;
    size_t count;
    double mean[CHANNELS];
    int widest;
    double error; /* squared and summed, in the widest channel */
} Cluster;

static int channel_of(Rgb colour, int channel)
{
    return (const int[CHANNELS]){colour.r, colour.g, colour.b}[channel];
}

static Cluster cluster_of(Rgb *samples, size_t count)
{
    Cluster cluster = {samples, count, .error = 0};
    for (int channel = 0; channel < CHANNELS; channel++) {
        int64_t sum = 0, squares = 0;
        for (size_t i = 0; i < count; i++) {
            const int64_t value = channel_of(samples[i], channel);
            sum += value;
            squares += value * value;
        }
        cluster.mean[channel] = (double)sum / (double)count;
        const double error = WEIGHTS[channel] * ((double)squares - (double)sum * cluster.mean[channel]);
        if (error > cluster.error) {
            cluster.error = error;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Keeps the samples that lie below the mean, and returns a cluster of the others. */
static Cluster split(Cluster *cluster)
{
    Rgb *samples = cluster->samples;
    size_t below = 0;
    for (size_t i = 0; i < cluster->count; i++) {
        const Rgb sample = samples[i];
        if (channel_of(sample, cluster->widest) < cluster->mean[cluster->widest]) {
            samples[i] = samples[below];
            samples[below++] = sample;
        }
    }
    const Cluster above = cluster_of(samples + below, cluster->count - below);
    *cluster = cluster_of(samples, below);
    return above;
}

void colour_table_fit(ColourTable *table, Rgb *samples, size_t count)
{
    Cluster clusters[MAX_TABLE_COLOURS] = {cluster_of(samples, count)};
    for (table->count = 1; table->count < MAX_TABLE_COLOURS; table->count++) {
        Cluster *worst = clusters;
        for (Cluster *cluster = clusters; cluster < clusters + table->count; cluster++)
            worst = cluster->error > worst->error ? cluster : worst;
        if (worst->error == 0)
            break;
        clusters[table->count] = split(worst);
    }
    for (int i = 0; i < table->count; i++) {
        const double *mean = clusters[i].mean;
        table->colours[i] =
            (Rgb){(uint8_t)(mean[0] + 0.5), (uint8_t)(mean[1] + 0.5), (uint8_t)(mean[2] + 0.5)};
    }
    memset(table->nearest, 0, sizeof table->nearest);
}

static int search(const ColourTable *table, Rgb colour)
{
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < table->count; i++) {
        const Rgb other = table->colours[i];
        const int r = other.r - colour.r, g = other.g - colour.g, b = other.b - colour.b;
        const int distance = WEIGHTS[0] * r * r + WEIGHTS[1] * g * g + WEIGHTS[2] * b * b;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int colour_table_find(ColourTable *table, Rgb colour)
{
    enum { BITS = TABLE_CACHE_BITS, DROPPED = 8 - BITS };
    uint8_t *known = &table->nearest[(colour.r >> DROPPED << 2 * BITS) | (colour.g >> DROPPED << BITS) |
                                     colour.b >> DROPPED];
    if (*known == 0)
        *known = (uint8_t)(search(table, colour) + 1);
    return *known - 1;
}
