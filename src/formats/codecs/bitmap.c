/* BMP and TGA, through SDL2_image. It allocates whatever a header claims, so the header is checked first. */
#include "formats/map_format.h"

#include <SDL_image.h>
#include <string.h>

/* What a header says of the pixels that follow it. */
typedef struct {
    int64_t width, height, bits;
    bool run_length_coded;
} Claim;

typedef SDL_Surface *Loader(SDL_RWops *source);

static uint32_t little_endian(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | bytes[size];
    return number;
}

static bool check_claim(Reading *reading, Claim claim, Error *error)
{
    enum { LONGEST_RUN = 255 };
    if (!reading_check_size(reading, claim.width, claim.height, error))
        return false;
    const int64_t cells = claim.width * claim.height;
    const int64_t least_size = claim.run_length_coded ? cells / LONGEST_RUN : cells * claim.bits / 8;
    return reading->size >= least_size || fail_cut_off(error);
}

static bool put_surface(Reading *reading, SDL_Surface *surface, Error *error)
{
    SDL_Surface *row = SDL_CreateRGBSurfaceWithFormat(0, surface->w, 1, 32, SDL_PIXELFORMAT_RGBA32);
    if (!row)
        return fail(error, "%s", SDL_GetError());
    const RasterLayout layout = {.width = surface->w,
                                 .height = surface->h,
                                 .type = NUMBER_U8,
                                 .channels = 4,
                                 .colour = true,
                                 .alpha = true};
    bool ok = reading_begin(reading, layout, error);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    for (int y = 0; ok && y < surface->h; y++) {
        SDL_FillRect(row, NULL, 0); /* the blit skips a palette's transparent colour */
        ok = SDL_BlitSurface(surface, &(SDL_Rect){0, y, surface->w, 1}, row, NULL) == 0
                 ? progress_report(reading->progress, y, surface->h, error)
                 : fail(error, "%s", SDL_GetError());
        memcpy(reading_row(reading, y), row->pixels, (size_t)row->w * sizeof(Rgba));
    }
    SDL_FreeSurface(row);
    return ok;
}

static bool read_bitmap(Reading *reading, Claim (*parse)(const uint8_t *head), Loader *load, Error *error)
{
    enum { CLAIM_SIZE = 18 };
    uint8_t head[HEAD_SIZE] = {0};
    if (fread(head, 1, sizeof head, reading->stream) < CLAIM_SIZE)
        return fail_cut_off(error);
    if (!check_claim(reading, parse(head), error))
        return false;

    rewind(reading->stream);
    SDL_RWops *source = SDL_RWFromFP(reading->stream, SDL_FALSE);
    SDL_Surface *surface = source ? load(source) : NULL;
    bool ok = surface || fail(error, "cannot be read as %s: %s", reading->file->format->name, SDL_GetError());
    /* The TGA loader does not notice when its reads fail. */
    ok = ok && (feof(reading->stream) ? fail_cut_off(error) : put_surface(reading, surface, error));
    SDL_FreeSurface(surface);
    if (source)
        SDL_RWclose(source);
    return ok;
}

enum { BMP_OLDEST_HEADER = 12, BMP_NEWEST_HEADER = 124, BMP_RLE8 = 1, BMP_RLE4 = 2 };

static bool has_bmp_signature(const uint8_t head[HEAD_SIZE])
{
    const uint32_t header_size = little_endian(head + 14, 4);
    return memcmp(head, "BM", 2) == 0 && header_size >= BMP_OLDEST_HEADER && header_size <= BMP_NEWEST_HEADER;
}

static Claim parse_bmp(const uint8_t *head)
{
    if (little_endian(head + 14, 4) == BMP_OLDEST_HEADER)
        return (Claim){.width = little_endian(head + 18, 2),
                       .height = little_endian(head + 20, 2),
                       .bits = little_endian(head + 24, 2)};
    const uint32_t compression = little_endian(head + 30, 4);
    return (Claim){.width = (int32_t)little_endian(head + 18, 4),
                   .height = llabs((int32_t)little_endian(head + 22, 4)), /* negative: top row first */
                   .bits = little_endian(head + 28, 2),
                   .run_length_coded = compression == BMP_RLE8 || compression == BMP_RLE4};
}

static Claim parse_tga(const uint8_t *head)
{
    return (Claim){.width = little_endian(head + 12, 2),
                   .height = little_endian(head + 14, 2),
                   .bits = head[16],
                   .run_length_coded = head[2] & 8};
}

static bool read_bmp(Reading *reading, Error *error)
{
    return read_bitmap(reading, parse_bmp, IMG_LoadBMP_RW, error);
}

static bool read_tga(Reading *reading, Error *error)
{
    /* TGA has no signature, but its second and third bytes take few values. */
    uint8_t start[3];
    if (reading_bytes_at(reading, 0, start, sizeof start) && (start[1] > 1 || (start[2] & ~8) > 3))
        return fail(error, "is not a heightmap: it does not start as a tga file does");
    rewind(reading->stream);
    return read_bitmap(reading, parse_tga, IMG_LoadTGA_RW, error);
}

const MapFormat format_bmp = {
    .name = "bmp",
    .extensions = {".bmp"},
    .is_picture = true,
    .has_signature = has_bmp_signature,
    .read = read_bmp,
};

const MapFormat format_tga = {.name = "tga", .extensions = {".tga"}, .is_picture = true, .read = read_tga};
