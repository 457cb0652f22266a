/* A stack file. Seed it with assets/effects.json and stack-version-1.json. */
#include "effects/fuzz.h"

#include "effects/stack_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static EffectLibrary library; /* kept, so that the built-in effects are read only once */
    char *text = fuzz_text(bytes, size);
    EffectStack stack;
    Error error;
    if (effect_stack_parse(&stack, &library, "no-such-folder/stack.json", text, &error))
        for (int index = 0; index < stack.count; index++)
            for (int input = 0; input < stack.entries[index].effect->input_count; input++)
                effect_entry_value(&stack.entries[index], input, 1);
    free(text);
    return 0;
}
