/* The ISF features that the host provides, checked in the pixels drawn. */
#include "effects/rig.h"
#include "platform/clock.h"

#define MAIN(colour) "void main() { gl_FragColor = " colour "; }"

static Rig *draw_effect(const char *members, const char *code)
{
    write_effect("effect.fs", members, code);
    Rig *rig = rig_new();
    rig_draw_only(rig, "effect.fs");
    return rig;
}

TEST(every_way_of_reading_a_pixel_gives_the_frame_back)
{
    static const char *const readers[] = {
        MAIN("IMG_THIS_PIXEL(inputImage)"),
        MAIN("IMG_PIXEL(inputImage, gl_FragCoord.xy)"),
        MAIN("IMG_NORM_PIXEL(inputImage, vv_FragNormCoord)"),
        "#version 120\n" MAIN("texture2D(inputImage, gl_FragCoord.xy / _inputImage_imgRect.zw)"),
        "float texture = 1.0;" MAIN("IMG_THIS_NORM_PIXEL(inputImage) * texture"),
    };
    for (int i = 0; i < COUNT_OF(readers); i++) {
        Rig *rig = draw_effect("", readers[i]);
        assert_int_equal(largest_difference(&rig->drawn, &rig->card), 0);
        rig_free(rig);
    }
}

TEST(inputs_of_every_type_arrive_with_their_defaults_or_the_values_given)
{
    Rig *rig = draw_effect("'INPUTS': [{'NAME': 'r', 'TYPE': 'float', 'DEFAULT': 0.4, 'MIN': 0, 'MAX': 0.2},"
                           "{'NAME': 'lit', 'TYPE': 'bool', 'DEFAULT': 1.0},"
                           "{'NAME': 'n', 'TYPE': 'long', 'VALUES': [3, 9], 'LABELS': ['few', 'many']},"
                           "{'NAME': 'p', 'TYPE': 'point2D', 'DEFAULT': [1, 2], 'UNKNOWN': []},"
                           "{'NAME': 'c', 'TYPE': 'color', 'DEFAULT': [0, 0, 0.2]},"
                           "{'NAME': 'sound', 'TYPE': 'audio'}]",
                           "void main() { gl_FragColor = vec4(r + c.r, (float(n) * 10.0 + p.y) / 255.0,"
                           "lit ? c.b : IMG_THIS_PIXEL(sound).r, c.a); }");
    assert_pixel(rig->drawn.at[5][5], 102, 32, 51);
    rig_draw_only(rig, "effect.fs:r=0.9,lit=false,n=many,p=0,7,c=#100000");
    assert_pixel(rig->drawn.at[5][5], 51 + 16, 97, 128);
    rig_free(rig);
}

TEST(more_inputs_than_can_be_handed_between_stages_still_arrive)
{
    Text members = {0}, code = {0};
    text_append(&members, "'INPUTS': [");
    text_append(&code, "void main() { float sum = 0.0;");
    for (int i = 0; i < EFFECT_MAX_INPUTS; i++) {
        text_append(&members, "%s{'NAME': 'v%d', 'TYPE': 'float', 'DEFAULT': 4}", i ? "," : "", i);
        text_append(&code, "sum += v%d;", i);
    }
    text_append(&members, "]");
    text_append(&code, "gl_FragColor = vec4(sum / 255.0, 0, 0, 1); }");
    Rig *rig = draw_effect(members.chars, code.chars);
    assert_pixel(rig->drawn.at[0][0], 4 * EFFECT_MAX_INPUTS, 0, 0);
    text_free(&members);
    text_free(&code);
    rig_free(rig);
}

TEST(an_event_is_true_for_one_frame_and_the_clock_counts_frames)
{
    Rig *rig = draw_effect("'INPUTS': [{'NAME': 'bang', 'TYPE': 'event'}]",
                           MAIN("vec4(bang, float(FRAMEINDEX) / 10.0, TIME + TIMEDELTA, 1)"));
    assert_pixel(rig->drawn.at[0][0], 0, 0, 0);
    effect_entry_set_number(&rig->stack.entries[effect_stack_find(&rig->stack, "effect")], "bang", 1);
    rig->stack.time = 0.2;
    rig_draw(rig);
    assert_pixel(rig->drawn.at[0][0], 255, 25.5, 102);
    rig->stack.time = 0.6;
    rig_draw(rig);
    assert_pixel(rig->drawn.at[0][0], 0, 51, 255);
    rig_free(rig);
}

TEST(a_vertex_shader_moves_the_quad_and_passes_values_on)
{
    write_text("effect.vs", "varying float level;\n"
                            "void main() { isf_vertShaderInit(); gl_Position.xy *= size; level = 0.6; }");
    Rig *rig = draw_effect("'INPUTS': [{'NAME': 'size', 'TYPE': 'float', 'DEFAULT': 0.5}]",
                           "varying float level;" MAIN("vec4(level, 0, 0, 1)"));
    assert_pixel(rig->drawn.at[HEIGHT / 2][WIDTH / 4], 153, 0, 0);
    assert_pixel(rig->drawn.at[HEIGHT / 2][WIDTH / 4 - 1], BACKDROP.r, BACKDROP.g, BACKDROP.b);
    rig_free(rig);
    remove("effect.vs");
}

TEST(transparent_and_discarded_pixels_show_the_backdrop)
{
    Rig *rig = draw_effect(
        "", "void main() { if (gl_FragCoord.x < 1.0) discard; gl_FragColor = vec4(1, 0, 0, 0.5); }");
    assert_pixel(rig->drawn.at[0][0], BACKDROP.r, BACKDROP.g, BACKDROP.b);
    assert_pixel(rig->drawn.at[0][1], (255 + BACKDROP.r) / 2.0, BACKDROP.g / 2.0, BACKDROP.b / 2.0);
    assert_int_equal(rig->drawn.at[0][1].a, 255);
    rig_free(rig);
}

TEST(only_a_float_buffer_holds_values_past_one)
{
    Rig *rig =
        draw_effect("'PASSES': [{'TARGET': 'wide', 'FLOAT': true}, {'TARGET': 'plain'}, {}]",
                    MAIN("PASSINDEX < 2 ? vec4(8, -4, 0, 1) : vec4(IMG_THIS_PIXEL(wide).rg / vec2(10, -10),"
                         "IMG_THIS_PIXEL(plain).r / 10.0, 1)"));
    assert_pixel(rig->drawn.at[0][0], 204, 102, 25.5);
    rig_free(rig);
}

TEST(a_persistent_buffer_builds_up_for_each_entry_until_it_is_switched_off)
{
    Rig *rig =
        draw_effect("'PASSES': [{'TARGET': 'sum', 'PERSISTENT': 1, 'WIDTH': '$side'}],"
                    "'INPUTS': [{'NAME': 'side', 'TYPE': 'float', 'DEFAULT': 4}]",
                    MAIN("vec4(IMG_THIS_PIXEL(sum).r + 10.0 / 255.0, IMG_THIS_PIXEL(inputImage).r, 0, 1)"));
    rig_draw(rig);
    effect_entry_set_number(&rig->stack.entries[rig->stack.count - 1], "side", 9);
    rig_draw(rig);
    assert_int_equal(rig->drawn.at[0][0].r, 30);
    rig_apply(rig, "effect.fs");
    rig_draw(rig);
    assert_pixel(rig->drawn.at[0][0], 10, 40, 0);
    rig_draw_only(rig, "effect.fs");
    assert_int_equal(rig->drawn.at[0][0].r, 10);
    rig_free(rig);
}

TEST(a_sized_pass_has_its_own_render_size)
{
    Rig *rig = draw_effect("'INPUTS': [{'NAME': 'parts', 'TYPE': 'float', 'DEFAULT': 3}],"
                           "'PASSES': [{'TARGET': 'small', 'WIDTH': 'max(floor($WIDTH / $parts), 2) - -1 * "
                           "2', 'HEIGHT': 7}, {}]",
                           MAIN("PASSINDEX == 0 ? vec4(RENDERSIZE / 255.0, 0, 1)"
                                ": vec4(IMG_THIS_PIXEL(small).rg, IMG_SIZE(small).x / 255.0, 1)"));
    assert_pixel(rig->drawn.at[9][9], 55, 7, 55);
    rig_draw_only(rig, "effect.fs:parts=1000");
    assert_pixel(rig->drawn.at[9][9], 4, 7, 4);
    rig_free(rig);
}

TEST(imported_and_given_pictures_stand_upright)
{
    write_two_tone_png("imported.png", (Rgba){200, 0, 0, 255}, (Rgba){100, 0, 0, 255});
    write_two_tone_png("given.png", (Rgba){0, 50, 0, 255}, (Rgba){0, 150, 0, 255});
    Rig *rig = draw_effect("'IMPORTED': {'file': {'PATH': './imported.png'}}, 'INPUTS':"
                           "[{'NAME': 'other', 'TYPE': 'image'}, {'NAME': 'inputImage', 'TYPE': 'image'}]",
                           MAIN("IMG_THIS_PIXEL(file) + IMG_THIS_PIXEL(other)"));
    assert_pixel(rig->drawn.at[0][0], 200, 0, 0);
    rig_draw_only(rig, "effect.fs:other=given.png");
    assert_pixel(rig->drawn.at[0][0], 200, 50, 0);
    assert_pixel(rig->drawn.at[HEIGHT - 1][0], 100, 150, 0);
    rig_free(rig);
}

TEST(a_shadertoy_file_reads_the_frame_from_its_first_channel)
{
    write_text("toy.glsl", "/* No header. */\n"
                           "void mainImage(out vec4 o, in vec2 p) {\n"
                           "    o = vec4(texture(iChannel0, p / iResolution.xy).gr, iTime + iMouse.x, 0.0);\n"
                           "    o.b *= iChannelResolution[0].x / iResolution.x;\n"
                           "}\n");
    Rig *rig = rig_new();
    rig->stack.time = 0.4;
    rig_draw_only(rig, "toy.glsl");
    assert_pixel(rig->drawn.at[20][50], rig->card.at[20][50].g, rig->card.at[20][50].r, 102);
    assert_true(effect_stack_changing(&rig->stack));
    rig_free(rig);
}

TEST(includes_come_from_beside_the_file_or_from_the_built_in_ones_and_only_once)
{
    write_text("mine.glsl", "#include \"colour.glsl\"\n#include \"mine.glsl\"\nfloat dim() { return 0.5; }");
    Rig *rig =
        draw_effect("", "#include 'mine.glsl'\n# include <colour.glsl>\n// #include 'gone.glsl'\n" MAIN(
                            "vec4(luma(vec3(0, 1, 0)), dim(), 0, 1)"));
    assert_pixel(rig->drawn.at[0][0], 0.587 * 255, 127.5, 0);
    assert_true(effect_library_reads(&rig->library, "mine.glsl"));
    rig_free(rig);
}

TEST(a_shadertoy_file_owns_the_names_that_isf_reserves)
{
    static const char *const files[] = {
        "#define TIME iTime\nvoid mainImage(out vec4 o, in vec2 p) { o = vec4(TIME * .5 + iTime * .5); }",
        "void mainImage(out vec4 o, in vec2 p) { float TIME = iTime * .25; o = vec4(iTime); }",
        "float RENDERSIZE = .1, DATE = .1;\nvec4 IMG_PIXEL(float a) { return vec4(a); }\n"
        "void mainImage(out vec4 o, vec2 p) { o = IMG_PIXEL(RENDERSIZE + DATE + iTime / 2.); }",
        "float half_of(float iTime) { return iTime / 2.; }\n"
        "void mainImage(out vec4 o, const in vec2 p) { o = vec4(half_of(.8)); }",
        "#extension GL_OES_standard_derivatives : require\n#extension GL_ARB_shading_language_420pack : "
        "enable\n"
        "void mainImage(out vec4 o, in vec2 p) { vec2 listed = {.4, 0.}; o = listed.xxxx; }",
    };
    Rig *rig = rig_new();
    rig->stack.time = 0.4;
    for (int i = 0; i < COUNT_OF(files); i++) {
        char name[16];
        snprintf(name, sizeof name, "own%d.glsl", i);
        write_text(name, files[i]);
        rig_draw_only(rig, name);
        assert_pixel(rig->drawn.at[20][50], 102, 102, 102);
    }
    rig_free(rig);
}

TEST(the_seconds_of_a_shadertoy_date_have_a_fraction)
{
    write_text("date.glsl", "void mainImage(out vec4 o, in vec2 p) { o = vec4(fract(iDate.w) > 0.); }");
    Rig *rig = rig_new();
    /* A frame may fall on a whole second, but not all of these. */
    for (int frame = 0; frame < 100 && rig->drawn.at[0][0].r == 0; frame++)
        rig_draw_only(rig, "date.glsl");
    assert_pixel(rig->drawn.at[0][0], 255, 255, 255);
    rig_free(rig);
}

TEST(a_shadertoy_file_counts_frames_and_the_time_between_them)
{
    write_text("clock.glsl",
               "void mainImage(out vec4 o, in vec2 p) { o = vec4(float(iFrame) / 5., iTimeDelta, 0., 1.); }");
    Rig *rig = rig_new();
    rig_draw_only(rig, "clock.glsl");
    assert_pixel(rig->drawn.at[0][0], 0, 0, 0);
    rig->stack.time += 0.4;
    rig_draw(rig);
    assert_pixel(rig->drawn.at[0][0], 51, 102, 0);
    rig_free(rig);
}

TEST(isf_counts_months_from_1_and_shadertoy_from_0)
{
    write_effect("isf.fs", "",
                 "void main() { gl_FragColor = vec4((DATE.xyz - vec3(2000., 0., 0.)) / 255., 1.); }");
    write_text(
        "toy.glsl",
        "void mainImage(out vec4 o, in vec2 p) { o = vec4((iDate.xyz - vec3(2000., -1., 0.)) / 255., 1.); }");
    Rig *rig = rig_new();
    for (int i = 0; i < 2; i++) {
        Date today;
        do { /* again, if midnight came meanwhile */
            today = clock_date();
            rig_draw_only(rig, i ? "toy.glsl" : "isf.fs");
        } while (clock_date().day != today.day);
        const Rgba shown = rig->drawn.at[0][0];
        assert_true(shown.r == today.year - 2000 && shown.g == today.month && shown.b == today.day);
    }
    rig_free(rig);
}

RUN_TESTS(T(isf_counts_months_from_1_and_shadertoy_from_0),
          T(a_shadertoy_file_counts_frames_and_the_time_between_them),
          T(every_way_of_reading_a_pixel_gives_the_frame_back),
          T(inputs_of_every_type_arrive_with_their_defaults_or_the_values_given),
          T(more_inputs_than_can_be_handed_between_stages_still_arrive),
          T(an_event_is_true_for_one_frame_and_the_clock_counts_frames),
          T(a_vertex_shader_moves_the_quad_and_passes_values_on),
          T(transparent_and_discarded_pixels_show_the_backdrop), T(only_a_float_buffer_holds_values_past_one),
          T(a_persistent_buffer_builds_up_for_each_entry_until_it_is_switched_off),
          T(a_sized_pass_has_its_own_render_size), T(imported_and_given_pictures_stand_upright),
          T(a_shadertoy_file_reads_the_frame_from_its_first_channel),
          T(includes_come_from_beside_the_file_or_from_the_built_in_ones_and_only_once),
          T(a_shadertoy_file_owns_the_names_that_isf_reserves),
          T(the_seconds_of_a_shadertoy_date_have_a_fraction))
