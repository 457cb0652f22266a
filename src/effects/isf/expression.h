/* The arithmetic that sizes a pass, such as "max(floor($HEIGHT / $divisor), 1)". */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name; /* without its dollar sign */
    double value;
} ExpressionVariable;

/* Knows + - * / %, brackets, and floor, ceil, round, abs, sqrt, log2, min, max and pow. Whether it fails does
 * not depend on the variables' values: the result may be infinite or NaN. */
bool expression_evaluate(const char *text, const ExpressionVariable *variables, int variable_count,
                         double *result, Error *error);
