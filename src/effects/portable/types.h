/* As much of GLSL's types as it takes to find where an integer is used as something else. */
#pragma once

#include "effects/isf/glsl_text.h"

/* Desktop GLSL turns each of the numbers into those after it, unasked. */
typedef enum { BASE_UNKNOWN, BASE_STRUCT, BASE_BOOL, BASE_INT, BASE_UINT, BASE_FLOAT } Base;

/* {0} is a type that is not known. It fits anything, and is never converted. */
typedef struct {
    Base base;
    int size; /* components, or a matrix's rows; 0 if not known */
    bool is_matrix, is_array;
    Word name; /* of a struct */
} Type;

/* Returns false unless `word` is one of the language's own types. */
bool type_named(Type *type, Word word);
/* Of a token that starts with a digit or a point. */
Type type_of_number(Word word);

/* The constructor that makes a `type` into `base`, or NULL where none is wanted. */
const char *type_conversion(Type type, Base base);
/* Whether an argument may be passed as it is, or, with `converting`, once it is converted. */
bool type_fits(Type argument, Type parameter, bool converting);

/* Of arithmetic on the two. */
Type type_common(Type a, Type b);
Type type_of_element(Type type);

typedef struct {
    const char *names;
    Base arguments; /* what integers among them become; BASE_UNKNOWN for whatever the others are */
    Type result;    /* what it leaves at 0 is the arguments' */
} BuiltIn;

/* NULL unless the language has a function of that name. */
const BuiltIn *built_in_named(Word word);
