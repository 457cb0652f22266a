#include "effects/portable/types.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

static const char *const VECTORS[][4] = {
    [BASE_BOOL] = {"bool", "bvec2", "bvec3", "bvec4"},
    [BASE_INT] = {"int", "ivec2", "ivec3", "ivec4"},
    [BASE_UINT] = {"uint", "uvec2", "uvec3", "uvec4"},
    [BASE_FLOAT] = {"float", "vec2", "vec3", "vec4"},
};

bool type_named(Type *type, Word word)
{
    for (Base base = BASE_BOOL; base <= BASE_FLOAT; base++)
        for (int size = 1; size <= 4; size++)
            if (word_is(word, VECTORS[base][size - 1])) {
                *type = (Type){.base = base, .size = size};
                return true;
            }
    const bool is_matrix =
        word_is_among(word, "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4");
    *type = is_matrix
                ? (Type){.base = BASE_FLOAT, .size = word.start[word.length - 1] - '0', .is_matrix = true}
                : (Type){0};
    return is_matrix || word_is_among(word, "void sampler2D");
}

static bool has_any(Word word, const char *characters)
{
    for (int i = 0; i < word.length; i++)
        if (strchr(characters, word.start[i]))
            return true;
    return false;
}

Type type_of_number(Word word)
{
    const bool is_float = !has_any(word, "xX") && has_any(word, ".eEfF");
    return (Type){.base = is_float ? BASE_FLOAT : has_any(word, "uU") ? BASE_UINT : BASE_INT, .size = 1};
}

const char *type_conversion(Type type, Base base)
{
    const bool converts = type.base >= BASE_INT && type.base < base && type.size > 0 && !type.is_array;
    return converts ? VECTORS[base][type.size - 1] : NULL;
}

bool type_fits(Type argument, Type parameter, bool converting)
{
    if (argument.base == BASE_UNKNOWN || parameter.base == BASE_UNKNOWN)
        return true;
    const bool same_shape = !argument.size || !parameter.size ||
                            (argument.size == parameter.size && argument.is_matrix == parameter.is_matrix);
    return same_shape &&
           (argument.base == parameter.base || (converting && type_conversion(argument, parameter.base)));
}

Type type_common(Type a, Type b)
{
    if (a.base == BASE_UNKNOWN || b.base == BASE_UNKNOWN)
        return (Type){.base = a.base == BASE_FLOAT || b.base == BASE_FLOAT ? BASE_FLOAT : BASE_UNKNOWN};
    Type common = a.base >= b.base ? a : b;
    common.size = a.size && b.size ? max_int(a.size, b.size) : 0;
    /* A matrix times a vector is a vector. */
    common.is_matrix = (a.is_matrix && (b.is_matrix || b.size == 1)) || (b.is_matrix && a.size == 1);
    return common;
}

Type type_of_element(Type type)
{
    if (type.is_array)
        type.is_array = false;
    else if (type.is_matrix)
        type.is_matrix = false;
    else if (type.size)
        type.size = 1;
    return type;
}

const BuiltIn *built_in_named(Word word)
{
    static const BuiltIn built_ins[] = {
        {"radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 "
         "sqrt "
         "inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep normalize cross "
         "faceforward reflect refract dFdx dFdy fwidth matrixCompMult transpose inverse",
         BASE_FLOAT,
         {.base = BASE_FLOAT}},
        {"abs sign min max clamp", BASE_UNKNOWN, {0}},
        {"length distance dot determinant", BASE_FLOAT, {.base = BASE_FLOAT, .size = 1}},
        {"texture textureLod textureProj textureGrad", BASE_FLOAT, {.base = BASE_FLOAT, .size = 4}},
        {"texelFetch texelFetchOffset textureOffset textureLodOffset",
         BASE_INT,
         {.base = BASE_FLOAT, .size = 4}},
        {"textureSize", BASE_INT, {.base = BASE_INT, .size = 2}},
        {"lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual not isnan isinf",
         BASE_UNKNOWN,
         {.base = BASE_BOOL}},
        {"any all", BASE_UNKNOWN, {.base = BASE_BOOL, .size = 1}},
        {"floatBitsToInt", BASE_FLOAT, {.base = BASE_INT}},
        {"floatBitsToUint", BASE_FLOAT, {.base = BASE_UINT}},
        {"intBitsToFloat uintBitsToFloat", BASE_INT, {.base = BASE_FLOAT}},
    };
    for (int i = 0; i < COUNT_OF(built_ins); i++)
        if (word_is_among(word, built_ins[i].names))
            return &built_ins[i];
    return NULL;
}
