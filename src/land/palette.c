/* Reads palette files, and looks up colours in them. */
#include "land/palette.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/embedded.h"

#include <SDL.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " \t,:;\""

enum { MAX_WORDS = 8, MAX_STOPS = 16384, MAX_FILE_BYTES = 1 << 20 };

typedef struct {
    char *words[MAX_WORDS];
    int count;
} Line;

/* GDAL's colour names, whose values differ from CSS's. */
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
        line.words[line.count++] = text;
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

/* Returns 6 or 8 if `text` starts with #rrggbb or #rrggbbaa, or else 0. */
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
    if (line->count >= 2 && hex_digits(line->words[1])) {
        *colour = hex_colour(line->words[1]);
        return true;
    }
    if (line->count == 2) {
        for (int i = 0; i < COUNT_OF(named_colours); i++) {
            const Rgb named = named_colours[i].colour;
            *colour = (Rgba){named.r, named.g, named.b, 255};
            if (is_word(line->words[1], named_colours[i].name))
                return true;
        }
        return fail(error, "\"%.40s\" is not the name of a colour; give its red, green and blue",
                    line->words[1]);
    }
    if (line->count < 4)
        return fail(error, "expected a value, then red, green and blue or a colour's name");
    double channels[4] = {0, 0, 0, 255};
    for (int i = 0; i < 4 && i + 1 < line->count; i++)
        if (!parse_number(line->words[i + 1], &channels[i]) || channels[i] < 0 || channels[i] > 255)
            return fail(error, "\"%.40s\" is not a number from 0 to 255", line->words[i + 1]);
    *colour = (Rgba){(uint8_t)channels[0], (uint8_t)channels[1], (uint8_t)channels[2], (uint8_t)channels[3]};
    return true;
}

/* Extras are written as comments, so that GDAL can read the same files. Other comments are ignored. */
static void parse_extra(Palette *palette, char *comment)
{
    const Line line = split(comment);
    if (line.count == 2 && is_word(line.words[0], "axis") && is_word(line.words[1], "shore"))
        palette->axis = AXIS_SHORE;
    if (line.count == 2 && is_word(line.words[0], "axis") && is_word(line.words[1], "slope"))
        palette->axis = AXIS_SLOPE;

    static const char *const props[] = {"palms", "cacti", "huts", "boats",
                                        "smoke"}; /* in the order of their bits */
    for (int word = 1; word < line.count && is_word(line.words[0], "props"); word++)
        for (int i = 0; i < COUNT_OF(props); i++)
            palette->props |= is_word(line.words[word], props[i]) ? 1U << i : 0;

    const char *const names[] = {"cliff", "earth", "tree", "rock", "sky"};
    Rgba *const extras[] = {&palette->cliff, &palette->earth, &palette->tree, &palette->rock, &palette->sky};
    Rgba colour;
    Error not_an_extra;
    for (int i = 0; i < COUNT_OF(names) && line.count > 0; i++)
        if (is_word(line.words[0], names[i]) && parse_colour(&line, &colour, &not_an_extra))
            *extras[i] = colour;
}

static bool parse_stop(PaletteStop *stop, const Line *line, Error *error)
{
    char *percent = strchr(line->words[0], '%');
    stop->percent = percent && !percent[1];
    if (stop->percent)
        *percent = '\0';
    double value;
    if (!parse_number(line->words[0], &value))
        return fail(error, "\"%.40s\" is not a value, a percentage or nv", line->words[0]);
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

/* Detects a spreadsheet's column names, as in "Height (m), Colour": words where numbers or a colour
 * belong. */
static bool is_header(const Line *line)
{
    double number;
    Rgba colour;
    Error not_a_colour;
    return line->count >= 2 && SDL_isalpha(*line->words[0]) && !parse_number(line->words[1], &number) &&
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
    if (line.count == 0 || is_word(line.words[0], "interpolation"))
        return true;
    if (is_word(line.words[0], "nv") || is_word(line.words[0], "nan"))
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

void palette_free(Palette *palette)
{
    free(palette->stops);
    *palette = (Palette){0};
}

void palette_set_free(PaletteSet *set)
{
    while (set->count > 0)
        palette_free(&set->items[--set->count]);
}

int palette_find(const PaletteSet *set, const char *name)
{
    for (int i = 0; i < set->count; i++)
        if (strcmp(set->items[i].name, name) == 0)
            return i;
    return -1;
}

void ramp_init(Ramp *ramp, const Palette *palette, float min, float max)
{
    *ramp = (Ramp){allocate((size_t)palette->count, sizeof *ramp->stops), palette->count};
    /* A stable sort: a palette makes a sharp edge with two stops of the same value, in the file's order. */
    for (int i = 0; i < palette->count; i++) {
        PaletteStop stop = palette->stops[i];
        if (stop.percent)
            stop.value = lerp(min, max, stop.value / 100);
        int place = i;
        for (; place > 0 && ramp->stops[place - 1].value > stop.value; place--)
            ramp->stops[place] = ramp->stops[place - 1];
        ramp->stops[place] = stop;
    }
}

void ramp_free(Ramp *ramp)
{
    free(ramp->stops);
    *ramp = (Ramp){0};
}

vec4s ramp_colour(const Ramp *ramp, float value)
{
    int above = 0;
    for (int end = ramp->count; above < end;) {
        const int middle = (above + end) / 2;
        if (ramp->stops[middle].value < value)
            above = middle + 1;
        else
            end = middle;
    }
    const PaletteStop *from = &ramp->stops[max_int(above - 1, 0)];
    const PaletteStop *to = &ramp->stops[min_int(above, ramp->count - 1)];
    const float amount = from == to ? 0 : (value - from->value) / (to->value - from->value);
    return (vec4s){{lerp(from->colour.r, to->colour.r, amount), lerp(from->colour.g, to->colour.g, amount),
                    lerp(from->colour.b, to->colour.b, amount), lerp(from->colour.a, to->colour.a, amount)}};
}
