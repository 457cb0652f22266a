/* A film that loops, encoded a frame at a time:
 *
 *     Film film;
 *     ok = film_open(&film, format, shape, error);
 *     for each frame: ok = ok && film_add(&film, pixels, error);
 *     ok = ok && film_write(&film, path, FILE_REPLACE, error);
 *     film_free(&film); */
#pragma once

#include "base/types.h"
#include "platform/file.h"

enum { FILM_FRAME_TICKS = 3 }; /* twenty frames a second, which a GIF's hundredths can time exactly */

typedef struct {
    Size size;
    int frame_ticks; /* for how long each frame shows */
    bool has_alpha;
} FilmShape;

typedef struct Film Film;

/* A new format is a file with one of these, and a row of film_formats. */
typedef struct {
    const char *name, *extension;
    int max_side;
    bool holds_alpha;
    const char *program; /* that must be installed to write it, or NULL */

    size_t state_size; /* the state starts zeroed */
    bool (*open)(Film *film, Error *error);
    bool (*add)(Film *film, const Rgba *pixels, Error *error);
    bool (*finish)(Film *film, FILE *stream, Error *error);
    void (*free)(Film *film); /* after any of those, whether or not it failed */
} FilmFormat;

extern const FilmFormat gif_format, mp4_format, webp_format;

enum { FILM_FORMAT_COUNT = 3 };
extern const FilmFormat *const film_formats[FILM_FORMAT_COUNT];

/* The endings, as a message lists them. */
#define FILM_EXTENSIONS ".gif, .mp4 or .webp"

/* By the name's ending; NULL if that is no film's. */
const FilmFormat *film_format_of(const char *path);

/* Whether this machine can write it. */
bool film_format_is_available(const FilmFormat *format);

/* Fails if film_open would refuse the shape or lacks a program. For asking before any slow work. */
bool film_check(const FilmFormat *format, FilmShape shape, Error *error);

struct Film {
    const FilmFormat *format;
    FilmShape shape;
    int frame_count; /* so far */
    void *state;     /* the format's */
};

/* It must be freed even on failure. Any thread may add to it, but the one that opened it must outlive it. */
bool film_open(Film *film, const FilmFormat *format, FilmShape shape, Error *error);
void film_free(Film *film);

/* `pixels` run row by row from the top. */
bool film_add(Film *film, const Rgba *pixels, Error *error);

/* Ends the film. The message names the file. */
bool film_write(Film *film, const char *path, FileOverwrite overwrite, Error *error);

/* For the formats. */

/* When that frame starts, counted in units of which a second has `per_second`. */
static inline int film_time(const Film *film, int frame, int per_second)
{
    return (int)((int64_t)frame * film->shape.frame_ticks * per_second / TICKS_PER_SECOND);
}

static inline size_t film_pixel_count(const Film *film)
{
    return (size_t)film->shape.size.width * (size_t)film->shape.size.height;
}

/* Copies all of a temporary file to the end of `to`. */
bool film_copy_stream(FILE *from, FILE *to, Error *error);
