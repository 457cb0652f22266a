/* MP4, by feeding raw frames to ffmpeg. */
#include "film/film.h"

#include "platform/process.h"

/* What phones and browsers play: even sides, and 4:2:0 in the colours of HDTV. */
#define PLAYABLE "scale=2*ceil(iw/2):2*ceil(ih/2):out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p"

/* It is told to print nothing else. */
static bool is_error(const char *line)
{
    return *line;
}

static bool open_mp4(Film *film, Error *error)
{
    char size[32], rate[32];
    snprintf(size, sizeof size, "%dx%d", film->shape.size.width, film->shape.size.height);
    snprintf(rate, sizeof rate, "%d/%d", TICKS_PER_SECOND, film->shape.frame_ticks);
    // clang-format off
    const char *const arguments[] = {
        film->format->program, "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", size, "-framerate", rate, "-i", "pipe:0",
        "-vf", PLAYABLE, "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-crf", "18", "-movflags", "+faststart", "-f", "mp4", OFFLINE_PROGRAM_OUTPUT, NULL};
    // clang-format on
    return offline_program_start(film->state, arguments, is_error, error);
}

static bool add_frame(Film *film, const Rgba *pixels, Error *error)
{
    return offline_program_feed(film->state, pixels, film_pixel_count(film) * sizeof *pixels, error) ||
           fail_within(error, film->format->program);
}

static bool finish(Film *film, FILE *stream, Error *error)
{
    OfflineProgram *program = film->state;
    if (!offline_program_finish(program, NULL, error))
        return fail_within(error, film->format->program);
    return film_copy_stream(program->output, stream, error);
}

static void free_mp4(Film *film)
{
    offline_program_free(film->state);
}

const FilmFormat mp4_format = {
    .name = "MP4",
    .extension = ".mp4",
    .max_side = 8192,
    .program = "ffmpeg",
    .state_size = sizeof(OfflineProgram),
    .open = open_mp4,
    .add = add_frame,
    .finish = finish,
    .free = free_mp4,
};
