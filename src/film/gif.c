/* GIF, through cgif. A frame has only 256 colours, so each repaints just the pixels that have changed, and
 * spends all its colours on those. That also keeps the file small, and what stands still from flickering. */
#include "film/film.h"

#include "base/maths.h"
#include "base/memory.h"
#include "film/quantise.h"

#include <cgif.h>
#include <string.h>

enum {
    MAX_SAMPLES = 1 << 15,
    KEPT = MAX_TABLE_COLOURS, /* the transparent index */
};

/* What dithering carries to a pixel, in sixteenths of a level. */
typedef struct {
    int r, g, b;
} Carry;

typedef struct {
    CGIF *encoder;
    FILE *encoded;
    Rgba *painted;    /* what each pixel should have been when it was last painted */
    uint8_t *indices; /* of this frame */
    Carry *carries;   /* for two rows, with a spare pixel at each end */
    Rgb samples[MAX_SAMPLES];
    ColourTable table;
} Gif;

static int write_bytes(void *stream, const uint8_t *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

static bool open_gif(Film *film, Error *error)
{
    Gif *gif = film->state;
    const Size size = film->shape.size;
    gif->painted = try_allocate(film_pixel_count(film), sizeof *gif->painted, error);
    gif->indices = try_allocate(film_pixel_count(film), sizeof *gif->indices, error);
    gif->carries = allocate(2 * ((size_t)size.width + 2), sizeof *gif->carries);
    if (!gif->painted || !gif->indices)
        return false;
    gif->encoded = stream_open_temporary();
    if (gif->encoded)
        gif->encoder =
            cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                       .width = (uint16_t)size.width,
                                       .height = (uint16_t)size.height,
                                       .numLoops = CGIF_INFINITE_LOOP,
                                       .pWriteFn = write_bytes,
                                       .pContext = gif->encoded});
    return gif->encoder || fail_with_errno(error, "write in the temporary folder");
}

static void free_gif(Film *film)
{
    Gif *gif = film->state;
    if (gif->encoder)
        cgif_close(gif->encoder);
    if (gif->encoded)
        fclose(gif->encoded);
    free(gif->painted);
    free(gif->indices);
    free(gif->carries);
}

/* A level or two is not seen, but on a dark floor any more would leave trails behind a shadow. */
static bool looks_alike(Rgba a, Rgba b)
{
    const int unseen = a.g < 96 ? 1 : 2;
    return abs(a.r - b.r) <= unseen && abs(a.g - b.g) <= unseen && abs(a.b - b.b) <= unseen;
}

/* Sets each index to KEPT or 0, and fits the table to the pixels that are not kept. */
static void choose_colours(const Film *film, const Rgba *pixels)
{
    Gif *gif = film->state;
    const size_t count = film_pixel_count(film);
    size_t changed = 0;
    for (size_t i = 0; i < count; i++) {
        const bool kept = film->frame_count > 0 && looks_alike(pixels[i], gif->painted[i]);
        gif->indices[i] = kept ? KEPT : 0;
        changed += !kept;
    }
    const size_t stride = (changed / MAX_SAMPLES + 1) | 1; /* odd, so that it seldom keeps to columns */
    size_t sampled = 0;
    for (size_t i = 0, seen = 0; i < count; i++)
        if (gif->indices[i] != KEPT && seen++ % stride == 0)
            gif->samples[sampled++] = (Rgb){pixels[i].r, pixels[i].g, pixels[i].b};
    colour_table_fit(&gif->table, gif->samples, sampled > 0 ? sampled : 1);
}

static uint8_t with_carry(int level, int carry)
{
    return (uint8_t)clamp_int((16 * level + carry + 8) / 16, 0, 255);
}

static void carry_on(Carry *to, Carry error, int sixteenths)
{
    *to = (Carry){to->r + error.r * sixteenths, to->g + error.g * sixteenths, to->b + error.b * sixteenths};
}

/* Floyd and Steinberg's dithering, with a quarter of the error dropped: that is calmer, and packs better. */
static void paint_row(Gif *gif, const Rgba *pixels, size_t first, size_t width, Carry *here, Carry *below)
{
    for (size_t x = 0, i = first; x < width; x++, i++) {
        if (gif->indices[i] == KEPT)
            continue;
        const Rgb wanted = {with_carry(pixels[i].r, here[x].r), with_carry(pixels[i].g, here[x].g),
                            with_carry(pixels[i].b, here[x].b)};
        gif->indices[i] = (uint8_t)colour_table_find(&gif->table, wanted);
        gif->painted[i] = pixels[i];
        const Rgb got = gif->table.colours[gif->indices[i]];
        const Carry error = {wanted.r - got.r, wanted.g - got.g, wanted.b - got.b};
        carry_on(here + x + 1, error, 5);
        carry_on(below + x - 1, error, 2);
        carry_on(below + x, error, 4);
        carry_on(below + x + 1, error, 1);
    }
}

static bool add_frame(Film *film, const Rgba *pixels, Error *error)
{
    Gif *gif = film->state;
    choose_colours(film, pixels);
    const size_t width = (size_t)film->shape.size.width, padded = width + 2;
    memset(gif->carries, 0, padded * sizeof(Carry));
    for (size_t y = 0; y < (size_t)film->shape.size.height; y++) {
        Carry *here = gif->carries + y % 2 * padded, *below = gif->carries + (y + 1) % 2 * padded;
        memset(below, 0, padded * sizeof(Carry));
        paint_row(gif, pixels, y * width, width, here + 1, below + 1);
    }

    Rgb colours[KEPT + 1] = {{0}};
    memcpy(colours, gif->table.colours, sizeof gif->table.colours);
    const int hundredths =
        film_time(film, film->frame_count + 1, 100) - film_time(film, film->frame_count, 100);
    CGIF_FrameConfig frame = {
        .pLocalPalette = (uint8_t *)colours,
        .numLocalPaletteEntries = COUNT_OF(colours),
        .pImageData = gif->indices,
        .attrFlags =
            CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (film->frame_count > 0 ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
        .transIndex = KEPT,
        .delay = (uint16_t)hundredths,
    };
    return cgif_addframe(gif->encoder, &frame) == CGIF_OK || fail_with_errno(error, "encode the GIF");
}

static bool finish(Film *film, FILE *stream, Error *error)
{
    Gif *gif = film->state;
    const int result = cgif_close(gif->encoder);
    gif->encoder = NULL;
    return result == CGIF_OK ? film_copy_stream(gif->encoded, stream, error)
                             : fail_with_errno(error, "encode the GIF");
}

const FilmFormat gif_format = {
    .name = "GIF",
    .extension = ".gif",
    .max_side = 8192,
    .state_size = sizeof(Gif),
    .open = open_gif,
    .add = add_frame,
    .finish = finish,
    .free = free_gif,
};
