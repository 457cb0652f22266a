#include "effects/rig.h"

#include "base/maths.h"
#include "base/random.h"
#include "formats/picture.h"

/* Blocks of unrelated colours on a dark ground: edges, flats, lights and darks for every effect to work on.
 */
static Rgba card_pixel(int x, int y)
{
    if (x < 24 || y < 12)
        return (Rgba){20, 24, 40, 255};
    const uint64_t bits = hash_cell(x / 5, y / 5);
    return (Rgba){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255};
}

Rig *rig_new(void)
{
    Rig *rig = allocate(1, sizeof *rig);
    Error error;
    assert_ok(effect_stack_read(&rig->stack, &rig->library, NULL, &error));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            rig->card.at[y][x] = card_pixel(x, y);
    return rig;
}

void rig_free(Rig *rig)
{
    effect_library_free(&rig->library);
    if (rig->context.gl) {
        effect_runner_free(&rig->runner);
        target_free(&rig->source);
        target_free(&rig->destination);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        context_close(&rig->context);
    }
    free(rig);
}

void rig_open_context(Rig *rig)
{
    if (rig->context.gl)
        return;
    Error error;
    assert_ok(context_open_hidden(&rig->context, &error));
    assert_ok(target_ensure(&rig->destination, WIDTH, HEIGHT, GL_RGBA8, &error));
    assert_ok(target_ensure(&rig->source, WIDTH, HEIGHT, GL_RGBA8, &error));
    for (int y = 0; y < HEIGHT; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        rig->card.at[y]);
}

EffectEntry *rig_apply(Rig *rig, const char *spec)
{
    Error error;
    assert_ok(effect_spec_apply(&rig->stack, &rig->library, spec, &error));
    int last = rig->stack.count - 1;
    while (!rig->stack.entries[last].on)
        last--;
    return &rig->stack.entries[last];
}

void rig_switch_all_off(Rig *rig)
{
    effect_stack_clear(&rig->stack);
    effect_stack_finish_fades(&rig->stack);
}

bool rig_try_draw(Rig *rig, Error *error)
{
    rig_open_context(rig);
    const bool ok = effect_runner_run(&rig->runner, &rig->library, &rig->stack, 0, &rig->source,
                                      &rig->destination, &BACKDROP, error);
    target_read(&rig->destination, rig->drawn.at[0]);
    return ok;
}

void rig_draw(Rig *rig)
{
    Error error;
    assert_ok(rig_try_draw(rig, &error));
}

void rig_draw_only(Rig *rig, const char *spec)
{
    rig_switch_all_off(rig);
    for (int index = 0; index < rig->stack.count; index++)
        for (int input = 0; input < rig->stack.entries[index].effect->input_count; input++)
            effect_entry_reset(&rig->stack.entries[index], input);
    rig_apply(rig, spec);
    rig_draw(rig);
}

void write_effect(const char *path, const char *members, const char *code)
{
    Text text = {0};
    text_append(&text, "/*{%s}*/\n%s\n", members, code);
    /* Single quotes keep the tests' JSON readable. */
    for (char *quote = text.chars; (quote = strchr(quote, '\''));)
        *quote = '"';
    write_text(path, text.chars);
    text_free(&text);
}

static const Rgba *two_tone_row(void *pixels, int y, Error *error)
{
    (void)error;
    return (const Rgba *)pixels + (size_t)y * 2;
}

void write_two_tone_png(const char *path, Rgba top, Rgba bottom)
{
    Error error;
    Rgba pixels[] = {top, top, bottom, bottom};
    assert_ok(picture_write_png(path, FILE_REPLACE, 2, 2, two_tone_row, pixels, &error));
}

static int difference(Rgba a, Rgba b)
{
    return max_int(abs(a.r - b.r), max_int(abs(a.g - b.g), abs(a.b - b.b)));
}

int largest_difference(const Pixels *a, const Pixels *b)
{
    int largest = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            largest = max_int(largest, difference(a->at[y][x], b->at[y][x]));
    return largest;
}

double mean_difference(const Pixels *a, const Pixels *b)
{
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            sum += difference(a->at[y][x], b->at[y][x]);
    return sum / (WIDTH * HEIGHT);
}

void check_pixel(Rgba pixel, double r, double g, double b, const char *file, int line)
{
    if (!(fabs(pixel.r - r) <= 1 && fabs(pixel.g - g) <= 1 && fabs(pixel.b - b) <= 1))
        test_fail(file, line, "%d,%d,%d is not %.1f,%.1f,%.1f", pixel.r, pixel.g, pixel.b, r, g, b);
}
