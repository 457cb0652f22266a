/* Stacks as JSON. None of it opens a context. */
#include "effects/rig.h"

#include <unistd.h>

static void assert_same_entry(const EffectEntry *a, const EffectEntry *b)
{
    assert_string_equal(a->effect->name, b->effect->name);
    assert_true(a->key == b->key && a->on == b->on && a->fade == b->fade);
    for (int input = 0; input < a->effect->input_count; input++)
        for (int i = 0; i < 4; i++)
            assert_near(effect_entry_value(a, input, 0.7).v[i], effect_entry_value(b, input, 0.7).v[i], 0);
}

TEST(a_saved_stack_opens_whole_from_another_folder)
{
    assert_int_equal(run("mkdir -p looks/mine elsewhere").status, 0);
    write_effect("looks/mine/near.fs", "'INPUTS': [{'NAME': 'x', 'TYPE': 'long'}]", "void main() {}");
    write_effect("far \"away\".fs", "", "void main() {}");
    write_two_tone_png("looks/mask.png", (Rgba){0}, (Rgba){0});
    static const char *const specs[] = {"crt",
                                        "looks/mine/near.fs:x=-4",
                                        "grayscale:tint=sine:#102030:#ffffff:2.5,method=mean",
                                        "far \"away\".fs",
                                        "mask:picture=looks/mask.png,speed=0.1,-0.3",
                                        "grayscale:intensity=0.123456789"};
    Rig *saved = rig_new(), *opened = rig_new();
    for (int i = 0; i < COUNT_OF(specs); i++)
        rig_apply(saved, specs[i]);
    Error error;
    assert_ok(effect_stack_write(&saved->stack, &saved->library, "looks/stack.json", FILE_REPLACE, &error));

    /* What lies in the stack's folder moves with it. */
    assert_int_equal(run("mv looks moved").status, 0);
    assert_int_equal(chdir("elsewhere"), 0);
    assert_ok(effect_stack_read(&opened->stack, &opened->library, "../moved/stack.json", &error));
    assert_true(effect_library_reads(&opened->library, "../moved/mask.png"));
    assert_int_equal(chdir(".."), 0);
    assert_int_equal(opened->stack.count, saved->stack.count);
    for (int index = 0; index < saved->stack.count; index++)
        assert_same_entry(&saved->stack.entries[index], &opened->stack.entries[index]);
    rig_free(saved);
    rig_free(opened);
}

/* It names every built-in effect and input of version 1, so none can be renamed or dropped unnoticed. */
TEST(a_stack_saved_by_the_first_release_still_opens)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/effects/stack-version-1.json", getenv("SOURCE"));
    Rig *rig = rig_new();
    Error error;
    assert_ok(effect_stack_read(&rig->stack, &rig->library, path, &error));
    for (int index = 0; index < 24; index++)
        assert_true(rig->stack.entries[index].on);
    rig_free(rig);
}

TEST(built_in_effects_follow_a_short_stack_with_the_keys_that_are_free)
{
    write_text("short.json", "\xef\xbb\xbf{\r\n\"effects\": [{\"effect\": \"sepia\", \"key\": 1,\r\n"
                             "\"inputs\": {\"intensity\": 40}}]}\r\n");
    Rig *rig = rig_new();
    const int built_in_count = rig->stack.count;
    Error error;
    assert_ok(effect_stack_read(&rig->stack, &rig->library, "short.json", &error));
    assert_int_equal(rig->stack.count, built_in_count);
    assert_true(rig->stack.entries[0].on && !effect_stack_active(&rig->stack, 1));
    assert_near(rig->stack.entries[0].values[0].from.v[0], 1, 0);
    for (int index = 1; index < rig->stack.count; index++)
        assert_int_not_equal(rig->stack.entries[index].key, '1');
    assert_int_equal(effect_stack_find_key(&rig->stack, 'g'), effect_stack_find(&rig->stack, "grayscale"));
    rig_free(rig);
}

#define ENTRY(members) "{\"effects\": [{\"effect\": \"sepia\", " members "}]}"

TEST(a_bad_stack_is_refused_with_its_name_and_the_cause)
{
    static const char *const cases[][2] = {
        {"", ":1: not valid JSON"},
        {"{\n\"effects\": [\n{\"effect\": \"blur\"},]}", ":3: not valid JSON"},
        {"{\"effects\": []} more", "not valid JSON"},
        {"[]", "needs a JSON object"},
        {"{}", "no \"effects\" list"},
        {"{\"version\": 2, \"effects\": []}", "\"version\" is not 1"},
        {"{\"effects\": [3]}", "entry 1 has no \"effect\""},
        {"{\"effects\": [{\"effect\": \"blurr\"}]}", "no effect is called \"blurr\""},
        {"{\"effects\": [{\"effect\": \"gone.fs\"}]}", "gone.fs: cannot open"},
        {ENTRY("\"key\": \"q\""), "must be G, or 1 to 9"},
        {ENTRY("\"key\": \"G\"}, {\"effect\": \"blur\", \"key\": \"g\""), "key G belongs to an earlier"},
        {ENTRY("\"on\": \"no\""), "true or false"},
        {ENTRY("\"on\": true, \"on\": false"), "\"on\" is given twice"},
        {ENTRY("\"input\": {}"), "\"input\" means nothing"},
        {ENTRY("\"inputs\": [1]"), "must be an object"},
        {ENTRY("\"inputs\": {\"power\": 1}"), "sepia: no input is called \"power\""},
        {ENTRY("\"inputs\": {\"intensity\": null}"), "takes a number"},
        {ENTRY("\"inputs\": {\"intensity\": {\"motion\": \"sine\", \"from\": 0}}"), "needs \"to\""},
        {ENTRY("\"inputs\": {\"intensity\": {\"motion\": \"saw\"}}"), "sine or ramp"},
    };
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("bad.json", cases[i][0]);
        Error error;
        expect(!effect_stack_read(&rig->stack, &rig->library, "bad.json", &error), "%s", cases[i][0]);
        assert_contains(error.message, "bad.json");
        assert_contains(error.message, cases[i][1]);
        assert_false(effect_stack_active(&rig->stack, 0));
    }
    rig_free(rig);
}

TEST(saving_never_replaces_a_file_that_an_effect_reads)
{
    write_effect("mine.fs", "", "void main() {}");
    assert_int_equal(symlink("mine.fs", "link.json"), 0);
    Rig *rig = rig_new();
    rig_apply(rig, "mine.fs");
    Error error;
    assert_false(effect_stack_write(&rig->stack, &rig->library, "link.json", FILE_REPLACE, &error));
    assert_contains(run("cat mine.fs").out, "void main");
    assert_false(effect_stack_write(&rig->stack, &rig->library, "no/folder.json", FILE_REPLACE, &error));
    assert_contains(error.message, "no/folder.json: cannot write");
    rig_free(rig);
}

RUN_TESTS(T(a_saved_stack_opens_whole_from_another_folder), T(a_stack_saved_by_the_first_release_still_opens),
          T(built_in_effects_follow_a_short_stack_with_the_keys_that_are_free),
          T(a_bad_stack_is_refused_with_its_name_and_the_cause),
          T(saving_never_replaces_a_file_that_an_effect_reads))
