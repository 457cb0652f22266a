/* BMP and TGA, through SDL2_image. It allocates whatever a header claims, so the header is checked first. */
#include "formats/map_format.h"

#include <SDL_image.h>
#include <string.h>

typedef struct {
    int64_t width, height, bits;
    bool run_length_coded;
} BitmapHeader;

typedef SDL_Surface *Loader(SDL_RWops *source);

static uint32_t little_endian(const uint8_t *bytes, size_t size)
{
    return (uint32_t)load_unsigned(bytes, size, false);
}

static bool check_header(MapReader *reader, BitmapHeader header, Error *error)
{
    enum { LONGEST_RUN = 255 };
    if (!reader_check_size(reader, header.width, header.height, error))
        return false;
    const int64_t cells = header.width * header.height;
    const int64_t min_size = header.run_length_coded ? cells / LONGEST_RUN : cells * header.bits / 8;
    return reader->size >= min_size || fail_cut_off(error);
}

static bool put_surface(MapReader *reader, SDL_Surface *surface, Error *error)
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
    bool ok = reader_begin(reader, layout, error);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    for (int y = 0; ok && y < surface->h; y++) {
        SDL_FillRect(row, NULL, 0); /* the blit skips a palette's transparent colour */
        ok = SDL_BlitSurface(surface, &(SDL_Rect){0, y, surface->w, 1}, row, NULL) == 0
                 ? progress_report(reader->progress, y, surface->h, error)
                 : fail(error, "%s", SDL_GetError());
        memcpy(reader_row(reader, y), row->pixels, (size_t)row->w * sizeof(Rgba));
    }
    SDL_FreeSurface(row);
    return ok;
}

static bool read_bitmap(MapReader *reader, BitmapHeader (*parse)(const uint8_t *head), Loader *load,
                        Error *error)
{
    enum { MIN_HEADER_SIZE = 18 };
    uint8_t head[HEAD_SIZE] = {0};
    if (fread(head, 1, sizeof head, reader->stream) < MIN_HEADER_SIZE)
        return fail_cut_off(error);
    if (!check_header(reader, parse(head), error))
        return false;

    rewind(reader->stream);
    SDL_RWops *source = SDL_RWFromFP(reader->stream, SDL_FALSE);
    SDL_Surface *surface = source ? load(source) : NULL;
    bool ok = surface || fail(error, "cannot be read as %s: %s", reader->file->format->name, SDL_GetError());
    /* The TGA loader does not notice when its reads fail. */
    ok = ok && (feof(reader->stream) ? fail_cut_off(error) : put_surface(reader, surface, error));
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

static BitmapHeader parse_bmp(const uint8_t *head)
{
    if (little_endian(head + 14, 4) == BMP_OLDEST_HEADER)
        return (BitmapHeader){.width = little_endian(head + 18, 2),
                              .height = little_endian(head + 20, 2),
                              .bits = little_endian(head + 24, 2)};
    const uint32_t compression = little_endian(head + 30, 4);
    return (BitmapHeader){.width = (int32_t)little_endian(head + 18, 4),
                          .height = llabs((int32_t)little_endian(head + 22, 4)), /* negative: top row first */
                          .bits = little_endian(head + 28, 2),
                          .run_length_coded = compression == BMP_RLE8 || compression == BMP_RLE4};
}

static BitmapHeader parse_tga(const uint8_t *head)
{
    return (BitmapHeader){.width = little_endian(head + 12, 2),
                          .height = little_endian(head + 14, 2),
                          .bits = head[16],
                          .run_length_coded = head[2] & 8};
}

static bool read_bmp(MapReader *reader, Error *error)
{
    return read_bitmap(reader, parse_bmp, IMG_LoadBMP_RW, error);
}

static bool read_tga(MapReader *reader, Error *error)
{
    /* TGA has no signature, but its second and third bytes take few values. */
    uint8_t start[3];
    if (reader_bytes_at(reader, 0, start, sizeof start) && (start[1] > 1 || (start[2] & ~8) > 3))
        return fail(error, "is not a heightmap: it does not start as a tga file does");
    rewind(reader->stream);
    return read_bitmap(reader, parse_tga, IMG_LoadTGA_RW, error);
}

const MapFormat format_bmp = {
    .name = "bmp",
    .extensions = {{.name = ".bmp"}},
    .is_picture = true,
    .has_signature = has_bmp_signature,
    .read = read_bmp,
};

const MapFormat format_tga = {
    .name = "tga",
    .extensions = {{.name = ".tga"}},
    .is_picture = true,
    .read = read_tga,
};
