/* The interface's scale, and what widgets are drawn from: icons, cards, bars and lines of text. */
#include "ui/ui.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"
#include "platform/embedded.h"
#include "platform/host.h"

#include <SDL_image.h>
#include <stdarg.h>

float ui_scale_for(Size size, float density)
{
    const float width = (float)size.width, height = (float)size.height;
    const float in_proportion = min_float(width / 1280, height / 720);
    return max_float(in_proportion, min_float(0.85F * max_float(density, 1), min_float(width, height) / 440));
}

static Rect scaled(Rect rect, float scale)
{
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

HotspotId ui_hotspot(const Ui *ui, Hotspot hotspot)
{
    hotspot.rect = scaled(hotspot.rect, ui->canvas->scale);
    hotspot.plane.whole = scaled(hotspot.plane.whole, ui->canvas->scale);
    return hotspots_add(ui->hotspots, hotspot);
}

vec2s ui_from_pixels(const Ui *ui, vec2s pixel)
{
    return (vec2s){{pixel.x / ui->canvas->scale, pixel.y / ui->canvas->scale}};
}

/* Icons. */

enum { CELLS_PER_SIDE = 10, LARGE_CELL_PIXELS = 96, MIPMAP_LEVELS = 3 };

static void free_sheet(IconSheet *sheet)
{
    glDeleteTextures(1, &sheet->texture);
    *sheet = (IconSheet){0};
}

void icons_free(Icons *icons)
{
    free_sheet(&icons->sharp);
    free_sheet(&icons->large);
    glDeleteTextures(1, &icons->wordmark);
    *icons = (Icons){0};
}

/* Returns NULL on failure. */
static SDL_Surface *load_drawing(const char *name, int width, int height)
{
    const EmbeddedFile *file = embedded_find("assets", name, ".svg");
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, width, height);
    SDL_RWclose(source);
    return surface;
}

static void rasterise(IconSheet *sheet, int cell_pixels)
{
    free_sheet(sheet);
    const int side = cell_pixels * CELLS_PER_SIDE;
    SDL_Surface *surface = load_drawing("icons", side, side);
    if (!surface)
        return;
    /* Transparent pixels are black, which filtering would bleed into the edges. */
    Rgba *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++)
        pixels[i] = (Rgba){255, 255, 255, pixels[i].a};
    *sheet = (IconSheet){texture_create(surface->w, surface->h, GL_RGBA8, pixels), cell_pixels};
    SDL_FreeSurface(surface);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, MIPMAP_LEVELS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void ui_icon(const Ui *ui, Icon icon, vec2s centre, float size, Rgba colour)
{
    Canvas *canvas = ui->canvas;
    const float scale = canvas->scale, pixels = max_float(roundf(size * scale), 1), side = pixels / scale;
    IconSheet *sheet = size == ICON_SIZE ? &ui->icons->sharp : &ui->icons->large;
    const int cell_pixels = size == ICON_SIZE ? (int)pixels : LARGE_CELL_PIXELS;
    if (sheet->cell_pixels != cell_pixels)
        rasterise(sheet, cell_pixels);
    if (!sheet->texture)
        return;
    const int column = (int)icon % CELLS_PER_SIDE, row = (int)icon / CELLS_PER_SIDE;
    const float cell = 1.0F / CELLS_PER_SIDE;
    const vec2s corner = {
        {roundf(centre.x * scale - pixels / 2) / scale, roundf(centre.y * scale - pixels / 2) / scale}};
    canvas_image(canvas, sheet->texture, (Rect){(float)column * cell, (float)row * cell, cell, cell}, corner,
                 (vec2s){{side, 0}}, (vec2s){{0, side}}, colour);
}

void ui_flower(const Ui *ui, vec2s centre, float size, Rgba colour)
{
    ui_icon(ui, ICON_FLOWER, centre, size, colour);
    canvas_disc(ui->canvas, (vec2s){{centre.x, centre.y + size / 60}}, 0.14F * size,
                with_alpha(UI_GOLD, (float)colour.a / 255));
}

/* It is rasterised at the size at which it is shown, a texel to a pixel. */
void ui_wordmark(const Ui *ui, vec2s centre, float width)
{
    Icons *icons = ui->icons;
    const float scale = ui->canvas->scale;
    const int rows = max_int((int)(width * scale / WORDMARK_ASPECT), 1), columns = WORDMARK_ASPECT * rows;
    if (icons->wordmark_pixels != columns) {
        SDL_Surface *surface = load_drawing("wordmark", columns, rows);
        if (!surface)
            return;
        glDeleteTextures(1, &icons->wordmark);
        icons->wordmark = texture_create(surface->w, surface->h, GL_RGBA8, surface->pixels);
        icons->wordmark_pixels = columns;
        texture_use_nearest();
        SDL_FreeSurface(surface);
    }
    const vec2s corner = {{roundf(centre.x * scale - (float)columns / 2) / scale,
                           roundf(centre.y * scale - (float)rows / 2) / scale}};
    canvas_image(ui->canvas, icons->wordmark, (Rect){0, 0, 1, 1}, corner,
                 (vec2s){{(float)columns / scale, 0}}, (vec2s){{0, (float)rows / scale}}, UI_WHITE);
}

/* Cards and text. */

void ui_card(const Ui *ui, Rect rect, Rgba colour)
{
    if (colour.a > UI_CARD.a)
        canvas_flush(ui->canvas);
    canvas_raised_box(ui->canvas, rect, UI_RADIUS, UI_LIFT, colour);
    ui_hotspot(ui, (Hotspot){.rect = rect});
}

void ui_bar(const Ui *ui, Rect rect, float fraction, Rgba colour)
{
    canvas_box(ui->canvas, rect, rect.height, UI_WELL);
    rect.width *= clamp_float(fraction, 0, 1);
    if (rect.width > 0)
        canvas_box(ui->canvas, rect, rect.height, colour);
}

float ui_print(const Ui *ui, float x, float y, TextStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(ui->canvas, x, y, style, text).x;
}

float ui_print_within(const Ui *ui, float x, float y, TextStyle style, float room, const char *text)
{
    const float width = canvas_measure(ui->canvas, style, text).x;
    if (width <= room)
        return canvas_text(ui->canvas, x, y, style, text).x;
    int kept = (int)((float)strlen(text) * max_float(room - 1.5F * style.size, 0) / width);
    while (kept > 0 && (text[kept] & 0xc0) == 0x80)
        kept--; /* back to the start of a UTF-8 character */
    return ui_print(ui, x, y, style, "%.*s…", kept, text);
}

/* The font has one weight, so bold is the text again, a whole number of pixels to the right. */
float ui_title(const Ui *ui, float x, float y, TextStyle style, float room, const char *text)
{
    const float scale = ui->canvas->scale;
    const int extra = (int)lroundf(style.size * scale / 36);
    for (int pixel = 1; pixel <= extra; pixel++)
        ui_print_within(ui, x + (float)pixel / scale, y, style, room, text);
    return ui_print_within(ui, x, y, style, room, text) + (float)extra / scale;
}

float ui_print_bold(const Ui *ui, float x, float y, TextStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return ui_title(ui, x, y, style, INFINITY, text);
}

float ui_caption(const Ui *ui, float x, float y, TextStyle style, const char *text)
{
    /* A hair space follows each letter, and a thin one each space. */
    char spaced[256];
    size_t length = 0;
    for (; *text && length + 5 < sizeof spaced; text++)
        length += (size_t)snprintf(spaced + length, 5, "%c%s", SDL_toupper(*text),
                                   *text == ' ' ? "\u2009" : "\u200A");
    spaced[length] = '\0';
    return canvas_text(ui->canvas, x, y, style, spaced).x;
}

ShownText ui_shown_text(const char *text)
{
    ShownText shown;
    SDL_utf8strlcpy(shown.chars, text, sizeof shown.chars);
    host_strip_virtual_folders(shown.chars);
    return shown;
}

TextStyle ui_shrink_to_fit(const Ui *ui, TextStyle style, float room, const char *text)
{
    const float least = 0.75F * style.size;
    while (style.size > least && canvas_measure(ui->canvas, style, text).x > room)
        style.size -= 1 / ui->canvas->scale;
    return style;
}

void ui_badge(const Ui *ui, vec2s centre, Icon icon, const char *text, Rgba colour)
{
    const TextStyle style = ui_style(14, colour, ALIGN_LEFT);
    const float icon_width = icon ? 18.0F : 0.0F,
                text_width = text ? canvas_measure(ui->canvas, style, text).x + 6 : 0;
    const float width = max_float(icon_width + text_width + 8, 24),
                left = centre.x - (icon_width + text_width) / 2;
    canvas_raised_box(ui->canvas, (Rect){centre.x - width / 2, centre.y - 12, width, 24}, 12, 4,
                      with_alpha(UI_CARD, (float)colour.a / 255));
    if (icon)
        ui_icon(ui, icon, (vec2s){{left + 9, centre.y}}, 17, colour);
    if (text)
        canvas_text(ui->canvas, left + icon_width + 3, centre.y, style, text);
}
