#include "effects/fusion.h"

#include "base/memory.h"
#include "base/random.h"
#include "effects/isf/glsl_text.h"
#include "effects/shader.h"
#include "gl/gl.h"
#include "platform/embedded.h"

typedef struct {
    char chars[16];
} Prefix;

static Prefix stage_prefix(int stage)
{
    Prefix prefix;
    snprintf(prefix.chars, sizeof prefix.chars, "isf_%d_", stage);
    return prefix;
}

static void fusion_free(EffectFusion *fusion)
{
    if (fusion->program)
        glDeleteProgram(fusion->program);
    free(fusion->glsl);
    *fusion = (EffectFusion){0};
}

void effect_fusions_free(EffectFusions *fusions)
{
    for (int i = 0; i < COUNT_OF(fusions->slots); i++)
        fusion_free(&fusions->slots[i]);
    fusions->next = 0;
}

int effect_fusion_end(const EffectStack *stack, int first)
{
    int end = first;
    for (int index = first; index < stack->count; index++) {
        if (stack->entries[index].fade == 0)
            continue;
        if (!effect_of(&stack->entries[index])->per_pixel)
            break;
        end = index + 1;
    }
    return end;
}

/* The effect's own text, between declarations that stand in for the host's, all under the prefix. */
static void append_stage(Text *glsl, const Effect *effect, const char *prefix)
{
    Text stage = {0};
    effect_declare_inputs(&stage, &effect->info);
    text_append(&stage, "%s", embedded_text(HOST_SHADERS "/stage.glsl"));
    glsl_blank_comments(stage.chars);
    text_append(&stage, "%s", effect->fragment.glsl.chars);
    glsl_append_prefixed(glsl, stage.chars, prefix);
    text_free(&stage);
}

static char *fuse(const EffectStack *stack, int first, int end)
{
    Text glsl = {0}, calls = {0};
    text_append(&glsl, "vec4 isf_round(vec4 c) { return roundEven(c * 255.0) / 255.0; }\n");
    for (int index = first, stage = 0; index < end; index++) {
        if (stack->entries[index].fade == 0)
            continue;
        const Prefix prefix = stage_prefix(stage++);
        append_stage(&glsl, effect_of(&stack->entries[index]), prefix.chars);
        text_append(&calls, "    colour = isf_round(%sisf_apply(colour));\n", prefix.chars);
    }
    text_append(&glsl, "vec4 isf_fused(vec4 colour)\n{\n%s    return colour;\n}\n", calls.chars);
    text_append(
        &glsl,
        "vec3 fused_effects(vec3 c) { return isf_fused(isf_round(vec4(clamp(c, 0.0, 1.0), 1.0))).rgb; }\n");
    text_free(&calls);
    return glsl.chars;
}

/* A file that claims to be per-pixel but reads its position fails here, and so runs as a pass of its own. */
static bool compiles(const char *glsl)
{
    Text shader = {0};
    text_append(&shader,
                GLSL_VERSION_LINE "%svoid main() { gl_Position = vec4(fused_effects(vec3(0)), 1); }\n", glsl);
    const bool ok = shader_compiles(GL_VERTEX_SHADER, shader.chars);
    text_free(&shader);
    return ok;
}

static uint64_t key_of(const EffectStack *stack, int first, int end)
{
    uint64_t key = 0;
    for (int index = first; index < end; index++)
        if (stack->entries[index].fade > 0)
            key = hash_mix(key + effect_of(&stack->entries[index])->hash);
    return key | 1;
}

EffectFusion *effect_fusions_get(EffectFusions *fusions, const EffectStack *stack, int first, int end)
{
    const uint64_t key = key_of(stack, first, end);
    for (int i = 0; i < COUNT_OF(fusions->slots); i++)
        if (fusions->slots[i].key == key)
            return fusions->slots[i].glsl ? &fusions->slots[i] : NULL;

    EffectFusion *fusion = &fusions->slots[fusions->next];
    fusions->next = (fusions->next + 1) % COUNT_OF(fusions->slots);
    fusion_free(fusion);
    *fusion = (EffectFusion){.key = key, .glsl = fuse(stack, first, end)};
    if (compiles(fusion->glsl))
        return fusion;
    free(fusion->glsl);
    fusion->glsl = NULL;
    return NULL;
}

void effect_fusion_set_uniforms(GLuint program, const EffectStack *stack, int first, int end)
{
    for (int index = first, stage = 0; index < end; index++) {
        const EffectEntry *entry = &stack->entries[index];
        if (entry->fade == 0)
            continue;
        const Prefix prefix = stage_prefix(stage++);
        char fade[32];
        snprintf(fade, sizeof fade, "%sisf_fade", prefix.chars);
        glUniform1f(quad_uniform(program, fade), entry->fade);
        effect_set_inputs(program, prefix.chars, entry, stack->time, NULL);
    }
}
