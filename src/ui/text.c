#include "ui/text.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"
#include "platform/embedded.h"

#include <string.h>

static const SDL_Color WHITE = {255, 255, 255, 255}, BLACK = {0, 0, 0, 255};

/* From here on, scripts are written without spaces, and a line may break after any letter. */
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

/* Decodes one letter of UTF-8, and returns where the next begins. A file's name may hold any bytes. */
static const char *read_letter(const char *text, uint32_t *letter)
{
    const unsigned char lead = (unsigned char)*text++;
    int left = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    *letter = left > 0 ? lead & 0x3FU >> left : lead < 0x80 ? lead : REPLACEMENT;
    for (; left > 0 && (*text & 0xC0) == 0x80; left--)
        *letter = *letter << 6 | ((unsigned char)*text++ & 0x3FU);
    *letter = left > 0 ? REPLACEMENT : *letter;
    return text;
}

static bool is_foreign(const Typesetter *setter, uint32_t letter)
{
    return letter > 0x7F && letter != REPLACEMENT && !TTF_GlyphIsProvided32(setter->font, letter);
}

static bool has_foreign_letters(const Typesetter *setter, const char *text)
{
    for (uint32_t letter; *text;) {
        text = read_letter(text, &letter);
        if (is_foreign(setter, letter))
            return true;
    }
    return false;
}

/* The voicing marks of kana, which a Mac stores apart from their letters, and variation selectors. */
static bool joins_the_last(uint32_t letter)
{
    return letter == 0x3099 || letter == 0x309A || (letter >= 0xFE00 && letter <= 0xFE0F);
}

/* A piece is drawn in one font, and never broken: a word, a space, or one East Asian letter. */
static const char *end_of_piece(const Typesetter *setter, const char *text, uint32_t *first)
{
    const char *end = read_letter(text, first);
    const bool foreign = is_foreign(setter, *first),
               is_word = *first > ' ' && !(foreign && *first >= FIRST_EAST_ASIAN);
    for (uint32_t next; *end;) {
        const char *after = read_letter(end, &next);
        const bool goes_on = is_word && next > ' ' && is_foreign(setter, next) == foreign &&
                             !(foreign && next >= FIRST_EAST_ASIAN);
        if (!goes_on && !(foreign && joins_the_last(next)))
            break;
        end = after;
    }
    return end;
}

typedef struct {
    SDL_Surface *pixels;
    int x, y;
} Piece;

/* Its place is from the top of its line, so that all stand on one baseline. */
static Piece draw_piece(Typesetter *setter, const char *start, const char *end, uint32_t first)
{
    char text[256];
    SDL_utf8strlcpy(text, start, SDL_min((size_t)(end - start) + 1, sizeof text));
    int baseline;
    SDL_Surface *pixels = is_foreign(setter, first)
                              ? system_text_draw(&setter->others, text, first, setter->size, &baseline)
                              : NULL;
    if (pixels)
        return (Piece){pixels, 0, TTF_FontAscent(setter->font) - baseline};
    return (Piece){first == '\n' ? NULL : TTF_RenderUTF8_Shaded(setter->font, text, WHITE, BLACK), 0, 0};
}

static void lay_piece(SDL_Surface *whole, Piece piece)
{
    for (int y = max_int(-piece.y, 0); y < min_int(piece.pixels->h, whole->h - piece.y); y++) {
        const uint8_t *from = (const uint8_t *)piece.pixels->pixels + (ptrdiff_t)y * piece.pixels->pitch;
        uint8_t *to = (uint8_t *)whole->pixels + (ptrdiff_t)(piece.y + y) * whole->pitch + piece.x;
        for (int x = 0; x < piece.pixels->w; x++)
            to[x] = SDL_max(to[x], from[x]);
    }
}

/* SDL_ttf sets text in one font only, so this places the pieces itself. */
static SDL_Surface *set_in_pieces(Typesetter *setter, const char *text, int wrap)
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
            lay_piece(whole, pieces[i]);
        SDL_FreeSurface(pieces[i].pixels);
    }
    free(pieces);
    return whole;
}

SDL_Surface *typesetter_set(Typesetter *setter, const char *text, int size, int wrap)
{
    if (size != setter->size)
        TTF_SetFontSize(setter->font, setter->size = size);
    if (has_foreign_letters(setter, text))
        return set_in_pieces(setter, text, wrap);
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

    SDL_Surface *set = typesetter_set(&atlas->setter, text, size, wrap);
    Label label = {.size = size,
                   .wrap = wrap,
                   .width = set ? min_int(set->w, TEXT_ATLAS_WIDTH) : 0,
                   .height = set ? min_int(set->h, TEXT_ATLAS_HEIGHT) : 0,
                   .line_height = TTF_FontHeight(atlas->setter.font)};
    const bool fits = find_room(atlas, &label);
    if (fits && set) {
        glBindTexture(GL_TEXTURE_2D, atlas->texture);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, set->pitch);
        glTexSubImage2D(GL_TEXTURE_2D, 0, label.x, label.y, label.width, label.height, GL_RED,
                        GL_UNSIGNED_BYTE, set->pixels);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
    SDL_FreeSurface(set);
    if (!fits)
        return NULL;
    label.text = copy_string(text);
    atlas->items[atlas->count] = label;
    return &atlas->items[atlas->count++];
}
