/* An input's value in words: 0.5, true, a choice's label, 0.2,0.8, #ff8800, a path, sine:FROM:TO:SECONDS. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "scene/effect_stack.h"

/* A constant of any type but an image. The message says what the input takes. */
bool effect_vector_parse(const EffectInput *input, const char *words, EffectVector *vector, Error *error);
void effect_vector_append(Text *text, const EffectInput *input, EffectVector vector);

/* The same, or one that moves. */
bool effect_value_parse(const EffectInput *input, const char *words, EffectValue *value, Error *error);
void effect_value_append(Text *text, const EffectInput *input, const EffectValue *value);

/* "sine" or "ramp". */
const char *effect_motion_name(EffectMotion motion);

/* As ISF spells it: "float", "point2D"... */
const char *effect_type_name(EffectInputType type);

/* As effect_find_input, with a message that lists the inputs that there are. */
int effect_require_input(const EffectInfo *effect, const char *name, Error *error);

/* The nearest number that an input can hold and interpolate, and the nearest whole one. */
float effect_number(double number);
int effect_integer(double number);
