/* The stack as plain data: keys, fades, order and values. */
#include "effects/rig.h"

static void tick(EffectStack *stack, int ticks)
{
    while (ticks-- > 0)
        effect_stack_tick(stack);
}

TEST(every_key_has_an_effect_and_all_start_off)
{
    Rig *rig = rig_new();
    assert_false(effect_stack_active(&rig->stack, 0));
    assert_int_equal(effect_stack_find_key(&rig->stack, 'g'), effect_stack_find(&rig->stack, "grayscale"));
    for (const char *key = "g123456789"; *key; key++)
        assert_true(effect_stack_find_key(&rig->stack, *key) >= 0);
    assert_int_equal(effect_stack_toggle_key(&rig->stack, 0), -1);
    assert_false(effect_stack_changing(&rig->stack));
    rig_free(rig);
}

TEST(a_toggle_fades_in_and_out_and_then_rests)
{
    Rig *rig = rig_new();
    EffectStack *stack = &rig->stack;
    const EffectEntry *entry = &stack->entries[effect_stack_toggle_key(stack, 'g')];
    assert_true(effect_stack_changing(stack));
    tick(stack, EFFECT_FADE_TICKS / 2);
    assert_near(entry->fade, 0.5, 1e-6);
    tick(stack, EFFECT_FADE_TICKS / 2);
    assert_near(entry->fade, 1, 0);
    assert_false(effect_stack_changing(stack));

    effect_stack_clear(stack);
    tick(stack, EFFECT_FADE_TICKS - 1);
    assert_true(effect_stack_active(stack, 0) && effect_stack_changing(stack));
    tick(stack, 1);
    assert_false(effect_stack_active(stack, 0) || effect_stack_changing(stack));
    assert_near(stack->time, 2.0 * EFFECT_FADE_TICKS / 60, 1e-9);
    rig_free(rig);
}

TEST(only_what_moves_keeps_the_picture_changing)
{
    write_effect("trail.fs", "'PASSES': [{'TARGET': 'kept', 'PERSISTENT': true}]", "void main() {}");
    write_effect("still.fs", "", "// TIME\nfloat LIFETIME; void main() {}");
    static const struct {
        const char *spec;
        bool changing;
    } cases[] = {{"blur", false},
                 {"still.fs", false},
                 {"water", true},
                 {"trail.fs", true},
                 {"sepia:intensity=sine:0:1:2", true}};
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_switch_all_off(rig);
        rig_apply(rig, cases[i].spec);
        expect(effect_stack_changing(&rig->stack) == cases[i].changing, "%s", cases[i].spec);
    }
    rig_free(rig);
}

TEST(moving_an_entry_keeps_the_others_in_order)
{
    Rig *rig = rig_new();
    const EffectStack before = rig->stack;
    assert_int_equal(effect_stack_move(&rig->stack, 2, -100), 0);
    assert_ptr_equal(rig->stack.entries[0].effect, before.entries[2].effect);
    assert_ptr_equal(rig->stack.entries[2].effect, before.entries[1].effect);
    assert_int_equal(effect_stack_move(&rig->stack, 0, 100), before.count - 1);
    assert_ptr_equal(rig->stack.entries[0].effect, before.entries[0].effect);
    assert_ptr_equal(rig->stack.entries[2].effect, before.entries[3].effect);
    rig_free(rig);
}

TEST(sines_and_ramps_go_there_and_back)
{
    Rig *rig = rig_new();
    const EffectEntry *ramp = rig_apply(rig, "sepia:intensity=ramp:0.2:1:4");
    const double times[] = {0, 0.5, 2, 3, 4, -1}, wanted[] = {0.2, 0.4, 1, 0.6, 0.2, 0.6};
    for (int i = 0; i < COUNT_OF(times); i++)
        assert_near(effect_entry_value(ramp, 0, times[i]).v[0], wanted[i], 1e-6);
    const EffectEntry *sine = rig_apply(rig, "invert:intensity=sine:0:1:6");
    assert_near(effect_entry_value(sine, 0, 1).v[0], 0.25, 1e-6);
    assert_near(effect_entry_value(sine, 0, 3).v[0], 1, 1e-6);
    rig_free(rig);
}

TEST(a_pushed_entry_holds_its_values_to_their_range_and_leaves_the_original_alone)
{
    Rig *rig = rig_new();
    EffectStack copy = rig->stack;
    EffectEntry *entry = effect_stack_push(&copy, "grayscale");
    expect(entry && entry->fade == 1, "the entry is not shown");
    effect_entry_set_number(entry, "intensity", -3);
    effect_entry_set_number(entry, "method", 2.4F);
    assert_near(entry->values[effect_find_input(entry->effect, "intensity")].from.v[0], 0, 0);
    assert_near(entry->values[effect_find_input(entry->effect, "method")].from.v[0], 2, 0);
    assert_false(effect_stack_active(&rig->stack, 0));

    assert_null(effect_stack_push(&copy, "no such effect"));
    while (effect_stack_push(&copy, "flash"))
        assert_true(copy.count <= EFFECT_MAX_ENTRIES);
    assert_int_equal(copy.count, EFFECT_MAX_ENTRIES);
    rig_free(rig);
}

RUN_TESTS(T(every_key_has_an_effect_and_all_start_off), T(a_toggle_fades_in_and_out_and_then_rests),
          T(only_what_moves_keeps_the_picture_changing), T(moving_an_entry_keeps_the_others_in_order),
          T(sines_and_ramps_go_there_and_back),
          T(a_pushed_entry_holds_its_values_to_their_range_and_leaves_the_original_alone))
