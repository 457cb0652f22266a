/* --effect NAME[:INPUT=VALUE,...], and back. None of it opens a context. */
#include "effects/rig.h"

static void assert_specs(const Rig *rig, const char *wanted)
{
    Text specs = {0};
    for (int index = 0; index < rig->stack.count; index++)
        if (rig->stack.entries[index].on) {
            text_append(&specs, "%s", specs.length ? " " : "");
            effect_spec_append(&specs, &rig->stack.entries[index], &rig->library);
        }
    /* Paths come back in full. `wanted` has an @ for the working folder. */
    char folder[PATH_SIZE];
    expect(realpath(".", folder), "there is no working folder");
    Text full = {0};
    for (; *wanted; wanted++)
        if (*wanted == '@')
            text_append(&full, "%s/", folder);
        else
            text_append(&full, "%c", *wanted);
    assert_string_equal(specs.chars, full.chars);
    text_free(&full);
    text_free(&specs);
}

TEST(specs_apply_in_the_order_given_and_may_repeat)
{
    Rig *rig = rig_new();
    static const char *const specs[] = {"crt", "grayscale:intensity=0.5", "blur", "grayscale"};
    for (int i = 0; i < COUNT_OF(specs); i++)
        rig_apply(rig, specs[i]);
    assert_specs(rig, "crt grayscale:intensity=0.5 blur grayscale");
    assert_true(rig->stack.entries[effect_stack_find_key(&rig->stack, 'g')].on);
    rig_free(rig);
}

TEST(every_kind_of_value_reads_and_is_written_back)
{
    static const char *const cases[][2] = {
        {"grayscale:intensity=7", "grayscale:intensity=1"},
        {"grayscale:method=MEAN, tint=#ff000080,", "grayscale:tint=1,0,0,0.5019608,method=mean"},
        {"grayscale:tint=1,0.5,0,method=3", "grayscale:tint=1,0.5,0,1,method=value"},
        {"cloth:pinned=off", "cloth:pinned=false"},
        {"radial-blur:centre=Ramp:0,0:1,2:0.5", "radial-blur:centre=ramp:0,0:1,1:0.5"},
        {"sepia:", "sepia"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int form = 0; form < 2; form++) {
            Rig *rig = rig_new();
            rig_apply(rig, cases[i][form]);
            assert_specs(rig, cases[i][1]);
            rig_free(rig);
        }
}

TEST(a_path_may_hold_spaces_colons_and_equals_signs)
{
    write_two_tone_png("a:b, c.png", (Rgba){0}, (Rgba){0});
    write_effect("blur:x=1 мой.fs", "'INPUTS': [{'NAME': 'x', 'TYPE': 'float'}]", "void main() {}");
    Rig *rig = rig_new();
    rig_apply(rig, "blur:x=1 мой.fs");
    rig_apply(rig, "blur:x=1 мой.fs:x=-25");
    rig_apply(rig, "mask:picture=a:b, c.png,scale=2");
    assert_specs(rig, "@blur:x=1 мой.fs @blur:x=1 мой.fs:x=-25 mask:picture=@a:b, c.png,scale=2");
    rig_free(rig);
}

TEST(bad_usage_is_told_from_a_bad_file_and_changes_nothing)
{
    write_text("notes.txt", "hello");
    static const struct {
        const char *spec;
        bool is_usage;
        const char *message;
    } cases[] = {
        {"greyscale:intensity=1", true, "no effect is called \"greyscale\""},
        {"", true, "no effect is called"},
        {"grayscale:amount=1", true, "it has intensity, tint, method"},
        {"grayscale:0.5", true, "is not INPUT=VALUE"},
        {"grayscale:intensity=0,5", true, "takes a number"},
        {"grayscale:intensity=nan", true, "takes a number"},
        {"grayscale:method=9", true, "one of luma, rounded-luma, mean, value"},
        {"grayscale:tint=#12345", true, "takes a colour"},
        {"sepia:intensity=sine:0:1:0", true, "SECONDS above 0"},
        {"gone.fs:x=1", false, "gone.fs: cannot open"},
        {"notes.txt", false, "notes.txt: is not an effect"},
        {"mask:picture=gone.png", false, "gone.png"},
    };
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(effect_spec_apply(&rig->stack, &rig->library, cases[i].spec, &error));
        expect(error.is_usage == cases[i].is_usage, "%s", cases[i].spec);
        assert_contains(error.message, cases[i].message);
        assert_false(effect_stack_active(&rig->stack, 0));
    }
    rig_free(rig);
}

RUN_TESTS(T(specs_apply_in_the_order_given_and_may_repeat), T(every_kind_of_value_reads_and_is_written_back),
          T(a_path_may_hold_spaces_colons_and_equals_signs),
          T(bad_usage_is_told_from_a_bad_file_and_changes_nothing))
