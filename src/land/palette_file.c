#include "base/memory.h"
#include "base/text.h"
#include "land/palette.h"
#include "platform/embedded.h"
#include "platform/file.h"

#include <SDL.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

#define SEPARATORS " \t,:;\""

enum { MAX_WORDS = 8, MAX_STOPS = 16384, MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    char *at[MAX_WORDS];
    int count;
} Line;

/* GDAL's names and values, which are not the web's. */
static const struct {
    const char *name;
    Rgb colour;
} named_colours[] = {
    {"white", {255, 255, 255}}, {"black", {0, 0, 0}},       {"red", {255, 0, 0}},
    {"green", {0, 255, 0}},     {"blue", {0, 0, 255}},      {"yellow", {255, 255, 0}},
    {"magenta", {255, 0, 255}}, {"fuchsia", {255, 0, 255}}, {"cyan", {0, 255, 255}},
    {"aqua", {0, 191, 191}},    {"grey", {191, 191, 191}},  {"gray", {191, 191, 191}},
    {"orange", {255, 127, 0}},  {"brown", {191, 127, 63}},  {"purple", {127, 0, 255}},
    {"violet", {127, 0, 255}},  {"indigo", {0, 127, 255}},
};

static Line split(char *text)
{
    Line line = {0};
    for (text += strspn(text, SEPARATORS); *text && line.count < MAX_WORDS;
         text += strspn(text, SEPARATORS)) {
        line.at[line.count++] = text;
        text += strcspn(text, SEPARATORS);
        if (*text)
            *text++ = '\0';
    }
    return line;
}

static bool is_word(const char *word, const char *wanted)
{
    return SDL_strcasecmp(word, wanted) == 0;
}

/* The digits of #rrggbb or #rrggbbaa at `text`: 6, 8, or else 0. */
static size_t hex_digits(const char *text)
{
    const size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    return (digits == 6 || digits == 8) && !SDL_isalnum(text[1 + digits]) ? digits : 0;
}

static Rgba hex_colour(const char *text)
{
    uint32_t value = (uint32_t)strtoul(text + 1, NULL, 16);
    if (hex_digits(text) == 6)
        value = value << 8 | 0xff;
    return (Rgba){(uint8_t)(value >> 24), (uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

/* Reads the words after the first. QGIS adds a label after the alpha, which is ignored. */
static bool parse_colour(const Line *line, Rgba *colour, Error *error)
{
    if (line->count >= 2 && hex_digits(line->at[1])) {
        *colour = hex_colour(line->at[1]);
        return true;
    }
    if (line->count == 2) {
        for (int i = 0; i < COUNT_OF(named_colours); i++) {
            const Rgb named = named_colours[i].colour;
            *colour = (Rgba){named.r, named.g, named.b, 255};
            if (is_word(line->at[1], named_colours[i].name))
                return true;
        }
        return fail(error, "\"%.40s\" is not the name of a colour; give its red, green and blue",
                    line->at[1]);
    }
    if (line->count < 4)
        return fail(error, "expected a value, then red, green and blue or a colour's name");
    double channels[4] = {0, 0, 0, 255};
    for (int i = 0; i < 4 && i + 1 < line->count; i++)
        if (!parse_number(line->at[i + 1], &channels[i]) || channels[i] < 0 || channels[i] > 255)
            return fail(error, "\"%.40s\" is not a number from 0 to 255", line->at[i + 1]);
    *colour = (Rgba){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2], (uint8_t)channels[3]};
    return true;
}

/* The extras are comments, so that GDAL reads the same files. A comment that is no extra is just that. */
static void parse_extra(Palette *palette, char *comment)
{
    const Line line = split(comment);
    if (line.count == 2 && is_word(line.at[0], "axis") && is_word(line.at[1], "shore"))
        palette->axis = AXIS_SHORE;
    if (line.count == 2 && is_word(line.at[0], "axis") && is_word(line.at[1], "slope"))
        palette->axis = AXIS_SLOPE;

    static const char *const props[] = {"palms", "cacti", "huts", "boats",
                                        "smoke"}; /* in the order of their bits */
    for (int word = 1; word < line.count && is_word(line.at[0], "props"); word++)
        for (int i = 0; i < COUNT_OF(props); i++)
            palette->props |= is_word(line.at[word], props[i]) ? 1U << i : 0;

    const char *const names[] = {"cliff", "earth", "tree", "rock", "sky"};
    Rgba *const extras[] = {&palette->cliff, &palette->earth, &palette->tree, &palette->rock, &palette->sky};
    Rgba colour;
    Error not_an_extra;
    for (int i = 0; i < COUNT_OF(names) && line.count > 0; i++)
        if (is_word(line.at[0], names[i]) && parse_colour(&line, &colour, &not_an_extra))
            *extras[i] = colour;
}

static bool parse_stop(PaletteStop *stop, const Line *line, Error *error)
{
    char *percent = strchr(line->at[0], '%');
    stop->percent = percent && !percent[1];
    if (stop->percent)
        *percent = '\0';
    double value;
    if (!parse_number(line->at[0], &value))
        return fail(error, "\"%.40s\" is not a value, a percentage or nv", line->at[0]);
    stop->value = (float)fmin(fmax(value, -FLT_MAX / 4), FLT_MAX / 4);
    return parse_colour(line, &stop->colour, error);
}

/* In "2,5 10 20 30" the comma could be a decimal one, or a separator that makes 30 the alpha. */
static bool has_decimal_comma(const char *text)
{
    text += strspn(text, " \t\"+-0123456789");
    if (*text != ',' || !SDL_isdigit(text[1]))
        return false;
    text += 1 + strspn(text + 1, "0123456789");
    return *text && strchr(" \t;%\"", *text);
}

/* A # starts a comment, unless it starts the colour in the second column. */
static void cut_comment(char *text)
{
    char *second = text + strspn(text, SEPARATORS);
    second += strcspn(second, SEPARATORS "#");
    second += strspn(second, SEPARATORS);
    char *rest = hex_digits(second) ? second + 1 : text;
    rest[strcspn(rest, "#")] = '\0';
}

/* A spreadsheet's row of column names, as in "Height (m), Colour": the first two are no numbers or colours.
 */
static bool is_header(const Line *line)
{
    double number;
    Rgba colour;
    Error not_a_colour;
    return line->count >= 2 && SDL_isalpha(*line->at[0]) && !parse_number(line->at[1], &number) &&
           !parse_colour(line, &colour, &not_a_colour);
}

static bool parse_line(Palette *palette, size_t *capacity, char *text, Error *error)
{
    text += strspn(text, " \t");
    if (*text == '#' || *text == '/') {
        parse_extra(palette, text + 1);
        return true;
    }
    cut_comment(text);
    if (has_decimal_comma(text))
        return fail(error, "a comma separates columns here; write decimals with a point");
    const Line line = split(text);
    if (line.count == 0 || is_word(line.at[0], "interpolation"))
        return true;
    if (is_word(line.at[0], "nv") || is_word(line.at[0], "nan"))
        return parse_colour(&line, &palette->missing, error);
    if (palette->count == 0 && is_header(&line))
        return true;
    if (palette->count == MAX_STOPS)
        return fail(error, "too many colours: the limit is %d", MAX_STOPS);
    palette->stops = reserve(palette->stops, capacity, (size_t)palette->count + 1, sizeof *palette->stops);
    return parse_stop(&palette->stops[palette->count++], &line, error);
}

bool palette_parse(Palette *palette, const char *name, char *text, Error *error)
{
    *palette = (Palette){0};
    snprintf(palette->name, sizeof palette->name, "%s", name);
    size_t capacity = 0;
    char *line;
    for (int number = 1; (line = text_next_line(&text)); number++) {
        if (!parse_line(palette, &capacity, line, error)) {
            char place[32];
            snprintf(place, sizeof place, "line %d", number);
            palette_free(palette);
            return fail_within(error, place);
        }
    }
    return palette->count > 0 || fail(error, "has no colours; a line is a value, then red, green and blue");
}

bool palette_read(Palette *palette, const char *path, Inputs *inputs, Error *error)
{
    char *text = file_read_text(path, inputs, MAX_FILE_BYTES, error);
    const bool ok = text && palette_parse(palette, path_name(path), text, error);
    free(text);
    return ok || fail_within(error, path);
}

bool palette_set_init(PaletteSet *set, Error *error)
{
    static const char *const names[] = {"temperate", "tropical",  "meadow", "desert", "arctic",
                                        "volcanic",  "elevation", "gray",   "slope",  "viridis"};
    for (set->count = 0; set->count < COUNT_OF(names); set->count++) {
        const char *name = names[set->count];
        char *text = copy_string((const char *)embedded_find("assets/palettes", name, ".txt")->bytes);
        const bool ok = palette_parse(&set->items[set->count], name, text, error);
        free(text);
        if (!ok)
            return fail_within(error, name);
    }
    return true;
}
