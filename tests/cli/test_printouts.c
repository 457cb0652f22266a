/* Runs the commands in printouts/, and holds them to what is written there. UPDATE_PAGES=1 renews that.
 *
 *     # a comment
 *     $ a shell command       is followed by its output, its errors after "! ", and any exit status but 0
 *     ? FILE                  is followed by a sketch of that map, picture or film
 *
 * A sketch has the mean level of each block of a coarse grid, north row first, and the mean step between
 * neighbours. So it moves if anything in the file does, but not with the file's compression. */
#include "base/maths.h"
#include "film/decoded.h"
#include "support/lands.h"
#include "support/pictures.h"
#include "support/test.h"
#include "terrain/survey.h"

#include <ctype.h>

enum { SKETCH_COLUMNS = 4, SKETCH_ROWS = 3 };

/* Room for another machine's rounding: in levels for a sketch, and as a share of any other number. */
static const double SKETCH_SLACK = 0.35, NUMBER_SLACK = 1e-5;

static void sketch_block(Text *text, const Picture *picture, CellRect block, bool is_gray, bool has_alpha)
{
    double sums[4] = {0};
    for (int y = block.y0; y < block.y1; y++) {
        for (int x = block.x0; x < block.x1; x++) {
            const Rgba pixel = picture_at(picture, x, y);
            const int channels[] = {pixel.r, pixel.g, pixel.b, pixel.a};
            for (int i = 0; i < COUNT_OF(channels); i++)
                sums[i] += channels[i];
        }
    }
    const int count = max_int((block.x1 - block.x0) * (block.y1 - block.y0), 1);
    text_append(text, "  %5.1f", sums[0] / count);
    if (!is_gray)
        text_append(text, " %5.1f %5.1f", sums[1] / count, sums[2] / count);
    if (has_alpha)
        text_append(text, " a%5.1f", sums[3] / count);
}

static void sketch_picture(Text *text, const Picture *picture, int rows)
{
    const int width = picture->width, height = picture->height, count = width * height;
    const bool is_gray = picture_gray_share(picture) == 1;
    bool has_alpha = false;
    double steps = 0;
    for (int i = 0; i < count; i++) {
        has_alpha |= picture->pixels[i].a < 255;
        steps += abs(picture->pixels[i].g - picture->pixels[(i + width + 1) % count].g);
    }
    for (int i = 0; i < SKETCH_COLUMNS * rows; i++) {
        const int column = i % SKETCH_COLUMNS, row = i / SKETCH_COLUMNS;
        const CellRect block = {width * column / SKETCH_COLUMNS, height * row / rows,
                                width * (column + 1) / SKETCH_COLUMNS, height * (row + 1) / rows};
        sketch_block(text, picture, block, is_gray, has_alpha);
        text_append(text, column < SKETCH_COLUMNS - 1 ? " |" : "\n");
    }
    text_append(text, "  %dx%d, in steps of %.1f\n", width, height, steps / count);
}

/* Its range is spread over the levels, and missing cells are transparent. */
static void sketch_map(Text *text, const char *path)
{
    Heightmap map = land_read(path);
    const Statistics range = statistics_of(&map);
    Picture picture = {map.width, map.height, allocate(heightmap_cells(&map), sizeof(Rgba))};
    for (size_t i = 0; i < heightmap_cells(&map); i++) {
        if (isnan(map.samples[i]))
            continue;
        const uint8_t level =
            (uint8_t)lround(255 * (map.samples[i] - range.min) / fmax(range.max - range.min, 1e-9));
        picture.pixels[i] = (Rgba){level, level, level, 255};
    }
    sketch_picture(text, &picture, SKETCH_ROWS);
    text_append(text, "  from %.4g to %.4g\n", range.min, range.max);
    picture_free(&picture);
    heightmap_free(&map);
}

static void sketch(Text *text, const char *path)
{
    if (path_has_extension(path, ".gif")) {
        const Decoded film = decode(path);
        for (int i = 0; i < film.frames; i++) {
            const Picture frame = decoded_frame(&film, i);
            sketch_picture(text, &frame, 1);
        }
        free(film.pixels);
    } else if (path_has_extension(path, ".png")) {
        Picture picture = picture_of(path);
        sketch_picture(text, &picture, SKETCH_ROWS);
        picture_free(&picture);
    } else {
        sketch_map(text, path);
    }
}

static void append_lines(Text *text, const char *prefix, char *lines)
{
    for (const char *line; (line = text_next_line(&lines));)
        text_append(text, "%s%s\n", prefix, line);
}

static void run_command(Text *text, const char *command)
{
    Outcome outcome = run("%s", command);
    append_lines(text, "", outcome.out);
    append_lines(text, "! ", outcome.err);
    if (outcome.status != 0)
        text_append(text, "[exit %d]\n", outcome.status);
}

static bool says_the_same(const char *got, const char *wanted, double slack)
{
    while (*got || *wanted) {
        char *got_end, *wanted_end;
        const bool at_numbers = isdigit((unsigned char)got[strspn(got, " ")]) &&
                                isdigit((unsigned char)wanted[strspn(wanted, " ")]);
        if (at_numbers && (slack > 0 || (*got != ' ' && *wanted != ' '))) {
            const double a = strtod(got, &got_end), b = strtod(wanted, &wanted_end);
            if (fabs(a - b) > slack + NUMBER_SLACK * b)
                return false;
            got = got_end;
            wanted = wanted_end;
        } else if (*got++ != *wanted++) {
            return false;
        }
    }
    return true;
}

static bool starts_step(const char *line)
{
    return *line && strchr("#$?", *line) && line[1] == ' ';
}

/* Appends the step as it goes now, and returns whether that is as `wanted`. */
static bool take_step(Text *renewed, const char *line, const char *wanted)
{
    Text got = {0};
    text_append(&got, "%s", "");
    if (*line == '$')
        run_command(&got, line + 2);
    else if (*line == '?')
        sketch(&got, line + 2);
    const bool same = says_the_same(got.chars, wanted, *line == '?' ? SKETCH_SLACK : 0);
    if (!same && !getenv("UPDATE_PAGES"))
        fprintf(stderr, "%s\n%sand not\n%s\n", line, got.chars, wanted);
    text_append(renewed, "%s\n%s", line, same ? wanted : got.chars);
    text_free(&got);
    return same;
}

/* Each starts in an empty folder. */
static void check_printout(const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/cli/printouts/%s.txt", getenv("SOURCE"), name);
    Error error;
    char *whole = file_read_text(path, NOT_AN_INPUT, 1 << 20, &error), *cursor = whole;
    assert_ok(whole);
    assert_int_equal(run("rm -rf ./*").status, 0);
    setenv("LC_ALL", "C", true); /* for the shell's tools */

    Text renewed = {0};
    int wrong = 0;
    for (const char *line = text_next_line(&cursor), *next; line; line = next) {
        Text wanted = {0};
        text_append(&wanted, "%s", "");
        while ((next = text_next_line(&cursor)) && !starts_step(next))
            text_append(&wanted, "%s\n", next);
        wrong += !take_step(&renewed, line, wanted.chars);
        text_free(&wanted);
    }
    expect(renewed.chars, "%s is empty", path);
    if (getenv("UPDATE_PAGES"))
        write_text(path, renewed.chars);
    text_free(&renewed);
    free(whole);
    expect(wrong == 0 || getenv("UPDATE_PAGES"), "%d steps of %s.txt differ: see stderr", wrong, name);
}

#define PRINTOUT(name)                                                                                       \
    TEST(name)                                                                                               \
    {                                                                                                        \
        check_printout(#name);                                                                               \
    }

PRINTOUT(reading)
PRINTOUT(converting)
PRINTOUT(layers)
PRINTOUT(models)
PRINTOUT(engine_settings)
PRINTOUT(photographs)
PRINTOUT(lists)
PRINTOUT(refusals)

RUN_TESTS(T(reading), T(converting), T(layers), T(models), T(engine_settings), T(photographs), T(lists),
          T(refusals))
