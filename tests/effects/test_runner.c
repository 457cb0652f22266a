/* Running a stack: order, fades, fusion and sprites. */
#include "effects/rig.h"

#include "effects/effect.h"
#include "effects/shader.h"
#include "gl/gl.h"

static void apply_colour_effects(Rig *rig)
{
    /* Its names clash with a built-in effect's, with a swizzle, and with a second entry of itself. */
    write_effect("bright.fs", "'PER_PIXEL': true, 'INPUTS': [{'NAME': 'r', 'TYPE': 'float', 'DEFAULT': 1.7}]",
                 "#define TWICE(x) (2.0 * (x))\nconst float intensity = 0.05, lift[2] = float[2](0.0, 0.1);\n"
                 "struct Pair { float x; };\nfloat luma(vec4 c) { return Pair(c.r).x; }\n"
                 "void main() { vec4 c = IMG_THIS_PIXEL(inputImage);"
                 "gl_FragColor = vec4(luma(c) * r, c.g - TWICE(intensity), c.b + lift[1], c.a); }");
    rig_apply(rig, "bright.fs");
    rig_apply(rig, "day-night");
    rig_apply(rig, "bright.fs:r=0.6");
    rig_apply(rig, "invert")->fade = 0.25F;
    rig_apply(rig, "grayscale:intensity=0.5");
    rig->stack.time = 1;
}

TEST(fused_effects_equal_separate_passes)
{
    Rig *rig = rig_new();
    apply_colour_effects(rig);
    rig_draw(rig);
    assert_int_equal(rig->runner.scratch[0].texture, 0); /* one pass, straight into the destination */
    const Pixels fused = rig->drawn;
    rig->runner.separate_passes = true;
    rig_draw(rig);
    assert_int_not_equal(rig->runner.scratch[0].texture, 0);
    assert_in_range(largest_difference(&fused, &rig->drawn), 0, 1);
    assert_true(mean_difference(&fused, &rig->card) > 20);
    rig_free(rig);
}

static void draw_in_vertex_shader(Rig *rig, const EffectFusion *fusion, int rest, Rgba colour)
{
    Text vertex = {0};
    text_append(&vertex,
                GLSL_VERSION_LINE
                "%s flat out vec3 colour; void main() {"
                "colour = fused_effects(vec3(%d, %d, %d) / 255.0);"
                "gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0, 1); }",
                fusion->glsl, colour.r, colour.g, colour.b);
    GLuint program;
    Error error;
    assert_ok(program_build(
        &program, vertex.chars,
        GLSL_VERSION_LINE "flat in vec3 colour; out vec4 o; void main() { o = vec4(colour, 1); }", &error));
    glUseProgram(program);
    effect_fusion_set_uniforms(program, &rig->stack, 0, rest);
    target_bind(&rig->source);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDeleteProgram(program);
    text_free(&vertex);
}

TEST(leading_effects_can_run_in_a_vertex_shader_with_the_rest_after_them)
{
    Rig *rig = rig_new();
    apply_colour_effects(rig);
    rig_apply(rig, "vignette");
    rig_apply(rig, "sepia:intensity=0.3");
    rig_draw(rig);
    const Rgba wanted = rig->drawn.at[30][40];

    int rest;
    const EffectFusion *fusion = effect_runner_fuse_leading(&rig->runner, &rig->stack, &rest);
    expect(fusion, "nothing was fused");
    assert_string_equal(rig->stack.entries[rest - 1].effect->name, "grayscale");
    const uint64_t key = fusion->key;
    draw_in_vertex_shader(rig, fusion, rest, rig->card.at[30][40]);
    Error error;
    assert_ok(effect_runner_run(&rig->runner, &rig->library, &rig->stack, rest, &rig->source,
                                &rig->destination, &BACKDROP, &error));
    target_read(&rig->destination, rig->drawn.at[0]);
    assert_pixel(rig->drawn.at[30][40], wanted.r, wanted.g, wanted.b);

    rig->stack.entries[rest - 1].fade = 0;
    fusion = effect_runner_fuse_leading(&rig->runner, &rig->stack, &rest);
    assert_true(fusion && fusion->key != key);
    rig_free(rig);
}

TEST(a_file_that_wrongly_claims_to_be_per_pixel_runs_as_a_pass)
{
    write_effect("liar.fs", "'PER_PIXEL': true",
                 "void main() { gl_FragColor = vec4(gl_FragCoord.x / 255.0, 0, 0, 1); }");
    Rig *rig = rig_new();
    rig_draw_only(rig, "liar.fs");
    assert_pixel(rig->drawn.at[0][100], 100.5, 0, 0);
    int rest = -1;
    assert_null(effect_runner_fuse_leading(&rig->runner, &rig->stack, &rest));
    assert_int_equal(rest, 0);
    rig_free(rig);
}

TEST(any_effect_fades_by_mixing_with_the_picture_before_it)
{
    write_effect("holes.fs", "'PASSES': [{'TARGET': 'kept'}]",
                 "void main() { if (gl_FragCoord.x < 80.0) discard; gl_FragColor = vec4(1); }");
    static const char *const specs[] = {"invert", "bloom", "dissolve", "holes.fs"};
    Rig *rig = rig_new();
    for (int i = 0; i < COUNT_OF(specs); i++) {
        rig_draw_only(rig, specs[i]);
        const Pixels full = rig->drawn;
        effect_stack_clear(&rig->stack);
        for (int tick = 0; tick < EFFECT_FADE_TICKS / 4; tick++)
            effect_stack_tick(&rig->stack);
        rig_draw(rig);
        Pixels wanted;
        for (size_t byte = 0; byte < sizeof wanted; byte++)
            ((uint8_t *)&wanted)[byte] = (uint8_t)lround(0.75 * ((const uint8_t *)&full)[byte] +
                                                         0.25 * ((const uint8_t *)&rig->card)[byte]);
        expect(largest_difference(&rig->drawn, &wanted) <= 1, "%s", specs[i]);
    }
    rig_switch_all_off(rig);
    rig_draw(rig);
    assert_int_equal(largest_difference(&rig->drawn, &rig->card), 0);
    rig_free(rig);
}

TEST(warming_up_compiles_each_effect_once_and_those_with_keys_first)
{
    Rig *rig = rig_new();
    rig_open_context(rig);
    int calls = 0;
    while (effect_runner_warm_up(&rig->runner, &rig->library, &rig->stack))
        if (++calls == 10)
            for (int index = 0; index < rig->stack.count; index++)
                assert_int_equal(effect_of(&rig->stack.entries[index])->warm,
                                 rig->stack.entries[index].key != 0);
    assert_int_equal(calls, rig->stack.count);
    assert_int_not_equal(effect_of(rig_apply(rig, "crt"))->passes[0].program, 0);
    rig_free(rig);
}

/* A 4x2 sprite amid opaque blue, upright at (1, 1) and turned clockwise at (6, 1). Its red counts columns,
 * its green rows, and it is half transparent. */
static GLuint make_atlas(void)
{
    Rgba atlas[6][9];
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 9; x++)
            atlas[y][x] = (Rgba){0, 0, 255, 255};
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 4; x++)
            atlas[1 + y][1 + x] = atlas[1 + x][7 - y] = (Rgba){(uint8_t)(60 * x), (uint8_t)(200 * y), 0, 128};
    return texture_create(9, 6, GL_RGBA8, atlas[0]);
}

static void draw_sprite(Rig *rig, const EffectSprite *sprite, const char *spec)
{
    rig_switch_all_off(rig);
    if (spec)
        rig_apply(rig, spec);
    Error error;
    assert_ok(effect_runner_run_sprite(&rig->runner, &rig->library, &rig->stack, sprite, &rig->destination,
                                       &error));
    target_read(&rig->destination, rig->drawn.at[0]);
}

TEST(a_sprite_sees_its_own_coordinates_and_none_of_its_neighbours)
{
    write_effect("place.fs", "", "void main() { gl_FragColor = vec4(isf_FragNormCoord, 0, 1); }");
    Rig *rig = rig_new();
    rig_open_context(rig);
    const GLuint atlas = make_atlas();
    const EffectSprite sprites[] = {{atlas, 1, 1, 4, 2, false}, {atlas, 6, 1, 2, 4, true}};
    for (int i = 0; i < COUNT_OF(sprites); i++) {
        draw_sprite(rig, &sprites[i], NULL);
        assert_pixel(rig->drawn.at[0][0], 0, 0, 0);
        assert_pixel(rig->drawn.at[0][WIDTH - 1], 180, 0, 0);
        assert_pixel(rig->drawn.at[HEIGHT - 1][0], 0, 200, 0);

        draw_sprite(rig, &sprites[i], "place.fs");
        assert_pixel(rig->drawn.at[0][0], 255 * 0.5 / WIDTH, 255 - 255 * 0.5 / HEIGHT, 0);
        assert_pixel(rig->drawn.at[HEIGHT - 1][WIDTH - 1], 255 - 255 * 0.5 / WIDTH, 255 * 0.5 / HEIGHT, 0);

        draw_sprite(rig, &sprites[i], "blur:radius=5");
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_true(rig->drawn.at[y][x].b == 0 && abs(rig->drawn.at[y][x].a - 128) <= 1);
    }
    glDeleteTextures(1, &atlas);
    rig_free(rig);
}

RUN_TESTS(T(fused_effects_equal_separate_passes),
          T(leading_effects_can_run_in_a_vertex_shader_with_the_rest_after_them),
          T(a_file_that_wrongly_claims_to_be_per_pixel_runs_as_a_pass),
          T(any_effect_fades_by_mixing_with_the_picture_before_it),
          T(warming_up_compiles_each_effect_once_and_those_with_keys_first),
          T(a_sprite_sees_its_own_coordinates_and_none_of_its_neighbours))
