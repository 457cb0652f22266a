/* The state of the post-processing effects: which run, in what order, how faded and with what values. It is
 * plain data, copied by assignment. The rest of this folder loads, saves and draws it. */
#pragma once

#include <stdbool.h>

enum {
    EFFECT_MAX_ENTRIES = 64,
    EFFECT_MAX_INPUTS = 48,
    EFFECT_NAME_SIZE = 64,
    EFFECT_FADE_TICKS = 12,
};

typedef enum {
    EFFECT_FLOAT,
    EFFECT_BOOL,    /* 0 or 1 */
    EFFECT_INTEGER, /* one of its choices, if it has any */
    EFFECT_POINT,   /* x, y */
    EFFECT_COLOUR,  /* red, green, blue, alpha */
    EFFECT_EVENT,   /* a button: counts its presses, and is true for one frame after each */
    EFFECT_IMAGE,   /* the number of a picture in the EffectLibrary, or 0 for none */
} EffectInputType;

/* Components past the number that the input's type has are 0. */
typedef struct {
    float v[4];
} EffectVector;

typedef struct {
    int value;
    char label[EFFECT_NAME_SIZE];
} EffectChoice;

typedef struct {
    char name[EFFECT_NAME_SIZE], label[EFFECT_NAME_SIZE];
    EffectInputType type;
    EffectVector initial;
    EffectVector min, max; /* infinite where the effect sets no bound */
    int choice_count;
    EffectChoice *choices;
} EffectInput;

/* An effect's name and inputs. The EffectLibrary owns it, and its address survives reloading. */
typedef struct {
    char name[EFFECT_NAME_SIZE]; /* of its file, without folder or extension */
    char *path;                  /* NULL for a built-in effect */
    char description[256];
    bool animated; /* it reads the clock, or keeps state between frames */
    int input_count;
    EffectInput inputs[EFFECT_MAX_INPUTS];
} EffectInfo;

typedef enum { EFFECT_CONSTANT, EFFECT_SINE, EFFECT_RAMP } EffectMotion;

/* A constant is `from`. The others start there, reach `to` half-way, and are back after `seconds`. */
typedef struct {
    EffectMotion motion;
    EffectVector from, to;
    float seconds;
    bool chosen; /* set explicitly, rather than left at the effect's default */
} EffectValue;

typedef struct {
    const EffectInfo *effect;
    char key; /* 'g', '1' to '9', or 0 for none */
    bool on;
    float fade;  /* opacity from 0 to 1, which follows `on` */
    int showing; /* an id that changes each time it appears, so that it never reuses stale buffers */
    EffectValue values[EFFECT_MAX_INPUTS];
} EffectEntry;

/* Starts as {0}. Entries apply in order, from the first. */
typedef struct {
    double time; /* the effects' clock, in seconds; it may be set */
    int count, showings;
    EffectEntry entries[EFFECT_MAX_ENTRIES];
} EffectStack;

/* Appends an entry that is off, at its defaults. NULL when the stack is full. */
EffectEntry *effect_stack_add(EffectStack *stack, const EffectInfo *effect);

/* Appends a fully shown entry, at its defaults, of an effect that the stack already lists. NULL when it
 * lists none of that name, or is full. For a frame's own copy of a stack:
 *     effect_entry_set_number(effect_stack_push(&copy, "grayscale"), "intensity", 0.5F); */
EffectEntry *effect_stack_push(EffectStack *stack, const char *name);

/* The index of the first such entry, or -1. A built-in effect is preferred to a file of the same name. */
int effect_stack_find(const EffectStack *stack, const char *name);
int effect_stack_find_key(const EffectStack *stack, char key);

/* These start a fade. An index out of range, -1 included, does nothing. */
void effect_stack_switch(EffectStack *stack, int index, bool on);
void effect_stack_toggle(EffectStack *stack, int index);
void effect_stack_clear(EffectStack *stack);

/* Returns the index of the entry that it toggled, or -1. */
int effect_stack_toggle_key(EffectStack *stack, char key);

/* Moves an entry by `places` (negative is earlier), as far as the ends allow. Returns its new index. */
int effect_stack_move(EffectStack *stack, int index, int places);

/* Advances the clock and the fades by one tick. */
void effect_stack_tick(EffectStack *stack);
void effect_stack_finish_fades(EffectStack *stack);

/* Whether any entry from index `first` on shows at all. If none does, there is nothing to run. */
bool effect_stack_active(const EffectStack *stack, int first);

/* Whether the next tick may change the picture. Call it before the tick, so that a fade's last step is drawn.
 */
bool effect_stack_changing(const EffectStack *stack);

/* As ISF spells it: "float", "point2D"... */
const char *effect_type_name(EffectInputType type);

/* These clamp a number so that it can be stored in an input and interpolated. The second also rounds it. */
float effect_number(double number);
int effect_integer(double number);

/* How many components of a vector the input uses: 1, 2 or 4. */
int effect_input_components(const EffectInput *input);

/* The index of the choice that has this value, or -1. */
int effect_input_choice(const EffectInput *input, float value);

/* The index of the named input, or -1. */
int effect_find_input(const EffectInfo *effect, const char *name);

/* Clamps the value to the input's range and choices. For an event, any value but 0 adds a press. */
void effect_entry_set(EffectEntry *entry, int input, EffectValue value);
void effect_entry_reset(EffectEntry *entry, int input);

/* Sets a constant by name. A NULL entry or an unknown name does nothing. */
void effect_entry_set_vector(EffectEntry *entry, const char *name, EffectVector vector);
void effect_entry_set_number(EffectEntry *entry, const char *name, float number);

/* The input's value when the stack's clock reads `time`. */
EffectVector effect_entry_value(const EffectEntry *entry, int input, double time);
