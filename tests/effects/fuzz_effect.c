/* An effect file: its header, its text, and the shaders made from it. Seed it with shaders/effects. */
#include "effects/fuzz.h"

#include "effects/effect.h"
#include "effects/glsl.h"
#include "effects/shader.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    Effect *effect = allocate(1, sizeof *effect);
    Error error;
    if (effect_parse(effect, "no-such-folder/effect.fs", text, &error)) {
        ShaderPair shaders = effect_shaders(effect, 0);
        glsl_append_prefixed(&shaders.vertex, effect->fragment.glsl.chars, "prefix_");
        Text portable = glsl_make_portable(shaders.fragment.chars);
        text_free(&portable);
        shader_pair_free(&shaders);
    }
    effect_free(effect);
    free(effect);
    free(text);
    return 0;
}
