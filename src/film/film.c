/* The table of film formats, and what they share. */
#include "film/film.h"

#include "base/memory.h"
#include "platform/process.h"

const FilmFormat *const film_formats[FILM_FORMAT_COUNT] = {&gif_format, &mp4_format, &webp_format};

const FilmFormat *film_format_of(const char *path)
{
    for (int i = 0; i < FILM_FORMAT_COUNT; i++)
        if (path_has_extension(path, film_formats[i]->extension))
            return film_formats[i];
    return NULL;
}

bool film_format_is_available(const FilmFormat *format)
{
    return !format->program || offline_program_exists(format->program);
}

bool film_check(const FilmFormat *format, FilmShape shape, Error *error)
{
    if (shape.size.width > format->max_side || shape.size.height > format->max_side)
        return fail_usage(error, "%s films have at most %d pixels a side; lower --size", format->name,
                          format->max_side);
    if (shape.has_alpha && !format->holds_alpha)
        return fail_usage(error, "%s films cannot be transparent; end the name with .webp, or drop --no-sky",
                          format->name);
    if (film_format_is_available(format))
        return true;
    return fail(error, "%s films are made by %s, which %s; a .gif or a .webp needs no other program",
                format->name, format->program,
                offline_programs_can_run() ? "is not installed" : "only the Linux version can run");
}

bool film_open(Film *film, const FilmFormat *format, FilmShape shape, Error *error)
{
    *film = (Film){format, shape, .state = allocate(1, format->state_size)};
    return film_check(format, shape, error) && format->open(film, error);
}

void film_free(Film *film)
{
    if (film->state)
        film->format->free(film);
    free(film->state);
    *film = (Film){0};
}

bool film_add(Film *film, const Rgba *pixels, Error *error)
{
    const bool added = film->format->add(film, pixels, error);
    film->frame_count += added;
    return added;
}

static bool finish(FILE *stream, const void *content, Error *error)
{
    Film *film = *(Film *const *)content;
    return film->format->finish(film, stream, error);
}

bool film_write(Film *film, const char *path, FileOverwrite overwrite, Error *error)
{
    return file_write(path, overwrite, finish, (const void *)&film, error) || fail_within(error, path);
}

bool film_copy_stream(FILE *from, FILE *to, Error *error)
{
    if (fflush(from) != 0 || !stream_seek(from, 0))
        return fail_with_errno(error, "write in the temporary folder");
    char bytes[1 << 14];
    while (!feof(from) && !ferror(from))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
    return !ferror(from) || fail_with_errno(error, "read in the temporary folder");
}
