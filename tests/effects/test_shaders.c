/* Every shader, as the game assembles it, through the reference compiler as GLSL 3.30 and GLSL ES 3.00.
 * Mesa lets through some of what other drivers and browsers refuse. */
#include "effects/rig.h"

#include "effects/glsl.h"
#include "effects/shader.h"
#include "gl/gl.h"
#include "land/box_renderer.h"
#include "platform/embedded.h"

enum { MAX_SWITCHES = 6, NAME_SIZE = 64 };

static void write_stage(const char *path, const char *version, const Text *source)
{
    const size_t skipped = strlen(GLSL_VERSION_LINE);
    assert_int_equal(strncmp(source->chars, GLSL_VERSION_LINE, skipped), 0);
    Text text = {0};
    text_append(&text, "%s%s", version, source->chars + skipped);
    write_text(path, text.chars);
    text_free(&text);
}

/* Frees the shaders. */
static void assert_valid(ShaderPair shaders, const char *name)
{
    static const char *const versions[] = {GLSL_DESKTOP_LINE, GLSL_ES_LINES};
    for (int i = 0; i < COUNT_OF(versions); i++) {
        write_stage("shader.vert", versions[i], &shaders.vertex);
        write_stage("shader.frag", versions[i], &shaders.fragment);
        const Outcome outcome = run("glslangValidator -l shader.vert shader.frag");
        expect(outcome.status == 0 && !strstr(outcome.out, "WARNING"), "%s, after %s%s%s", name, versions[i],
               outcome.out, outcome.err);
    }
    shader_pair_free(&shaders);
}

/* Whether `path` is FOLDER/NAME.EXTENSION, and not in a folder below. */
static bool find_name(const char *path, const char *folder, const char *extension, char name[NAME_SIZE])
{
    const char *start = path_name(path);
    snprintf(name, NAME_SIZE, "%.*s", (int)(path_extension(path) - start), start);
    const EmbeddedFile *file = embedded_find(folder, name, extension);
    return file && strcmp(file->path, path) == 0;
}

/* Both stages of shaders/NAME, after what the game defines for boxes and the sky. */
static ShaderPair program_shaders(const char *name, const char *variant)
{
    Text prelude = {0};
    text_append(&prelude, "#define BOXES_PER_RUN %d\n#define MAX_PARTS %d\n%s", BOXES_PER_RUN, MAX_SKY_PARTS,
                variant);
    const ShaderPair shaders = {program_embedded_source(name, "vert", prelude.chars),
                                program_embedded_source(name, "frag", prelude.chars)};
    text_free(&prelude);
    return shaders;
}

/* The macros that a program tests with #ifdef, #ifndef or defined(). */
typedef struct {
    char names[MAX_SWITCHES][NAME_SIZE];
    int count;
} Switches;

static void add_switch(Switches *switches, Word macro)
{
    for (int i = 0; i < switches->count; i++)
        if (word_is(macro, switches->names[i]))
            return;
    expect(switches->count < MAX_SWITCHES, "too many variants to try every one");
    snprintf(switches->names[switches->count++], NAME_SIZE, "%.*s", macro.length, macro.start);
}

static void find_switches(Switches *switches, char *glsl)
{
    glsl_blank_comments(glsl);
    for (const char *at = glsl; *at;) {
        const Word word = word_at(at);
        at += word.length ? word.length : 1;
        if (word_is(word, "ifdef") || word_is(word, "ifndef") || word_is(word, "defined"))
            add_switch(switches, word_at(at + strspn(at, " \t(")));
    }
}

/* Returns how many combinations of switches there are. */
static int assert_variants_valid(const char *name)
{
    Switches switches = {0};
    ShaderPair plain = program_shaders(name, "");
    find_switches(&switches, plain.vertex.chars);
    find_switches(&switches, plain.fragment.chars);
    shader_pair_free(&plain);

    const int combinations = 1 << switches.count;
    for (int chosen = 0; chosen < combinations; chosen++) {
        Text variant = {0};
        text_append(&variant, "// %s\n#define fused_effects\n", name);
        for (int i = 0; i < switches.count; i++)
            if (chosen >> i & 1)
                text_append(&variant, "#define %s\n", switches.names[i]);
        assert_valid(program_shaders(name, variant.chars), variant.chars);
        text_free(&variant);
    }
    return combinations;
}

TEST(every_variant_of_every_program)
{
    int programs = 0, variants = 0;
    char name[NAME_SIZE];
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        if (find_name(file->path, "shaders", ".vert", name))
            expect(embedded_find("shaders", name, ".frag"), "%s has no .frag", file->path);
        if (!find_name(file->path, "shaders", ".frag", name))
            continue;
        expect(embedded_find("shaders", name, ".vert"), "%s has no .vert", file->path);
        variants += assert_variants_valid(name);
        programs++;
    }
    expect(programs > 0 && variants > programs, "found %d programs and %d variants", programs, variants);
}

TEST(every_pass_of_every_built_in_effect)
{
    Rig *rig = rig_new();
    assert_true(rig->stack.count > 0);
    for (int index = 0; index < rig->stack.count; index++) {
        const Effect *effect = effect_of(&rig->stack.entries[index]);
        for (int pass = 0; pass < effect->pass_count; pass++)
            assert_valid(effect_shaders(effect, pass), effect->info.name);
    }
    rig_free(rig);
}

TEST(the_host_around_shadertoy_files_and_vertex_shaders)
{
    write_text(
        "toy.fs",
        "void mainImage(out vec4 colour, in vec2 pixel) {\n"
        "    colour = iDate + iMouse + vec4(iResolution + iChannelResolution[1], iChannelTime[0]);\n}");
    write_effect("moved.fs", "", "varying vec2 place; void main() { gl_FragColor = place.xyxy; }");
    write_text("moved.vs", "varying vec2 place; void main() { isf_vertShaderInit(); place = RENDERSIZE; }");
    Rig *rig = rig_new();
    assert_valid(effect_shaders(effect_of(rig_apply(rig, "toy.fs")), 0), "toy.fs");
    assert_valid(effect_shaders(effect_of(rig_apply(rig, "moved.fs")), 0), "moved.fs");
    rig_free(rig);
}

TEST(the_host_passes_and_all_the_fused_effects)
{
    Rig *rig = rig_new();
    const EffectStack built_in = rig->stack;
    for (int index = 0; index < built_in.count; index++)
        if (effect_of(&built_in.entries[index])->per_pixel)
            rig_apply(rig, built_in.entries[index].effect->name);
    rig_open_context(rig);
    int rest;
    const EffectFusion *fusion = effect_runner_fuse_leading(&rig->runner, &rig->stack, &rest);
    expect(fusion && !effect_stack_active(&rig->stack, rest), "the per-pixel effects do not all fuse");
    assert_valid(program_shaders("box", fusion->glsl), "fused boxes");

    char name[NAME_SIZE];
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (find_name(file->path, HOST_SHADERS, ".frag", name))
            assert_valid(host_shaders(name, strcmp(name, "fused") == 0 ? fusion->glsl : ""), name);
    rig_free(rig);
}

RUN_TESTS(T(every_variant_of_every_program), T(every_pass_of_every_built_in_effect),
          T(the_host_around_shadertoy_files_and_vertex_shaders), T(the_host_passes_and_all_the_fused_effects))
