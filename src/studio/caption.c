#include "studio/caption.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

#include <cglm/struct/vec2.h>
#include <string.h>

/* Lengths are in hundredths of the picture's shorter side. */
static const float FOOT = 3.2F, TITLE_LINE = 8, SCALE_LINE = 5, HEADROOM = 1;
static const float TITLE_SIZE = 5, LABEL_SIZE = 2.1F, LONGEST_BAR = 30, BAR_HEIGHT = 0.7F, GAP = 1.2F;
static const float COMPASS_RADIUS = 1.7F, HAIRLINE = 0.13F;
static const float TITLE_SHARE = 0.9F; /* of the picture's width, at most */
enum { LEAST_TYPE_SIZE = 7 };          /* in pixels */

static float unit_of(Size size)
{
    return (float)min_int(size.width, size.height) / 100;
}

float caption_room(Size size, bool has_title, bool has_scale)
{
    const float lines = (has_title ? TITLE_LINE : 0) + (has_scale ? SCALE_LINE : 0);
    return lines > 0 ? (FOOT + lines + HEADROOM) * unit_of(size) / (float)size.height : 0;
}

/* Setting. */

static int type_size(Size size, float units)
{
    return max_int((int)lroundf(units * unit_of(size)), LEAST_TYPE_SIZE);
}

/* By the first byte of a Hebrew or an Arabic letter. */
static bool runs_from_right(const char *word)
{
    return (unsigned char)*word >= 0xD7 && (unsigned char)*word <= 0xDB;
}

static void reverse_words(const char **words, int count)
{
    for (int first = 0, last = count - 1; first < last; first++, last--) {
        const char *word = words[first];
        words[first] = words[last];
        words[last] = word;
    }
}

/* The typesetter lays words out from the left, whatever their script. The first word says which way the line
 * runs. */
static Text words_from_left(const char *title)
{
    char *copy = copy_string(title), *cursor = copy;
    const char **words = (const char **)allocate(strlen(title) + 1, sizeof *words);
    int count = 0;
    while (*(words[count] = text_next_word(&cursor, " ")))
        count++;
    const bool from_right = runs_from_right(words[0]);
    if (from_right)
        reverse_words(words, count);
    for (int first = 0, end = 0; first < count; first = ++end) {
        while (end < count && runs_from_right(words[end]) != from_right)
            end++;
        reverse_words(words + first, end - first);
    }
    Text line = {0};
    for (int i = 0; i < count; i++)
        text_append(&line, i > 0 ? " %s" : "%s", words[i]);
    free((void *)words);
    free(copy);
    return line;
}

/* A long one is made smaller until it fits. It is measured small, since at a poster's size it could be huge.
 */
static SDL_Surface *set_title(Typesetter *setter, Size size, const char *title)
{
    enum { TRIAL_SIZE = 64 };
    SDL_Surface *line = typesetter_set(setter, title, TRIAL_SIZE, 0);
    if (!line)
        return NULL;
    const int fitting = (int)(TITLE_SHARE * (float)size.width * TRIAL_SIZE / (float)line->w);
    SDL_FreeSurface(line);
    return typesetter_set(setter, title, clamp_int(fitting, 1, type_size(size, TITLE_SIZE)), 0);
}

/* The longest bar that is 1, 2 or 5 times a power of ten. */
static void set_scale(Caption *caption, Typesetter *setter, double metres_per_pixel)
{
    const double most = LONGEST_BAR * unit_of(caption->size) * metres_per_pixel;
    const double power = pow(10, floor(log10(most)));
    const int digit = most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1;
    const double metres = digit * power;
    caption->bar_length = (float)(metres / metres_per_pixel);
    caption->bar_parts = digit == 2 ? 4 : 5;
    char label[32];
    snprintf(label, sizeof label, metres >= 1000 ? "%g km" : "%g m", metres >= 1000 ? metres / 1000 : metres);
    caption->distance = typesetter_set(setter, label, type_size(caption->size, LABEL_SIZE), 0);
    caption->north = typesetter_set(setter, "N", type_size(caption->size, LABEL_SIZE), 0);
}

void caption_set(Caption *caption, Typesetter *setter, Size size, const char *title, double metres_per_pixel)
{
    caption_free(caption);
    caption->size = size;
    Text line = words_from_left(title);
    if (line.chars)
        caption->title = set_title(setter, size, line.chars);
    text_free(&line);
    if (metres_per_pixel > 0)
        set_scale(caption, setter, metres_per_pixel);
}

void caption_free(Caption *caption)
{
    SDL_FreeSurface(caption->title);
    SDL_FreeSurface(caption->distance);
    SDL_FreeSurface(caption->north);
    *caption = (Caption){0};
}

/* Drawing. */

typedef struct {
    Band band;
    int width;
    Rgb ink;
} Pen;

/* The pixels of the band that a rectangle touches. */
static CellRect pixels_under(const Pen *pen, Rect rect)
{
    return (CellRect){max_int((int)floorf(rect.x), 0), max_int((int)floorf(rect.y), pen->band.top),
                      min_int((int)ceilf(rect.x + rect.width), pen->width),
                      min_int((int)ceilf(rect.y + rect.height), pen->band.top + pen->band.rows)};
}

static void put_ink(const Pen *pen, int x, int y, float cover)
{
    if (cover <= 0)
        return;
    Rgba *pixel = &pen->band.pixels[(ptrdiff_t)(y - pen->band.top) * pen->width + x];
    const float alpha = lerp((float)pixel->a / 255, 1, min_float(cover, 1)),
                share = min_float(cover, 1) / alpha;
    *pixel = (Rgba){(uint8_t)(lerp(pixel->r, pen->ink.r, share) + 0.5F),
                    (uint8_t)(lerp(pixel->g, pen->ink.g, share) + 0.5F),
                    (uint8_t)(lerp(pixel->b, pen->ink.b, share) + 0.5F), (uint8_t)(255 * alpha + 0.5F)};
}

static void draw_type(const Pen *pen, const SDL_Surface *type, float left, float middle)
{
    const Rect place = {roundf(left), roundf(middle - (float)type->h / 2), (float)type->w, (float)type->h};
    const CellRect area = pixels_under(pen, place);
    for (int y = area.y0; y < area.y1; y++) {
        const uint8_t *row = (const uint8_t *)type->pixels + (ptrdiff_t)(y - (int)place.y) * type->pitch;
        for (int x = area.x0; x < area.x1; x++)
            put_ink(pen, x, y, (float)row[x - (int)place.x] / 255);
    }
}

static float overlap(int pixel, float start, float length)
{
    return min_float((float)pixel + 1, start + length) - max_float((float)pixel, start);
}

static void fill_rect(const Pen *pen, Rect rect, float strength)
{
    const CellRect area = pixels_under(pen, rect);
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++)
            put_ink(pen, x, y, strength * overlap(x, rect.x, rect.width) * overlap(y, rect.y, rect.height));
}

/* A ring, with a needle whose northern half is solid. */
static void draw_compass(const Pen *pen, vec2s centre, float radius, float line, vec2s north)
{
    const float length = 0.86F * radius, half_width = 0.3F * radius, slant = hypotf(length, half_width);
    const CellRect area =
        pixels_under(pen, rect_inset(rect_around(centre, 2 * radius, 2 * radius), -line - 1));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const vec2s offset = {{(float)x + 0.5F - centre.x, (float)y + 0.5F - centre.y}};
            const float along = glms_vec2_dot(offset, north), across = fabsf(glms_vec2_cross(offset, north));
            const float inside = ((length - fabsf(along)) * half_width - across * length) / slant;
            const float needle =
                clamp_float(inside + 0.5F, 0, 1) * lerp(0.3F, 1, smooth_step(-0.5F, 0.5F, along));
            const float ring = 0.6F * min_float(line / 2 + 0.5F - fabsf(glms_vec2_norm(offset) - radius), 1);
            put_ink(pen, x, y, max_float(needle, ring));
        }
    }
}

/* The bar, its length, the compass and "N" stand in a row, which is centred. */
static void draw_scale(const Pen *pen, const Caption *caption, vec2s north, float middle)
{
    const float unit = unit_of(caption->size), gap = GAP * unit, radius = COMPASS_RADIUS * unit;
    const float label_width = (float)caption->distance->w,
                part = caption->bar_length / (float)caption->bar_parts;
    const float width =
        caption->bar_length + label_width + 2 * radius + (float)caption->north->w + 4.7F * gap;
    const float height = max_float(roundf(BAR_HEIGHT * unit), 2), top = roundf(middle - height / 2);
    float x = roundf(((float)pen->width - width) / 2);
    for (int i = 0; i < caption->bar_parts; i++)
        fill_rect(pen, (Rect){x + (float)i * part, top, part, height}, i % 2 ? 0.35F : 1);
    x += caption->bar_length + gap;
    draw_type(pen, caption->distance, x, middle);
    x += label_width + 3 * gap + radius;
    draw_compass(pen, (vec2s){{x, middle}}, radius, max_float(HAIRLINE * unit, 1), north);
    draw_type(pen, caption->north, x + radius + 0.7F * gap, middle);
}

void caption_draw(const Caption *caption, const PhotoLegend *legend, Band band)
{
    const Pen pen = {band, caption->size.width,
                     legend->dark_floor ? (Rgb){246, 240, 228} : (Rgb){48, 42, 52}};
    const float unit = unit_of(caption->size);
    float bottom = (float)caption->size.height - FOOT * unit;
    if (caption->distance && caption->north) {
        draw_scale(&pen, caption, legend->north, bottom - SCALE_LINE * unit / 2);
        bottom -= SCALE_LINE * unit;
    }
    if (caption->title)
        draw_type(&pen, caption->title, (float)(pen.width - caption->title->w) / 2,
                  bottom - TITLE_LINE * unit / 2);
}
