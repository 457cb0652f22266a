#include "support/transcript.h"

#include "platform/embedded.h"

typedef enum { MARK_SHAPE, MARK_TEXT, MARK_ICON, MARK_HOTSPOT } MarkKind;

/* One thing that was drawn. */
typedef struct {
    MarkKind kind;
    Rect rect; /* a text's is its anchor alone */
    Rgba colour;
    char words[1024];
    Hotspot hotspot;
} Mark;

static struct {
    bool is_on, is_in_hud;
    Mark *marks;
    size_t count, capacity;
    const Hud *hud;
    const Canvas *canvas;
    Text latest;
} recorder;

/* Naming things. */

static void append_colour(Text *text, Rgba colour)
{
    const struct {
        const char *name;
        Rgba colour;
    } named[] = {
        {"text", UI_TEXT},
        {"dim", UI_DIM},
        {"heading", UI_HEADING},
        {"good", UI_GOOD},
        {"bad", UI_BAD},
        {"accent", UI_ACCENT},
        {"ink", UI_INK},
        {"gold", UI_GOLD},
        {"water", UI_WATER},
        {"bloom", UI_BLOOM},
        {"card", UI_CARD},
        {"solid", UI_SOLID},
        {"well", UI_WELL},
        {"shade", UI_SHADE},
        {"white", UI_WHITE},
        {"face", {206, 144, 96, 34}},
        {"chosen", {255, 124, 84, 44}},
        {"glass", {58, 46, 92, 110}},
        {"smoke", {52, 40, 84, 165}},
    };
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (memcmp(&named[i].colour, &colour, 3) != 0)
            continue;
        text_append(text, "%s", named[i].name);
        if (colour.a != named[i].colour.a)
            text_append(text, " %d%%", (100 * colour.a + 50) / named[i].colour.a);
        return;
    }
    text_append(text, "#%02x%02x%02x", colour.r, colour.g, colour.b);
    if (colour.a != 255)
        text_append(text, " %d%%", 100 * colour.a / 255);
}

/* By the sheet's own names, so that an Icon that points at the wrong drawing shows. */
static void name_icon(char *name, size_t size, Rect source)
{
    const float side = 10 * ICON_SIZE;
    char place[64];
    snprintf(place, sizeof place, "\" transform=\"translate(%.0f %.0f)\"", source.x * side, source.y * side);
    const char *end = strstr(embedded_text("assets/icons.svg"), place), *start = end;
    while (start && start[-1] != '"')
        start--;
    snprintf(name, size, "<%.*s>", end ? (int)(end - start) : 0, end ? start : "");
}

static void append_quoted(Text *text, const char *words)
{
    text_append(text, "\"");
    while (*words) {
        /* A caption's letters are spread out by hair spaces and thin ones. */
        const bool is_spacing = strncmp(words, "\u200A", 3) == 0 || strncmp(words, "\u2009", 3) == 0;
        if (!is_spacing)
            text_append(text, *words == '\n' ? "\\n" : "%c", *words);
        words += is_spacing ? 3 : 1;
    }
    text_append(text, "\"");
}

static void append_command(Text *text, Command command)
{
    text_append(text, " %s", command.action->name);
    if (command.x || command.y)
        text_append(text, command.y ? ":%d,%d" : ":%d", command.x, command.y);
    if (command.amount != 0)
        text_append(text, "~%.2f", command.amount);
}

/* Describing a frame. Each function takes marks from `*at`, and leaves it at the first that it did not. */

typedef const Mark *Cursor;

static bool is_next(Cursor at, MarkKind kind)
{
    return at < recorder.marks + recorder.count && at->kind == kind;
}

static bool is_content(Cursor at)
{
    return is_next(at, MARK_TEXT) || is_next(at, MARK_ICON);
}

static bool lies_on(Cursor at, Rect rect)
{
    return rect_holds(rect_inset(rect, -1), rect_centre(at->rect));
}

/* A small shape, such as a key cap or a badge, with the next text or icon on it. */
static bool is_backing(Cursor at)
{
    return is_next(at, MARK_SHAPE) && is_content(at + 1) && lies_on(at + 1, at->rect) &&
           at->rect.height >= 12;
}

static bool is_card(Cursor at)
{
    return is_next(at, MARK_SHAPE) && is_next(at + 1, MARK_HOTSPOT) && at[1].hotspot.kind == HOTSPOT_INERT &&
           lies_on(at + 1, at->rect);
}

static bool is_under_button(Cursor at)
{
    return is_next(at, MARK_SHAPE) && is_next(at + 1, MARK_HOTSPOT) && at[1].hotspot.kind == HOTSPOT_BUTTON &&
           fabsf(at[1].rect.width - at->rect.width) < 1 && lies_on(at + 1, at->rect);
}

static void append_place(Text *text, float x, float y)
{
    text_append(text, "@%ld,%ld ", lroundf(x), lroundf(y));
}

static void append_size(Text *text, Rect rect)
{
    text_append(text, " %ldx%ld", lroundf(rect.width), lroundf(rect.height));
}

static void append_content(Text *text, Cursor mark)
{
    if (mark->kind == MARK_TEXT)
        append_quoted(text, mark->words);
    else
        text_append(text, "%s", mark->words);
    if (memcmp(&mark->colour, &UI_TEXT, sizeof(Rgba)) != 0) {
        text_append(text, " ");
        append_colour(text, mark->colour);
    }
}

static void describe_row(Text *text, Cursor *at)
{
    const vec2s first = rect_centre((*at + is_backing(*at))->rect);
    append_place(text, first.x, first.y);
    for (int count = 0;; count++) {
        const bool is_backed = is_backing(*at);
        const Cursor mark = *at + is_backed;
        if (!is_content(mark) || fabsf(rect_centre(mark->rect).y - first.y) > 2.25F ||
            (count > 0 && rect_centre(mark->rect).x < first.x))
            return;
        text_append(text, count ? ", " : "");
        append_content(text, mark);
        if (is_backed) {
            text_append(text, " on ");
            append_colour(text, (*at)->colour);
        }
        *at = mark + 1;
    }
}

static bool is_loose_shape(Cursor at)
{
    return is_next(at, MARK_SHAPE) && !is_backing(at) && !is_card(at) && !is_under_button(at);
}

/* A few are listed. Of more, as in a route or confetti, only the first and the last are. */
static void describe_shapes(Text *text, Cursor *at)
{
    enum { MOST_LISTED = 7 };
    const Cursor first = *at;
    do
        ++*at;
    while (is_loose_shape(*at) && strcmp((*at)->words, "bubble") != 0);
    const long count = *at - first;
    for (Cursor mark = first; mark < *at; mark++) {
        if (count > MOST_LISTED && mark == first + 1) {
            int like_last = 0;
            for (Cursor other = mark; other < *at - 1; other++)
                like_last += memcmp(&other->colour, &(*at)[-1].colour, sizeof(Rgba)) == 0;
            text_append(text, like_last ? ", %ld more (%d like the last)" : ", %ld more", count - 2,
                        like_last);
            mark = *at - 1;
        }
        text_append(text, mark > first ? ", " : "");
        append_place(text, rect_centre(mark->rect).x, rect_centre(mark->rect).y);
        text_append(text, "%s", mark->words);
        append_size(text, mark->rect);
        text_append(text, " ");
        append_colour(text, mark->colour);
    }
}

static void describe_face(Text *text, Cursor *at, Rect rect, const char *gap)
{
    for (; (is_content(*at) || is_next(*at, MARK_SHAPE)) && lies_on(*at, rect) && !is_card(*at) &&
           !is_under_button(*at);
         ++*at) {
        const Cursor mark = *at;
        if (mark->kind == MARK_SHAPE && mark[-1].kind == MARK_SHAPE &&
            memcmp(&mark->colour, &mark[-1].colour, sizeof(Rgba)) == 0)
            continue;
        text_append(text, "%s", gap);
        gap = ", ";
        if (mark->kind == MARK_SHAPE)
            append_colour(text, mark->colour);
        else
            append_content(text, mark);
        if (mark->kind == MARK_SHAPE && strcmp(mark->words, "line") == 0)
            append_size(text, mark->rect); /* which way a needle points */
    }
}

static void describe_hotspot(Text *text, Cursor *at)
{
    static const char *const kinds[] = {"block", "", "slider ", "minimap", "cell", "plane"};
    const Cursor under = is_under_button(*at) ? (*at)++ : NULL, mark = (*at)++;
    const Hotspot *hotspot = &mark->hotspot;
    append_place(text, rect_centre(mark->rect).x, rect_centre(mark->rect).y);
    text_append(text, "%s", kinds[hotspot->kind]);
    if (hotspot->kind == HOTSPOT_BUTTON || hotspot->kind == HOTSPOT_SLIDER) {
        text_append(text, "[");
        if (under)
            append_colour(text, under->colour);
        describe_face(text, at, mark->rect, under ? ", " : "");
        text_append(text, "]");
    } else {
        append_size(text, mark->rect);
    }
    if (hotspot->first.action) {
        append_command(text, hotspot->first);
        text_append(text, " then");
    }
    if (hotspot->command.action)
        append_command(text, hotspot->command);
    if (hotspot->kind == HOTSPOT_CELL)
        text_append(text, " for %d,%d", hotspot->command.x, hotspot->command.y);
    text_append(text, hotspot->is_default ? "; default" : "");
    if (*hotspot->tip) {
        text_append(text, "; tip ");
        append_quoted(text, hotspot->tip);
    }
    if (*hotspot->tip && hotspot->shortcut && hotspot->shortcut->keys)
        text_append(text, " %.*s", (int)strcspn(hotspot->shortcut->keys, " "), hotspot->shortcut->keys);
}

static void describe_frame(Text *text)
{
    text_append(text, "%s", "");
    for (Cursor at = recorder.marks; at && at < recorder.marks + recorder.count; text_append(text, "\n")) {
        if (is_card(at)) {
            append_place(text, at->rect.x, at->rect.y);
            append_colour(text, at->colour);
            append_size(text, at->rect);
            at += 2;
        } else if (at->kind == MARK_HOTSPOT || is_under_button(at)) {
            describe_hotspot(text, &at);
        } else if (is_loose_shape(at)) {
            describe_shapes(text, &at);
        } else {
            describe_row(text, &at);
        }
    }
}

/* Recording one. */

/* Bold text and a star with an edge are drawn twice, a little apart. */
static bool repeats(const Mark *last, MarkKind kind, Rect rect, const char *words)
{
    return (kind == MARK_TEXT || kind == MARK_ICON) && last->kind == kind &&
           strcmp(last->words, words) == 0 && fabsf(last->rect.x - rect.x) < 4 &&
           fabsf(last->rect.y - rect.y) < 4;
}

static void add_mark(MarkKind kind, Rect rect, Rgba colour, const char *words)
{
    if (!recorder.is_in_hud || (kind == MARK_TEXT && !*words))
        return;
    recorder.count -= recorder.count > 0 && repeats(&recorder.marks[recorder.count - 1], kind, rect, words);
    recorder.marks = reserve(recorder.marks, &recorder.capacity, recorder.count + 1, sizeof(Mark));
    Mark *mark = &recorder.marks[recorder.count++];
    *mark = (Mark){kind, rect, colour, .words = ""};
    snprintf(mark->words, sizeof mark->words, "%s", words);
}

/* Returns `words` itself, or a copy in `shown`. */
static const char *hide_scratch_folder(ShownText *shown, const char *words)
{
    const char *folder = getenv("XDG_DATA_HOME");
    const char *found = recorder.is_in_hud && folder ? strstr(words, folder) : NULL;
    if (!found)
        return words;
    snprintf(shown->chars, sizeof shown->chars, "%.*s~%s", (int)(found - words), words,
             found + strlen(folder));
    return shown->chars;
}

SPY(hud_draw);
bool spy_hud_draw(Hud *hud, Renderer *renderer, const Game *game, const HudStatus *status,
                  const Target *target, Error *error)
{
    recorder.is_in_hud = recorder.is_on;
    recorder.count = 0;
    recorder.hud = hud;
    recorder.canvas = &renderer->canvas;
    const bool drawn = real_hud_draw(hud, renderer, game, status, target, error);
    recorder.is_in_hud = false;
    if (!recorder.is_on)
        return drawn;
    /* A widget may amend its hotspot after adding it. */
    for (size_t i = 0, next = 0; i < recorder.count && next < (size_t)hud->hotspots.count; i++)
        if (recorder.marks[i].kind == MARK_HOTSPOT)
            recorder.marks[i].hotspot = hud->hotspots.items[next++];
    text_free(&recorder.latest);
    describe_frame(&recorder.latest);
    return drawn;
}

SPY(hotspots_add);
HotspotId spy_hotspots_add(Hotspots *hotspots, Hotspot hotspot)
{
    const float scale = recorder.is_in_hud ? recorder.canvas->scale : 1;
    const Rect rect = hotspot.rect;
    add_mark(MARK_HOTSPOT, (Rect){rect.x / scale, rect.y / scale, rect.width / scale, rect.height / scale},
             UI_WHITE, "");
    return real_hotspots_add(hotspots, hotspot);
}

SPY(canvas_measure);
vec2s spy_canvas_measure(Canvas *canvas, TextStyle style, const char *text)
{
    ShownText shown;
    return real_canvas_measure(canvas, style, hide_scratch_folder(&shown, text));
}

SPY(canvas_text);
vec2s spy_canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text)
{
    ShownText shown;
    text = hide_scratch_folder(&shown, text);
    add_mark(MARK_TEXT, (Rect){x, y, 0, 0}, style.colour, text);
    return real_canvas_text(canvas, x, y, style, text);
}

SPY(canvas_image);
void spy_canvas_image(Canvas *canvas, GLuint texture, Rect source, vec2s corner, vec2s right, vec2s down,
                      Rgba tint)
{
    const vec2s centre = {{corner.x + (right.x + down.x) / 2, corner.y + (right.y + down.y) / 2}};
    const Rect rect = rect_around(centre, fabsf(right.x) + fabsf(down.x), fabsf(right.y) + fabsf(down.y));
    char name[64] = "<picture>";
    const Icons *icons = recorder.is_in_hud ? &recorder.hud->icons : NULL;
    if (icons && (texture == icons->sharp.texture || texture == icons->large.texture))
        name_icon(name, sizeof name, source);
    else if (icons && texture == icons->wordmark)
        snprintf(name, sizeof name, "<wordmark>");
    else if (right.y != 0) /* it is turned, so it says which way its top edge runs */
        snprintf(name, sizeof name, "<picture to the %s %s>", right.y < 0 ? "upper" : "lower",
                 right.x < 0 ? "left" : "right");
    add_mark(MARK_ICON, rect, tint, name);
    real_canvas_image(canvas, texture, source, corner, right, down, tint);
}

SPY(canvas_box);
void spy_canvas_box(Canvas *canvas, Rect rect, float radius, Rgba colour)
{
    add_mark(MARK_SHAPE, rect, colour, "box");
    real_canvas_box(canvas, rect, radius, colour);
}

SPY(canvas_raised_box);
void spy_canvas_raised_box(Canvas *canvas, Rect rect, float radius, float lift, Rgba colour)
{
    add_mark(MARK_SHAPE, rect, colour, "bubble");
    real_canvas_raised_box(canvas, rect, radius, lift, colour);
}

SPY(canvas_frame);
void spy_canvas_frame(Canvas *canvas, Rect rect, float radius, float border, Rgba colour)
{
    add_mark(MARK_SHAPE, rect, colour, "frame");
    real_canvas_frame(canvas, rect, radius, border, colour);
}

SPY(canvas_disc);
void spy_canvas_disc(Canvas *canvas, vec2s centre, float radius, Rgba colour)
{
    add_mark(MARK_SHAPE, rect_around(centre, 2 * radius, 2 * radius), colour, "disc");
    real_canvas_disc(canvas, centre, radius, colour);
}

/* Its size is signed, so that it tells which way the line runs. */
SPY(canvas_line);
void spy_canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Rgba colour)
{
    add_mark(MARK_SHAPE, (Rect){from.x, from.y, to.x - from.x, to.y - from.y}, colour, "line");
    real_canvas_line(canvas, from, to, width, colour);
}

SPY(canvas_outline);
void spy_canvas_outline(Canvas *canvas, const vec2s corners[4], float width, Rgba colour)
{
    vec2s least = corners[0], most = corners[0];
    for (int i = 1; i < 4; i++) {
        least = (vec2s){{fminf(least.x, corners[i].x), fminf(least.y, corners[i].y)}};
        most = (vec2s){{fmaxf(most.x, corners[i].x), fmaxf(most.y, corners[i].y)}};
    }
    add_mark(MARK_SHAPE, (Rect){least.x, least.y, most.x - least.x, most.y - least.y}, colour, "outline");
    real_canvas_outline(canvas, corners, width, colour);
}

void transcript_start(void)
{
    recorder.is_on = true;
}

void transcript_stop(void)
{
    free(recorder.marks);
    text_free(&recorder.latest);
    memset(&recorder, 0, sizeof recorder);
}

const char *transcript_latest(void)
{
    return recorder.latest.chars ? recorder.latest.chars : "";
}

char *transcript_of(Harness *harness)
{
    transcript_start();
    app_draw(harness->app);
    char *text = copy_string(transcript_latest());
    transcript_stop();
    return text;
}

void assert_draws(Harness *harness, const char *format, ...)
{
    char words[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    char *transcript = transcript_of(harness);
    assert_contains(transcript, words);
    free(transcript);
}
