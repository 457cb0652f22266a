/* `render --look photo`, which needs OpenGL only for effects. */
#include "cli/commands.h"

#include "app/offscreen.h"
#include "app/report.h"
#include "formats/sidecars.h"
#include "platform/host.h"
#include "studio/print.h"

static Size size_of(const Options *options)
{
    const Settings *settings = &options->settings;
    if (settings->size.width > 0 || settings->photo.motion == MOTION_NONE)
        return settings_size(settings);
    const int width = film_usual_side(film_format_of(options->output));
    return (Size){width, width * 9 / 16};
}

static bool check_output(const Options *options, Error *error)
{
    const FilmFormat *format = film_format_of(options->output);
    if (options->settings.photo.motion == MOTION_NONE)
        return offscreen_check_picture_name(options->output, error);
    if (!format)
        return fail_usage(error, "%s: end a film's name with " FILM_EXTENSIONS, options->output);
    return film_check(format, (FilmShape){size_of(options), .has_alpha = options->settings.no_sky}, error) ||
           fail_within(error, options->output);
}

static bool open_map(Session *session, Error *error)
{
    const Settings *settings = session->settings;
    ProgressBar bar;
    Document *map =
        document_open(settings->maps[0], &settings->map, progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    if (!map)
        return false;
    session_start(session, map);
    if (settings->photo.scale_bar == SWITCH_ON && !view_has_scale(&session->game.view))
        return fail(error, "%s: a scale bar needs the size of a cell; give --cell-size", settings->maps[0]);
    return session_lay_drape(session, &map->file, error);
}

static bool print_to_end(const Session *session, const Options *options, Error *error)
{
    const PrintOrder order = {.view = &session->game.view,
                              .choices = options->settings.photo,
                              .size = size_of(options),
                              .frames = options->frames,
                              .transparent = options->settings.no_sky,
                              .effects = &session->game.effects,
                              .library = &session->library,
                              .path = options->output,
                              .overwrite = FILE_REPLACE};
    Print *print = print_start(&order, error);
    if (!print)
        return false;
    ProgressBar bar;
    Progress *progress =
        progress_bar_start(&bar, order.choices.motion == MOTION_NONE ? "Drawing" : "Filming");
    for (; !print_poll(print); host_wait(0.001, false))
        progress_report(progress, print_fraction(print), 1, error);
    progress_bar_stop(&bar);
    return print_finish(print, error);
}

bool run_photo(const Options *options, Error *error)
{
    if (!check_output(options, error))
        return false;
    const Inputs *inputs = options->settings.map.inputs;
    Offscreen offscreen = {.session = session_create(&options->settings, error)};
    Session *session = offscreen.session;
    const bool ok =
        session && open_map(session, error) && inputs_check_output(inputs, options->output, error) &&
        (!effect_stack_active(&session->game.effects, 0) || offscreen_start_drawing(&offscreen, error)) &&
        print_to_end(session, options, error) &&
        stale_sidecars_remove(&(NewRaster){options->output, .inputs = inputs}, error);
    offscreen_close(&offscreen);
    return ok;
}
