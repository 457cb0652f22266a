/* `isoterra effects`, and effects through `isoterra render`. */
#include "effects/rig.h"

TEST(the_list_gives_keys_defaults_and_ranges)
{
    const Outcome outcome = run("isoterra effects | grep -A3 grayscale | tr -s ' '");
    assert_string_equal(outcome.out,
                        "G grayscale: Drains the colour\n intensity=1 0 to 1\n tint=1,1,1,1 color\n"
                        " method=luma luma, rounded-luma, mean, value\n");
}

TEST(the_json_list_covers_a_stack_file_and_then_every_built_in_effect)
{
    write_effect("mine.fs",
                 "'DESCRIPTION': 'a \\'b\\'\\nc', 'INPUTS': [{'NAME': 'x', 'TYPE': 'float', 'MIN': 2}]",
                 "void main() {}");
    write_text("stack.json", "{\"effects\": [{\"effect\": \"mine.fs\"}]}");
    const Outcome outcome = run("isoterra effects --json --effects stack.json");
    cJSON *list = cJSON_Parse(outcome.out);
    char *first = cJSON_PrintUnformatted(cJSON_GetArrayItem(list, 0));
    assert_contains(first, "{\"name\":\"mine.fs\",\"key\":null,\"description\":\"a \\\"b\\\" c\",\"inputs\":"
                           "[{\"name\":\"x\",\"label\":\"x\",\"type\":\"float\",\"default\":2,\"min\":2}]}");
    const long built_in = strtol(run("ls \"$SOURCE\"/shaders/effects/*.fs | wc -l").out, NULL, 10);
    assert_int_equal(cJSON_GetArraySize(list), 1 + built_in);
    cJSON_free(first);
    cJSON_Delete(list);
}

TEST(render_stops_at_a_broken_effect_and_never_writes_over_a_mask)
{
    write_effect("broken.fs", "", "void main() {\n oops; }");
    const Outcome broken = run("isoterra render alps --size 64x36 --effect broken.fs -o out.png");
    assert_int_equal(broken.status, 1);
    assert_contains(broken.err, "broken.fs:3: ");
    assert_false(path_exists("out.png"));
    assert_int_equal(run("isoterra render alps --effect blur:radios=1 -o out.png").status, 2);

    write_two_tone_png("mask.png", (Rgba){0}, (Rgba){0});
    const uint64_t stamp = file_stamp("mask.png");
    assert_int_not_equal(run("isoterra render alps --effect mask:picture=mask.png -o ./mask.png").status, 0);
    assert_true(file_stamp("mask.png") == stamp);
}

TEST(the_example_in_the_tutorial_runs)
{
    const Outcome outcome =
        run("sed -n '/^```glsl/,/^```/p' \"$SOURCE/docs/first-effect.md\" | grep -v '```' >poster.fs &&"
            "isoterra render alps --size 64x36 --effect poster.fs:levels=3 -o poster.png");
    expect(outcome.status == 0, "%s", outcome.err);
}

TEST(the_table_in_the_docs_is_current)
{
    const Outcome outcome = run("\"$SOURCE/scripts/effect-pictures\" --check isoterra");
    expect(outcome.status == 0, "%s", outcome.err);
}

RUN_TESTS(T(the_list_gives_keys_defaults_and_ranges),
          T(the_json_list_covers_a_stack_file_and_then_every_built_in_effect),
          T(render_stops_at_a_broken_effect_and_never_writes_over_a_mask),
          T(the_example_in_the_tutorial_runs), T(the_table_in_the_docs_is_current))
