/* An --effect argument. Whatever is accepted must be written back as a spec that is accepted too. */
#include "effects/fuzz.h"

#include "effects/stack_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *spec = fuzz_text(bytes, size);
    EffectLibrary library = {0};
    EffectStack stack = {0};
    Text again = {0};
    Error error;
    if (effect_spec_apply(&stack, &library, spec, &error)) {
        effect_spec_append(&again, &stack.entries[0], &library);
        if (!effect_spec_apply(&stack, &library, again.chars, &error))
            abort();
    }
    text_free(&again);
    effect_library_free(&library);
    free(spec);
    return 0;
}
