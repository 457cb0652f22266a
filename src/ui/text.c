/* Rasterises text in the embedded font, with system fonts as a fallback, and caches it in an atlas. */
#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"
#include "platform/embedded.h"
#include "ui/canvas.h"

#include <string.h>

static const SDL_Color WHITE = {255, 255, 255, 255}, BLACK = {0, 0, 0, 255};

/* Scripts from this code point on have no spaces, so a line may break after any character. */
enum { FIRST_EAST_ASIAN = 0x2E80, REPLACEMENT = 0xFFFD };

bool typesetter_init(Typesetter *setter, Error *error)
{
    const EmbeddedFile *file = embedded_find("assets/fonts", "Inter-Medium", ".otf");
    if (TTF_Init() != 0)
        return fail(error, "cannot draw text: %s", TTF_GetError());
    setter->size = 14;
    setter->font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), true, setter->size);
    if (!setter->font) {
        TTF_Quit();
        return fail(error, "cannot read the font: %s", TTF_GetError());
    }
    TTF_SetFontHinting(setter->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return true;
}

void typesetter_free(Typesetter *setter)
{
    if (setter->font) {
        system_fonts_free(&setter->others);
        TTF_CloseFont(setter->font);
        TTF_Quit();
    }
    *setter = (Typesetter){0};
}

/* Decodes one UTF-8 character and returns the next. Invalid bytes, which a file name may hold, give
 * U+FFFD. */
static const char *decode_utf8(const char *text, uint32_t *code_point)
{
    const unsigned char lead = (unsigned char)*text++;
    int left = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    *code_point = left > 0 ? lead & 0x3FU >> left : lead < 0x80 ? lead : REPLACEMENT;
    for (; left > 0 && (*text & 0xC0) == 0x80; left--)
        *code_point = *code_point << 6 | ((unsigned char)*text++ & 0x3FU);
    *code_point = left > 0 ? REPLACEMENT : *code_point;
    return text;
}

static bool needs_fallback(const Typesetter *setter, uint32_t code_point)
{
    return code_point > 0x7F && code_point != REPLACEMENT && !TTF_GlyphIsProvided32(setter->font, code_point);
}

static bool any_needs_fallback(const Typesetter *setter, const char *text)
{
    for (uint32_t code_point; *text;) {
        text = decode_utf8(text, &code_point);
        if (needs_fallback(setter, code_point))
            return true;
    }
    return false;
}

/* Kana voicing marks, which macOS stores decomposed, and variation selectors. */
static bool is_combining(uint32_t code_point)
{
    return code_point == 0x3099 || code_point == 0x309A || (code_point >= 0xFE00 && code_point <= 0xFE0F);
}

/* A piece is drawn in one font and never broken across lines: a word, a space, or one East Asian
 * character. */
static const char *end_of_piece(const Typesetter *setter, const char *text, uint32_t *first)
{
    const char *end = decode_utf8(text, first);
    const bool fallback = needs_fallback(setter, *first),
               is_word = *first > ' ' && !(fallback && *first >= FIRST_EAST_ASIAN);
    for (uint32_t next; *end;) {
        const char *after = decode_utf8(end, &next);
        const bool continues = is_word && next > ' ' && needs_fallback(setter, next) == fallback &&
                               !(fallback && next >= FIRST_EAST_ASIAN);
        if (!continues && !(fallback && is_combining(next)))
            break;
        end = after;
    }
    return end;
}

typedef struct {
    SDL_Surface *pixels;
    int x, y;
} Piece;

/* The result's y is an offset from the top of its line, which puts every font on one baseline. */
static Piece draw_piece(Typesetter *setter, const char *start, const char *end, uint32_t first)
{
    char text[256];
    SDL_utf8strlcpy(text, start, SDL_min((size_t)(end - start) + 1, sizeof text));
    int baseline;
    SDL_Surface *pixels = needs_fallback(setter, first)
                              ? system_text_draw(&setter->others, text, first, setter->size, &baseline)
                              : NULL;
    if (pixels)
        return (Piece){pixels, 0, TTF_FontAscent(setter->font) - baseline};
    return (Piece){first == '\n' ? NULL : TTF_RenderUTF8_Shaded(setter->font, text, WHITE, BLACK), 0, 0};
}

static void blit_piece(SDL_Surface *whole, Piece piece)
{
    for (int y = max_int(-piece.y, 0); y < min_int(piece.pixels->h, whole->h - piece.y); y++) {
        const uint8_t *from = (const uint8_t *)piece.pixels->pixels + (ptrdiff_t)y * piece.pixels->pitch;
        uint8_t *to = (uint8_t *)whole->pixels + (ptrdiff_t)(piece.y + y) * whole->pitch + piece.x;
        for (int x = 0; x < piece.pixels->w; x++)
            to[x] = SDL_max(to[x], from[x]);
    }
}

/* SDL_ttf renders a string in one font only, so mixed text is laid out here, piece by piece. */
static SDL_Surface *render_in_pieces(Typesetter *setter, const char *text, int wrap)
{
    Piece *pieces = allocate(strlen(text), sizeof *pieces);
    int count = 0, width = 0, x = 0, top = 0;
    for (const char *end; *text; text = end) {
        uint32_t first;
        end = end_of_piece(setter, text, &first);
        Piece piece = draw_piece(setter, text, end, first);
        const int piece_width = piece.pixels ? piece.pixels->w : 0;
        if (wrap > 0 && (first == '\n' || (first != ' ' && x > 0 && x + piece_width > wrap))) {
            top += TTF_FontLineSkip(setter->font);
            x = 0;
        }
        if (piece.pixels && first != ' ') {
            pieces[count++] = (Piece){piece.pixels, x, top + piece.y};
            width = max_int(width, x + piece_width);
        } else {
            SDL_FreeSurface(piece.pixels);
        }
        x += piece_width;
    }
    SDL_Surface *whole = SDL_CreateRGBSurfaceWithFormat(
        0, max_int(width, 1), top + TTF_FontHeight(setter->font), 8, SDL_PIXELFORMAT_INDEX8);
    for (int i = 0; i < count; i++) {
        if (whole)
            blit_piece(whole, pieces[i]);
        SDL_FreeSurface(pieces[i].pixels);
    }
    free(pieces);
    return whole;
}

SDL_Surface *typesetter_set(Typesetter *setter, const char *text, int size, int wrap)
{
    if (size != setter->size)
        TTF_SetFontSize(setter->font, setter->size = size);
    if (any_needs_fallback(setter, text))
        return render_in_pieces(setter, text, wrap);
    return wrap > 0 ? TTF_RenderUTF8_Shaded_Wrapped(setter->font, text, WHITE, BLACK, (Uint32)wrap)
                    : TTF_RenderUTF8_Shaded(setter->font, text, WHITE, BLACK);
}

bool text_atlas_init(TextAtlas *atlas, Error *error)
{
    if (!typesetter_init(&atlas->setter, error))
        return false;
    atlas->texture = texture_create(TEXT_ATLAS_WIDTH, TEXT_ATLAS_HEIGHT, GL_R8, NULL);
    texture_use_nearest();
    return true;
}

void text_atlas_clear(TextAtlas *atlas)
{
    while (atlas->count > 0)
        free(atlas->items[--atlas->count].text);
    atlas->shelf_x = atlas->shelf_y = atlas->shelf_height = 0;
}

void text_atlas_free(TextAtlas *atlas)
{
    text_atlas_clear(atlas);
    glDeleteTextures(1, &atlas->texture);
    typesetter_free(&atlas->setter);
    *atlas = (TextAtlas){0};
}

static bool find_room(TextAtlas *atlas, Label *label)
{
    if (atlas->shelf_x + label->width > TEXT_ATLAS_WIDTH) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    label->x = atlas->shelf_x;
    label->y = atlas->shelf_y;
    atlas->shelf_x += label->width;
    atlas->shelf_height = max_int(atlas->shelf_height, label->height);
    return label->y + label->height <= TEXT_ATLAS_HEIGHT && atlas->count < MAX_LABELS;
}

const Label *text_atlas_get(TextAtlas *atlas, const char *text, int size, int wrap)
{
    for (const Label *label = atlas->items; label < atlas->items + atlas->count; label++)
        if (label->size == size && label->wrap == wrap && strcmp(label->text, text) == 0)
            return label;

    SDL_Surface *surface = typesetter_set(&atlas->setter, text, size, wrap);
    Label label = {.size = size,
                   .wrap = wrap,
                   .width = surface ? min_int(surface->w, TEXT_ATLAS_WIDTH) : 0,
                   .height = surface ? min_int(surface->h, TEXT_ATLAS_HEIGHT) : 0,
                   .line_height = TTF_FontHeight(atlas->setter.font)};
    const bool fits = find_room(atlas, &label);
    if (fits && surface) {
        glBindTexture(GL_TEXTURE_2D, atlas->texture);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, surface->pitch);
        glTexSubImage2D(GL_TEXTURE_2D, 0, label.x, label.y, label.width, label.height, GL_RED,
                        GL_UNSIGNED_BYTE, surface->pixels);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    SDL_FreeSurface(surface);
    if (!fits)
        return NULL;
    label.text = copy_string(text);
    atlas->items[atlas->count] = label;
    return &atlas->items[atlas->count++];
}
