/* A print goes round its steps once for each frame. Setting type and running effects need the main thread, so
 * the task ends before those steps, and starts again after them. */
#include "studio/print.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/jobs.h"
#include "studio/caption.h"
#include "studio/filter.h"

typedef enum { STEP_LIGHT, STEP_LETTER, STEP_DRAW, STEP_FILTER, STEP_STORE, STEP_DONE, STEP_FAILED } Step;

enum { BAND_PIXELS = 4 << 20 };
static const float LIGHTING_SHARE = 0.3F; /* of a still's time */

struct Print {
    PrintOrder order;
    View view;
    char path[PATH_SIZE];
    int frame_count;
    Filter *filter; /* NULL if no effect is on */
    Film film;      /* its format is NULL for a still */

    Task task;
    _Atomic Step step;
    atomic_int frame;
    Error error;

    Photo *photo;
    Caption caption;
    Picture band;        /* all the rows, unless this is a still with no effects */
    atomic_int band_top; /* the picture's row that it starts with */
};

static bool draw_band(Print *print, int top, Error *error)
{
    print->band_top = top;
    const Band band = {print->band.pixels, top, min_int(print->band.height, print->order.size.height - top)};
    if (!photo_draw(print->photo, top, band.rows, band.pixels, &print->task.progress, error))
        return false;
    const PhotoLegend legend = photo_legend(print->photo);
    caption_draw(&print->caption, &legend, band);
    return true;
}

static const Rgba *next_row(void *source, int y, Error *error)
{
    Print *print = source;
    const int row = y % print->band.height;
    if (!progress_report(&print->task.progress, row, print->band.height, error) ||
        (row == 0 && y > 0 && !draw_band(print, y, error)))
        return NULL;
    return picture_row(&print->band, row, error);
}

/* The steps. Each returns the next. */

static Step light(Print *print)
{
    const PrintOrder *order = &print->order;
    Shot shot = choices_shot(&order->choices, &print->view, order->size,
                             (float)print->frame / (float)print->frame_count);
    shot.transparent = order->transparent;
    if (!print->photo)
        print->photo = photo_create(&print->view);
    if (!photo_prepare(print->photo, &shot, &print->task.progress, &print->error))
        return STEP_FAILED;
    return print->frame == 0 ? STEP_LETTER : STEP_DRAW;
}

static Step letter(Print *print)
{
    const PhotoChoices *choices = &print->order.choices;
    const double scale =
        choices_show_scale(choices, &print->view) ? photo_legend(print->photo).metres_per_pixel : 0;
    if (!*choices->title && scale == 0)
        return STEP_DRAW;
    Typesetter setter = {0};
    if (!typesetter_init(&setter, &print->error))
        return STEP_FAILED;
    caption_set(&print->caption, &setter, print->order.size, choices->title, scale);
    typesetter_free(&setter);
    return STEP_DRAW;
}

static Step draw(Print *print)
{
    if (!draw_band(print, 0, &print->error))
        return STEP_FAILED;
    return print->filter ? STEP_FILTER : STEP_STORE;
}

static Step filter(Print *print)
{
    if (!filter_apply(print->filter, &print->band, print->order.transparent, &print->error))
        return STEP_FAILED;
    for (int tick = 0; tick < (print->film.format ? FILM_FRAME_TICKS : 1); tick++)
        effect_stack_tick(&print->filter->stack);
    /* A still keeps only the last of its frames. */
    return !print->film.format && ++print->frame < print->frame_count ? STEP_DRAW : STEP_STORE;
}

static Step store(Print *print)
{
    const PrintOrder *order = &print->order;
    Error *error = &print->error;
    if (!print->film.format)
        return (order->transparent ? picture_write_png_with_alpha
                                   : picture_write_png)(print->path, order->overwrite, order->size.width,
                                                        order->size.height, next_row, print, error)
                   ? STEP_DONE
                   : STEP_FAILED;
    if (!film_add(&print->film, print->band.pixels, error))
        return STEP_FAILED;
    if (++print->frame < print->frame_count)
        return STEP_LIGHT;
    return film_write(&print->film, print->path, order->overwrite, error) ? STEP_DONE : STEP_FAILED;
}

static const struct {
    Step (*run)(Print *print);
    bool in_background;
} steps[STEP_FAILED + 1] = {
    [STEP_LIGHT] = {light, true},    [STEP_LETTER] = {letter, false}, [STEP_DRAW] = {draw, true},
    [STEP_FILTER] = {filter, false}, [STEP_STORE] = {store, true},
};

static bool step_in_background(void *data, Progress *progress)
{
    Print *print = data;
    print->step = steps[print->step].run(print);
    progress->thousandths = 0;
    return steps[print->step].in_background;
}

bool print_poll(Print *print)
{
    if (task_is_running(&print->task) && !task_poll(&print->task))
        return false;
    if (steps[print->step].run && !steps[print->step].in_background)
        print->step = steps[print->step].run(print);
    if (!steps[print->step].run)
        return true;
    task_start(&print->task, step_in_background, print);
    return false;
}

float print_fraction(const Print *print)
{
    if (print->frame_count > 1)
        return (float)print->frame / (float)print->frame_count;
    const float part = (float)print->task.progress.thousandths / 1000;
    if (print->step == STEP_LIGHT)
        return LIGHTING_SHARE * part;
    return lerp(LIGHTING_SHARE, 1, (float)print->band_top / (float)print->order.size.height);
}

const char *print_path(const Print *print)
{
    return print->path;
}

static bool set_up_filter(Print *print, Error *error)
{
    print->filter = allocate(1, sizeof *print->filter);
    print->filter->library = print->order.library;
    EffectStack *stack = &print->filter->stack;
    *stack = *print->order.effects;
    effect_stack_finish_fades(stack);
    if (effect_stack_active(stack, 0))
        return filter_check(stack, print->order.size, error);
    free(print->filter);
    print->filter = NULL;
    return true;
}

static bool set_up(Print *print, Error *error)
{
    const PrintOrder *order = &print->order;
    const Size size = order->size;
    const bool is_film = order->choices.motion != MOTION_NONE;
    if (!set_up_filter(print, error))
        return false;
    const FilmShape shape = {size, FILM_FRAME_TICKS, order->transparent};
    if (is_film && !film_open(&print->film, film_format_of(print->path), shape, error))
        return false;
    print->frame_count = order->frames > 0 && (is_film || print->filter) ? order->frames
                         : is_film                                       ? FILM_FRAMES
                                                                         : 1;

    const int band_rows = max_int(PHOTO_BAND_ROWS, BAND_PIXELS / size.width);
    const int rows = is_film || print->filter ? size.height : min_int(band_rows, size.height);
    print->band =
        (Picture){size.width, rows, try_allocate((size_t)size.width * (size_t)rows, sizeof(Rgba), error)};
    return print->band.pixels;
}

Print *print_start(const PrintOrder *order, Error *error)
{
    Print *print = allocate(1, sizeof *print);
    print->order = *order;
    print->view = *order->view;
    snprintf(print->path, sizeof print->path, "%s", order->path);
    if (set_up(print, &print->error))
        return print;
    print->step = STEP_FAILED;
    print_finish(print, error);
    return NULL;
}

bool print_finish(Print *print, Error *error)
{
    task_cancel(&print->task);
    const bool is_written = print->step == STEP_DONE;
    if (print->step == STEP_FAILED)
        *error = print->error;
    else if (!is_written)
        error_set(error, "cancelled");
    if (print->filter)
        filter_free(print->filter);
    free(print->filter);
    film_free(&print->film);
    photo_destroy(print->photo);
    caption_free(&print->caption);
    picture_free(&print->band);
    free(print);
    return is_written;
}
