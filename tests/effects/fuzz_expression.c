/* A pass's size. */
#include "effects/fuzz.h"

#include "effects/effect.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    double result;
    Error error;
    /* Sizes are checked once, on loading, so other values must not make one fail. */
    if (expression_evaluate(text, &(ExpressionVariable){"W", 0}, 1, &result, &error) !=
        expression_evaluate(text, &(ExpressionVariable){"W", -1e30}, 1, &result, &error))
        abort();
    free(text);
    return 0;
}
