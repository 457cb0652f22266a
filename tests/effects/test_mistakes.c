/* Broken effect files, limits, and reloading. */
#include "effects/rig.h"

#include "effects/effect.h"

#define LEVEL_INPUT "{'NAME': 'level', 'TYPE': 'float', 'DEFAULT': 0.2}"

static void assert_refused(const char *wanted)
{
    Rig *rig = rig_new();
    Error error;
    expect(effect_library_add_file(&rig->library, &rig->stack, "bad.fs", &error) < 0, "no \"%s\"", wanted);
    assert_contains(error.message, "bad.fs");
    assert_contains(error.message, wanted);
    rig_free(rig);
}

TEST(a_bad_header_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"\n'INPUTS': [\n{'NAME' 'x'}]", "bad.fs:3: not valid JSON"},
        {"'INPUTS': [{'TYPE': 'float'}]", "has no NAME"},
        {"'INPUTS': [{'NAME': 'a; b', 'TYPE': 'float'}]", "cannot be a name"},
        {"'INPUTS': [{'NAME': 'x', 'TYPE': 'double'}]", "x: \"double\" is not a TYPE"},
        {"'INPUTS': [" LEVEL_INPUT "], 'PASSES': [{'TARGET': 'level'}]", "level is used twice"},
        {"'PASSES': [{'TARGET': 'b', 'WIDTH': '$DEPTH'}]", "b: WIDTH: $DEPTH is not"},
        {"'PASSES': [{'TARGET': 'b', 'HEIGHT': 'max(1'}]", "',' is missing"},
        {"'PASSES': [{'TARGET': 'b', 'HEIGHT': '2 2'}]", "was not expected"},
        {"'IMPORTED': {'picture': {'PATH': 'gone.png'}}", "gone.png"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_effect("bad.fs", cases[i][0], "void main() {}");
        assert_refused(cases[i][1]);
    }
    write_text("bad.fs", "/*{ void main() {}");
    assert_refused("never closed");
    write_effect("bad.fs", "", "");
    assert_refused("no main function");
    write_effect("bad.fs", "", "#include 'gone.glsl'\nvoid main() {}");
    assert_refused("bad.fs:2: there is no gone.glsl");
}

static void write_passes(int count, int buffers)
{
    Text members = {0};
    text_append(&members, "'PASSES': [");
    for (int pass = 0; pass < count; pass++)
        text_append(&members, "{'TARGET': 'b%d'}%c", pass % buffers, pass + 1 < count ? ',' : ']');
    write_effect("bad.fs", members.chars, "void main() {}");
    text_free(&members);
}

TEST(passes_and_buffers_are_capped)
{
    write_passes(EFFECT_MAX_PASSES + 1, 1);
    assert_refused("more than 32 PASSES");
    write_passes(EFFECT_MAX_SAMPLERS, EFFECT_MAX_SAMPLERS);
    assert_refused("more than 16 images and buffers");

    static const char *const too_large[] = {
        "'PASSES': [{'TARGET': 'b', 'WIDTH': '1 / 0'}]",
        "'PASSES': [{'TARGET': 'b', 'WIDTH': 16000, 'HEIGHT': 16000}]",
    };
    for (int i = 0; i < COUNT_OF(too_large); i++) {
        write_effect("bad.fs", too_large[i], "void main() {}");
        Rig *rig = rig_new();
        rig_apply(rig, "bad.fs");
        Error error;
        assert_false(rig_try_draw(rig, &error));
        assert_contains(error.message, "bad.fs: b would be");
        assert_int_equal(largest_difference(&rig->drawn, &rig->card), 0);
        rig_free(rig);
    }
}

TEST(a_mistake_is_placed_in_its_own_file_and_the_other_effects_still_draw)
{
    write_text("helper.glsl", "\r\n\r\n\r\nfloat broken() { return nothing; }\r\n");
    write_text("vertex.vs", "void main() {\n    nothing();\n}");
    static const char *const cases[][3] = {
        {"a.fs", "#include 'noise.glsl'\n/* two\nlines */ void main() {\n nothing = 1; }", "a.fs:5: "},
        {"b.fs", "#include 'helper.glsl'\nvoid main() {}", "helper.glsl:4: "},
        {"vertex.fs", "void main() {}", "vertex.vs:2: "},
        {"c.fs", "void main() {\n", "c.fs:3: "},
        {"d.fs", "void main() {}\n#error stop", "d.fs:3: "},
    };
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_effect(cases[i][0], "'INPUTS': [" LEVEL_INPUT "]", cases[i][1]);
        rig_switch_all_off(rig);
        rig_apply(rig, "invert");
        rig_apply(rig, cases[i][0]);
        Error error;
        assert_false(rig_try_draw(rig, &error));
        assert_contains(error.message, cases[i][2]);
        assert_int_equal(rig->drawn.at[0][0].r, 255 - rig->card.at[0][0].r);
    }
    rig_free(rig);
}

TEST(other_drivers_logs_are_read_too)
{
    static const char *const logs[] = {
        "0(11) : warning C7050: unused\n0(12) : error C1008: undefined variable\n",
        "Fragment shader failed to compile:\nERROR: 0:12: undefined variable\n",
    };
    SourceFiles files = {0};
    Source source = {0};
    Error error;
    assert_ok(
        source_append(&source, &files, source_files_add(&files, "x.fs", false), (char[]){"a\nb\nc"}, &error));
    for (int i = 0; i < COUNT_OF(logs); i++) {
        error_set(&error, "%s", logs[i]);
        source_explain_log(&source, &files, 10, &error);
        assert_string_equal(error.message, "x.fs:2: undefined variable");
    }
    source_free(&source);
    source_files_free(&files);
}

/* By rename, as editors save; two writes in place within one tick of the file clock could look alike. */
static void save_effect(const char *path, const char *inputs, const char *code)
{
    write_effect("draft", inputs, code);
    assert_int_equal(rename("draft", path), 0);
}

static void save_live(const char *inputs, const char *code)
{
    save_effect("live.fs", inputs, code);
}

static void assert_reload(Rig *rig, EffectReload wanted, Error *error)
{
    assert_int_equal(effect_library_reload(&rig->library, &rig->stack, error), wanted);
    assert_int_equal(effect_library_reload(&rig->library, &rig->stack, error), EFFECTS_UNCHANGED);
    rig_draw(rig);
}

TEST(a_broken_save_keeps_the_last_good_effect_and_a_good_one_keeps_the_values)
{
    save_live("'INPUTS': [" LEVEL_INPUT "]", "void main() { gl_FragColor = vec4(level, 0, 0, 1); }");
    Rig *rig = rig_new();
    rig_draw_only(rig, "live.fs:level=0.6");
    Error error;
    for (int round = 0; round < 2; round++) {
        const Pixels good = rig->drawn;
        save_live("", "void main() {\n gl_FragColor = oops; }");
        assert_reload(rig, EFFECTS_RELOAD_FAILED, &error);
        assert_contains(error.message, "live.fs:3: ");
        assert_int_equal(largest_difference(&rig->drawn, &good), 0);

        save_live(round ? "'INPUTS': [" LEVEL_INPUT ", {'NAME': 'new', 'TYPE': 'float', 'DEFAULT': 1}]"
                        : "'INPUTS': [{'NAME': 'new', 'TYPE': 'float', 'DEFAULT': 0}, " LEVEL_INPUT "]",
                  "void main() { gl_FragColor = vec4(0, level, new, 1); }");
        assert_reload(rig, EFFECTS_RELOADED, &error);
        assert_pixel(rig->drawn.at[0][0], 0, 153, 255 * round);
    }
    rig_free(rig);
}

TEST(pictures_and_vertex_shaders_are_watched_too)
{
    write_two_tone_png("live.png", (Rgba){10, 0, 0, 255}, (Rgba){0});
    save_live("'IMPORTED': {'file': {'PATH': 'live.png'}}",
              "void main() { gl_FragColor = IMG_THIS_PIXEL(file); }");
    Rig *rig = rig_new();
    rig_draw_only(rig, "live.fs");
    Error error;
    write_text("live.png", "\x89PNG");
    assert_reload(rig, EFFECTS_RELOAD_FAILED, &error);
    assert_pixel(rig->drawn.at[0][0], 10, 0, 0);
    write_two_tone_png("live.png", (Rgba){90, 0, 0, 255}, (Rgba){0, 70, 0, 255});
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_pixel(rig->drawn.at[0][0], 90, 0, 0);
    write_text("live.vs", "void main() { isf_vertShaderInit(); gl_Position.y *= -1.0; }");
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_pixel(rig->drawn.at[0][0], 0, 70, 0);
    rig_free(rig);
    remove("live.vs");
}

TEST(a_file_dropped_broken_runs_once_it_is_mended_and_is_added_once)
{
    save_live("", "void main() { oops }");
    Rig *rig = rig_new();
    Error error;
    const int index = effect_library_add_file(&rig->library, &rig->stack, "live.fs", &error);
    assert_int_equal(index, rig->stack.count - 1);
    assert_int_equal(effect_library_add_file(&rig->library, &rig->stack, "./live.fs", &error), index);
    effect_stack_finish_fades(&rig->stack);
    assert_false(rig_try_draw(rig, &error));
    save_live("", "void main() { gl_FragColor = vec4(1); }");
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_pixel(rig->drawn.at[0][0], 255, 255, 255);
    rig_free(rig);
}

TEST(a_broken_save_stays_a_problem_until_that_file_is_mended)
{
    static const char good[] = "void main() { gl_FragColor = vec4(1); }", broken[] = "void main() { oops }";
    static const char imports[] = "'IMPORTED': {'file': {'PATH': 'two.png'}}";
    write_two_tone_png("two.png", (Rgba){0}, (Rgba){0});
    save_effect("one.fs", "", good);
    save_effect("two.fs", imports, good);
    Rig *rig = rig_new();
    rig_apply(rig, "one.fs");
    rig_apply(rig, "two.fs");
    rig_draw(rig);
    assert_null(effect_library_problem(&rig->library));

    Error error;
    save_effect("one.fs", "", broken);
    assert_reload(rig, EFFECTS_RELOAD_FAILED, &error);
    save_effect("two.fs", imports, good);
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_contains(effect_library_problem(&rig->library), "one.fs:2: ");

    write_text("two.png", "not a picture");
    assert_reload(rig, EFFECTS_RELOAD_FAILED, &error);
    save_effect("one.fs", "", good);
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_contains(effect_library_problem(&rig->library), "two.png");

    write_two_tone_png("two.png", (Rgba){0}, (Rgba){0});
    assert_reload(rig, EFFECTS_RELOADED, &error);
    assert_null(effect_library_problem(&rig->library));
    rig_free(rig);
}

RUN_TESTS(T(a_bad_header_is_refused_with_the_cause), T(passes_and_buffers_are_capped),
          T(a_mistake_is_placed_in_its_own_file_and_the_other_effects_still_draw),
          T(other_drivers_logs_are_read_too),
          T(a_broken_save_keeps_the_last_good_effect_and_a_good_one_keeps_the_values),
          T(a_broken_save_stays_a_problem_until_that_file_is_mended),
          T(pictures_and_vertex_shaders_are_watched_too),
          T(a_file_dropped_broken_runs_once_it_is_mended_and_is_added_once))
