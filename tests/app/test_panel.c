#include "effects/panel_rows.h"
#include "support/harness.h"

#define STACK                                                                                                \
    "{\"version\": 1, \"effects\": [{\"effect\": \"grayscale\", \"key\": \"g\", \"on\": false}, "            \
    "{\"effect\": \"invert\", \"on\": false}]}"

static Harness *open_panel(void)
{
    write_text("stack.json", STACK);
    Harness *harness = harness_open("--effects stack.json --size 1280x720");
    harness_press(harness, SDLK_TAB, 0);
    return harness;
}

static float intensity(const EffectStack *stack)
{
    const EffectEntry *entry = &stack->entries[effect_stack_find(stack, "grayscale")];
    return effect_entry_value(entry, effect_find_input(entry->effect, "intensity"), 0).v[0];
}

TEST(the_keyboard_toggles_adjusts_reorders_and_saves)
{
    Harness *harness = open_panel();
    static const SDL_Keycode keys[] = {SDLK_SPACE, SDLK_DOWN, SDLK_RIGHT, SDLK_LEFT, SDLK_LEFT};
    for (int i = 0; i < COUNT_OF(keys); i++)
        harness_press(harness, keys[i], 0);
    harness_press(harness, SDLK_DOWN, KMOD_LSHIFT);
    harness_press(harness, 's', KMOD_LCTRL);
    assert_contains(harness->game->notice.text, "/effects.json");
    harness_close(harness);

    harness = harness_open("--effects effects.json");
    const EffectStack *stack = &harness->game->effects;
    assert_string_equal(stack->entries[1].effect->name, "grayscale");
    assert_true(stack->entries[1].on && !stack->entries[0].on);
    assert_near(intensity(stack), 0.95, 1e-6);
    harness_close(harness);
}

/* Clicks `along` the way across the first hotspot of that kind and action. */
static void click(Harness *harness, HotspotKind kind, const char *action, float along)
{
    app_draw(harness->app);
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    const Hotspot *hotspot = hotspots->items;
    while (hotspot->kind != kind || hotspot->command.action != action_named(action))
        expect(++hotspot < hotspots->items + hotspots->count, "there is no such hotspot");
    harness_click(harness, (int)(hotspot->rect.x + along * hotspot->rect.width), (int)hotspot->rect.y + 10);
}

TEST(the_mouse_toggles_adjusts_and_reorders)
{
    Harness *harness = open_panel();
    const EffectStack *stack = &harness->game->effects;
    click(harness, HOTSPOT_BUTTON, "panel-toggle", 0.2F);
    assert_true(stack->entries[0].on);
    click(harness, HOTSPOT_SLIDER, "panel-slide", 0.25F);
    assert_near(intensity(stack), 0.25, 0.02);
    click(harness, HOTSPOT_BUTTON, "panel-later", 0.5F);
    assert_int_equal(effect_stack_find(stack, "grayscale"), 1);
    harness_close(harness);
}

TEST(every_row_of_every_effect_can_be_reached_and_moved_to_both_ends)
{
    Harness *harness = harness_open("");
    EffectStack *stack = &harness->game->effects;
    for (int i = 0; i < stack->count; i++)
        effect_stack_switch(stack, i, true);
    int headings = 0;
    for (PanelRow row = {0, PANEL_HEADING}, last = {-1, 0}; !panel_row_equal(row, last);
         last = row, row = panel_step(stack, row, 1)) {
        assert_true(last.entry < 0 || panel_row_equal(panel_step(stack, row, -1), last));
        headings += row.field == PANEL_HEADING;
        for (int way = -1; way <= 1 && row.field != PANEL_HEADING; way += 2) {
            for (int i = 0; i < 64; i++)
                panel_nudge(stack, row, way);
            expect(fabsf(panel_fraction(stack, row) - (way > 0 ? 1.0F : 0.0F)) < 1e-4F, "%s: %s stops at %g",
                   stack->entries[row.entry].effect->name, panel_input(stack, row)->name,
                   panel_fraction(stack, row));
        }
    }
    assert_int_equal(headings, stack->count);
    harness_close(harness);
}

TEST(an_effect_that_would_freeze_the_window_is_switched_off)
{
    write_text("slow.fs", "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}]}*/\n"
                          "void main() { vec4 sum = vec4(0.0);\n"
                          "for (float x = -100.0; x <= 100.0; x++) for (float y = -100.0; y <= 100.0; y++)\n"
                          "    sum += IMG_PIXEL(inputImage, gl_FragCoord.xy + vec2(x, y));\n"
                          "gl_FragColor = sum / 40401.0; }\n");
    Harness *harness = harness_open("--effect slow.fs --size 3840x2160");
    if (!strstr((const char *)glGetString(GL_RENDERER), "llvmpipe")) {
        harness_close(harness);
        skip(); /* a GPU may keep up */
        return;
    }
    const EffectStack *stack = &harness->game->effects;
    assert_false(stack->entries[effect_stack_find(stack, "slow")].on);
    assert_contains(harness->game->notice.text, "slow is switched off");
    harness_close(harness);
}

TEST(the_keys_stay_with_an_effect_that_they_have_moved)
{
    Harness *harness = open_panel();
    const EffectStack *stack = &harness->game->effects;
    harness_press(harness, SDLK_DOWN, KMOD_LSHIFT);
    harness_press(harness, SDLK_SPACE, 0);
    assert_int_equal(effect_stack_find(stack, "grayscale"), 1);
    assert_true(stack->entries[1].on && !stack->entries[0].on);
    harness_press(harness, SDLK_UP, KMOD_LSHIFT);
    assert_int_equal(effect_stack_find(stack, "grayscale"), 0);
    harness_close(harness);
}

RUN_TESTS(T(an_effect_that_would_freeze_the_window_is_switched_off),
          T(the_keyboard_toggles_adjusts_reorders_and_saves), T(the_mouse_toggles_adjusts_and_reorders),
          T(every_row_of_every_effect_can_be_reached_and_moved_to_both_ends),
          T(the_keys_stay_with_an_effect_that_they_have_moved))
