#include "app/stage.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/picture.h"
#include "gl/texture.h"

/* A picture of more pixels than this is drawn in parts, if its effects allow, to bound the memory. */
enum { WHOLE_PICTURE_PIXELS = 16 << 20, PART_WIDTH = 8192, PART_HEIGHT = 512 };

bool stage_start_drawing(Stage *stage, Error *error)
{
    if (!context_open_hidden(&stage->context, error))
        return false;
    stage->renderer = allocate(1, sizeof *stage->renderer);
    stage->renderer->effects.separate_passes = stage->session->options->separate_passes;
    return true;
}

bool stage_open(Stage *stage, const Options *options, const char *spec, Error *error)
{
    stage->session = session_create(options, error);
    if (!stage->session ||
        (options->output && !session_check_output(stage->session, options->output, error)) ||
        !context_start_video(false, error))
        return false;

    Loader loader = {0};
    loader_start(&loader, spec, options);
    if (!stage_start_drawing(stage, error)) {
        loader_cancel(&loader);
        return false;
    }
    LoadedMap *map = loader_finish(&loader, error);
    if (map)
        session_start(stage->session, map);
    return map != NULL;
}

void stage_close(Stage *stage)
{
    session_destroy(stage->session);
    if (stage->renderer) {
        renderer_free(stage->renderer);
        free(stage->renderer);
        target_free(&stage->target);
        context_close(&stage->context);
    }
    *stage = (Stage){0};
}

Frame stage_frame(const Stage *stage, Size size)
{
    const Game *game = &stage->session->game;
    return (Frame){game, &stage->session->library, size, (float)projection_level(&game->camera, size), NULL};
}

/* A picture on its way out, a band of parts at a time. */
typedef struct {
    Stage *stage;
    Frame frame;
    Size part;
    Rgba *band, *pixels; /* a band's rows, and one part's; the same where a part is as wide as the picture */
} Print;

static bool draw_band(Print *print, int top, Error *error)
{
    const size_t width = (size_t)print->frame.size.width, part_width = (size_t)print->part.width;
    for (size_t left = 0; left < width; left += part_width) {
        if (!renderer_draw_part(print->stage->renderer, &print->frame, &print->stage->target, (int)left, top,
                                error))
            return false;
        target_read(&print->stage->target, print->pixels);
        const size_t used = width - left < part_width ? width - left : part_width;
        for (size_t y = 0; print->pixels != print->band && y < (size_t)print->part.height; y++)
            memcpy(print->band + y * width + left, print->pixels + y * part_width, used * sizeof(Rgba));
    }
    return true;
}

static const Rgba *next_row(void *source, int y, Error *error)
{
    Print *print = source;
    const int row = y % print->part.height;
    if (row == 0 && y > 0 && !draw_band(print, y, error))
        return NULL;
    return print->band + (ptrdiff_t)row * print->frame.size.width;
}

static bool choose_part(Print *print, Error *error)
{
    const Size size = print->frame.size;
    const EffectStack *stack = &print->frame.game->effects;
    const bool needs_whole = effect_stack_active(stack, effect_fusion_end(stack, 0));
    const int limit = texture_max_side();
    const bool fits = size.width <= limit && size.height <= limit;
    if (needs_whole && !fits)
        return fail(error,
                    "an effect needs the whole picture at once, and this driver's limit is %d pixels a side; "
                    "lower --size, or keep to colour effects",
                    limit);
    const bool whole = needs_whole || (fits && (int64_t)size.width * size.height <= WHOLE_PICTURE_PIXELS);
    print->part =
        whole ? size
              : (Size){min_int(size.width, min_int(limit, PART_WIDTH)), min_int(size.height, PART_HEIGHT)};
    return target_ensure(&print->stage->target, print->part.width, print->part.height, GL_RGBA8, error);
}

static bool run_up(Print *print, int frames, Error *error)
{
    for (int frame = 1; frame < frames; frame++) {
        if (!renderer_draw_part(print->stage->renderer, &print->frame, &print->stage->target, 0, 0, error))
            return false;
        effect_stack_tick(&print->stage->session->game.effects);
    }
    return true;
}

bool stage_write_picture(Stage *stage, Size size, int frames, const char *path, Error *error)
{
    Print print = {.stage = stage, .frame = stage_frame(stage, size)};
    if (!choose_part(&print, error))
        return false;

    const size_t rows = (size_t)print.part.height;
    print.pixels = print.band = try_allocate((size_t)size.width * rows, sizeof(Rgba), error);
    if (print.band && print.part.width < size.width)
        print.pixels = try_allocate((size_t)print.part.width * rows, sizeof(Rgba), error);
    const bool ok = print.pixels && run_up(&print, frames, error) && draw_band(&print, 0, error) &&
                    picture_write_png(path, FILE_REPLACE, size.width, size.height, next_row, &print, error);
    if (print.pixels != print.band)
        free(print.pixels);
    free(print.band);
    return ok;
}

bool stage_check_picture_name(const char *path, Error *error)
{
    const char *extension = path_extension(path);
    return !*extension || SDL_strcasecmp(extension, ".png") == 0 ||
           fail_usage(error, "%s: pictures are written as PNG; end the name with .png", path);
}
