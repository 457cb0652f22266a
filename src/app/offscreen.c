/* Opens a hidden context, and draws pictures of any size in it. */
#include "app/offscreen.h"

#include "app/report.h"
#include "base/maths.h"
#include "base/memory.h"
#include "document/document.h"
#include "formats/picture.h"
#include "formats/sidecars.h"
#include "game/hud.h"
#include "gl/gl.h"
#include "headwaters/service.h"

#include <string.h>

/* A picture of more pixels than this is drawn in parts, if its effects allow, to bound the memory. */
enum { WHOLE_PICTURE_PIXELS = 16 << 20, PART_WIDTH = 8192, PART_HEIGHT = 512 };

bool offscreen_start_drawing(Offscreen *offscreen, Error *error)
{
    if (!context_open_hidden(&offscreen->context, error))
        return false;
    offscreen->renderer = allocate(1, sizeof *offscreen->renderer);
    offscreen->renderer->effects.separate_passes = offscreen->session->settings->separate_passes;
    return true;
}

bool offscreen_open(Offscreen *offscreen, const Settings *settings, Error *error)
{
    offscreen->session = session_create(settings, error);
    if (!offscreen->session || !context_start_video(false, error))
        return false;

    Loader loader = {0};
    loader_start(&loader, settings->map_count > 0 ? settings->maps[0] : LEVEL_BACKDROP, &settings->map);
    if (!offscreen_start_drawing(offscreen, error)) {
        loader_cancel(&loader);
        return false;
    }
    progress_bar_await(&loader.task, "Reading");
    Document *map = loader_finish(&loader, error);
    if (map)
        session_start(offscreen->session, map);
    return map && session_lay_drape(offscreen->session, &map->file, error) &&
           boards_start(offscreen->session, error);
}

void offscreen_close(Offscreen *offscreen)
{
    session_destroy(offscreen->session);
    if (offscreen->renderer) {
        renderer_free(offscreen->renderer);
        free(offscreen->renderer);
        target_free(&offscreen->target);
        context_close(&offscreen->context);
    }
    *offscreen = (Offscreen){0};
}

Frame offscreen_frame(const Offscreen *offscreen, Size size)
{
    const Session *session = offscreen->session;
    Frame frame = game_frame(&session->game, &session->library, size);
    frame.no_sky = session->settings->no_sky;
    return frame;
}

/* A picture that is being written. It is drawn a part at a time, and read back a band of rows at a time. */
typedef struct {
    Offscreen *offscreen;
    Frame frame;
    Size part;
    int band_height; /* a part's, unless the part is the whole picture */
    Rgba *band;
    Rgba *pixels; /* one part's share of the band; `band` itself where a part is as wide as the picture */
    Progress *progress;
} BandedPicture;

static bool fill_band(BandedPicture *picture, int top, Error *error)
{
    const Target *target = &picture->offscreen->target;
    const size_t width = (size_t)picture->frame.size.width, part_width = (size_t)picture->part.width;
    const int row = top % picture->part.height,
              rows = min_int(picture->band_height, picture->part.height - row);
    for (size_t left = 0; left < width; left += part_width) {
        if (row == 0 &&
            !renderer_draw_part(picture->offscreen->renderer, &picture->frame, target, (int)left, top, error))
            return false;
        target_read_rows(target, row, rows, picture->pixels);
        const size_t used = width - left < part_width ? width - left : part_width;
        for (size_t y = 0; picture->pixels != picture->band && y < (size_t)rows; y++)
            memcpy(picture->band + y * width + left, picture->pixels + y * part_width, used * sizeof(Rgba));
    }
    return true;
}

/* Edges that were blended over nothing come out multiplied by their alpha. */
static void unpremultiply(Rgba *pixels, int count)
{
    for (Rgba *pixel = pixels; pixel < pixels + count; pixel++)
        if (pixel->a > 0 && pixel->a < 255)
            *pixel = (Rgba){(uint8_t)min_int(pixel->r * 255 / pixel->a, 255),
                            (uint8_t)min_int(pixel->g * 255 / pixel->a, 255),
                            (uint8_t)min_int(pixel->b * 255 / pixel->a, 255), pixel->a};
}

static const Rgba *next_row(void *source, int y, Error *error)
{
    BandedPicture *picture = source;
    const int row = y % picture->band_height;
    if (row == 0 && y > 0 && !fill_band(picture, y, error))
        return NULL;
    progress_report(picture->progress, y, picture->frame.size.height, error);
    Rgba *pixels = picture->band + (ptrdiff_t)row * picture->frame.size.width;
    if (picture->frame.no_sky)
        unpremultiply(pixels, picture->frame.size.width);
    return pixels;
}

static bool choose_part(BandedPicture *picture, Error *error)
{
    const Size size = picture->frame.size;
    const EffectStack *stack = picture->frame.effects;
    const bool needs_whole = effect_stack_active(stack, effect_fusion_end(stack, 0));
    const int limit = texture_max_side();
    const bool fits = size.width <= limit && size.height <= limit;
    if (needs_whole && !fits)
        return fail(error,
                    "an effect needs the whole picture at once, and this driver's limit is %d pixels a side; "
                    "lower --size, or keep to colour effects",
                    limit);
    const bool whole = needs_whole || (fits && (int64_t)size.width * size.height <= WHOLE_PICTURE_PIXELS);
    picture->part =
        whole ? size
              : (Size){min_int(size.width, min_int(limit, PART_WIDTH)), min_int(size.height, PART_HEIGHT)};
    picture->band_height = min_int(size.height, PART_HEIGHT);
    return target_ensure(&picture->offscreen->target, picture->part.width, picture->part.height, GL_RGBA8,
                         error);
}

/* For effects that keep state from frame to frame. */
static bool draw_earlier_frames(BandedPicture *picture, int frames, Error *error)
{
    for (int frame = 1; frame < frames; frame++) {
        if (!renderer_draw_part(picture->offscreen->renderer, &picture->frame, &picture->offscreen->target, 0,
                                0, error))
            return false;
        effect_stack_tick(&picture->offscreen->session->game.effects);
    }
    return true;
}

bool offscreen_write_picture(Offscreen *offscreen, Size size, int frames, const char *path, Error *error)
{
    BandedPicture picture = {.offscreen = offscreen, .frame = offscreen_frame(offscreen, size)};
    picture.frame.level = (float)projection_poster_level(&offscreen->session->game.view.camera, size);
    const Inputs *inputs = offscreen->session->settings->map.inputs;
    if (!inputs_check_output(inputs, path, error) || !choose_part(&picture, error))
        return false;

    const size_t rows = (size_t)picture.band_height;
    picture.pixels = picture.band = try_allocate((size_t)size.width * rows, sizeof(Rgba), error);
    if (picture.band && picture.part.width < size.width)
        picture.pixels = try_allocate((size_t)picture.part.width * rows, sizeof(Rgba), error);
    ProgressBar bar;
    picture.progress = progress_bar_start(&bar, "Drawing");
    const bool ok = picture.pixels && draw_earlier_frames(&picture, frames, error) &&
                    fill_band(&picture, 0, error) &&
                    (picture.frame.no_sky ? picture_write_png_with_alpha : picture_write_png)(
                        path, FILE_REPLACE, size.width, size.height, next_row, &picture, error);
    progress_bar_stop(&bar);
    if (picture.pixels != picture.band)
        free(picture.pixels);
    free(picture.band);
    return ok && stale_sidecars_remove(&(NewRaster){path, .inputs = inputs}, error);
}

bool offscreen_check_picture_name(const char *path, Error *error)
{
    return !*path_extension(path) || path_has_extension(path, ".png") ||
           fail_usage(error, "%s: pictures are written as PNG; end the name with .png", path);
}
