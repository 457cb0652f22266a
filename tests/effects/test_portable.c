/* Each file in liberties/ has one construct that desktop drivers accept and browsers refuse, and draws the
 * colour 0.2, 0.4, 0.6. The page's tests draw them too. */
#include "effects/rig.h"

#include "base/random.h"
#include "effects/glsl.h"
#include "effects/shader.h"
#include "gl/gl.h"

#define ONE_INPUT "'INPUTS': [{'NAME': 'gain', 'TYPE': 'float', 'DEFAULT': 0.5}]"

static Outcome validate_as_es(const char *fragment)
{
    Text text = {0};
    text_append(&text, GLSL_ES_LINES "%s", fragment + strlen(GLSL_VERSION_LINE));
    write_text("shader.frag", text.chars);
    text_free(&text);
    return run("glslangValidator shader.frag");
}

static void check_liberty(Rig *rig, const char *path)
{
    rig_draw_only(rig, path);
    assert_pixel(rig->drawn.at[9][9], 51, 102, 153);

    Effect *effect = effect_of(rig_apply(rig, path));
    ShaderPair shaders = effect_shaders(effect, 0);
    Text portable = glsl_make_portable(shaders.fragment.chars);
    expect(validate_as_es(shaders.fragment.chars).status != 0, "%s takes no liberty", path);
    const Outcome outcome = validate_as_es(portable.chars);
    expect(outcome.status == 0, "%s: %s", path, outcome.out);

    Error error;
    glDeleteProgram(effect->passes[0].program);
    assert_ok(program_build(&effect->passes[0].program, shaders.vertex.chars, portable.chars, &error));
    rig_draw(rig);
    assert_pixel(rig->drawn.at[9][9], 51, 102, 153);
    text_free(&portable);
    shader_pair_free(&shaders);
}

TEST(each_liberty_becomes_valid_for_browsers_and_keeps_its_meaning)
{
    Outcome listed = run("cp \"$SOURCE\"/tests/effects/liberties/*.fs . && ls *.fs");
    Rig *rig = rig_new();
    int count = 0;
    char *cursor = listed.out;
    for (const char *path; (path = text_next_line(&cursor)) && *path; count++)
        check_liberty(rig, path);
    assert_true(count >= 9);
    rig_free(rig);
}

static int count_conversions(const char *glsl)
{
    int count = 0;
    for (const char *at = glsl; *at; at++)
        count += word_is_among(word_at(at), "float uint vec2 vec3 vec4") && at[word_at(at).length] == '(';
    return count;
}

TEST(the_built_in_effects_need_no_conversion_and_stay_valid)
{
    Rig *rig = rig_new();
    for (int index = 0; index < rig->stack.count; index++) {
        const Effect *effect = effect_of(&rig->stack.entries[index]);
        ShaderPair shaders = effect_shaders(effect, 0);
        Text portable = glsl_make_portable(shaders.fragment.chars);
        assert_int_equal(count_conversions(portable.chars), count_conversions(shaders.fragment.chars));
        const Outcome outcome = validate_as_es(portable.chars);
        expect(outcome.status == 0, "%s: %s", effect->info.name, outcome.out);
        text_free(&portable);
        shader_pair_free(&shaders);
    }
    rig_free(rig);
}

/* GLSL 3.30 has no conversion from int to uint, so this takes the second try on a desktop too. */
TEST(a_refused_shader_is_tried_again_and_a_true_mistake_keeps_its_line)
{
    Rig *rig = rig_new();
    write_effect("later.fs", ONE_INPUT,
                 "uint n = 2; void main() { gl_FragColor = vec4(n == 2 ? 0.2 : 0.0, 0.4, 0.6, 1); }");
    rig_draw_only(rig, "later.fs");
    assert_pixel(rig->drawn.at[9][9], 51, 102, 153);

    rig_switch_all_off(rig);
    write_effect("wrong.fs", ONE_INPUT,
                 "uint n = 2;\nfloat a = gain, b = a;\nfloat sign(vec2 p, vec2 q) { return 1; }\n"
                 "void main() { gl_FragColor = nonsense; }");
    rig_apply(rig, "wrong.fs");
    Error error;
    assert_false(rig_try_draw(rig, &error));
    assert_contains(error.message, "wrong.fs:5: ");
    assert_contains(error.message, "nonsense");
    rig_free(rig);
}

TEST(nonsense_and_deep_nesting_are_read_to_the_end)
{
    static const char *const pieces[] = {"float ", "int ", "struct ", "a ",         "b ",      "1 ",   "2.0 ",
                                         "(",      ")",    "{",       "}",          "[",       "]",    ",",
                                         ";",      "=",    "?",       ":",          "*",       ".",    "-",
                                         "if ",    "\n",   "#",       "\n#define ", "return ", "max ", "\\"};
    Random random = {5};
    for (int round = 0; round < 3000; round++) {
        Text text = {0};
        for (int i = 0; i < 60; i++)
            text_append(&text, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        text_append(&text, "\nlast_word");
        Text portable = glsl_make_portable(text.chars);
        assert_contains(portable.chars, "last_word");
        text_free(&portable);
        text_free(&text);
    }
    for (const char *opener = "({[?"; *opener; opener++) {
        enum { DEPTH = 100000 };
        char *deep = memset(allocate(DEPTH + 1, 1), *opener, DEPTH);
        Text portable = glsl_make_portable(deep);
        assert_memory_equal(portable.chars, deep, DEPTH);
        text_free(&portable);
        free(deep);
    }
}

RUN_TESTS(T(each_liberty_becomes_valid_for_browsers_and_keeps_its_meaning),
          T(the_built_in_effects_need_no_conversion_and_stay_valid),
          T(a_refused_shader_is_tried_again_and_a_true_mistake_keeps_its_line),
          T(nonsense_and_deep_nesting_are_read_to_the_end))
