/* The command line. One table of options drives parsing, --help, the docs and the man page. */
#pragma once

#include "cli/map_options.h"
#include "scene/projection.h"
#include "terrain/noise.h"

/* Bits of one mask. */
typedef enum {
    FOR_WINDOW = 1 << 0,
    FOR_RENDER = 1 << 1,
    FOR_INFO = 1 << 2,
    FOR_CONVERT = 1 << 3,
    FOR_EFFECTS = 1 << 4,
    FOR_REPLAY = 1 << 5,
    FOR_SOLVE = 1 << 6,
    FOR_BENCH = 1 << 7,
    FOR_VIEWS = FOR_WINDOW | FOR_RENDER | FOR_BENCH,
    FOR_MAPS = FOR_VIEWS | FOR_INFO | FOR_CONVERT | FOR_SOLVE,
    FOR_ALL = FOR_MAPS | FOR_EFFECTS | FOR_REPLAY,
    RECORDED = 1 << 8, /* part of how a recording starts */
} OptionUse;

enum { MAX_GIVEN_OPTIONS = 256, MAX_PICTURE_SIDE = 65536, DEFAULT_NOISE_SIDE = 320 };

typedef struct Options Options;

typedef struct {
    const char *name;
    const char *value; /* as --help names it, or NULL for a flag */
    unsigned uses;
    /* The message says what the value should be; the caller adds the option's name. */
    bool (*parse)(Options *options, const char *value, Error *error);
    const char *help;
} Option;

/* Each list of options ends with an entry whose name is NULL. */
typedef struct {
    const char *title;
    const Option *options;
} OptionGroup;

extern const OptionGroup option_groups[]; /* ended by an entry whose title is NULL */
extern const Option map_reading_options[], map_writing_options[];

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

/* Strings point into the arguments. */
struct Options {
    const char **operands; /* owned */
    int operand_count;
    GivenOption given[MAX_GIVEN_OPTIONS]; /* in order; the effects are read from here */
    int given_count;

    const char *output, *record, *palette, *drape, *effects_file;
    bool json, help, version;
    MapOptions map;
    NoiseStyle style; /* STYLE_COUNT to go by the seed */
    Size noise_size;

    Look look;
    Size size;                     /* 0x0 for the look's default */
    int grid, turn, round, frames; /* frames is 0 for the command's default */
    double zoom, time;
    bool fit, has_origin, no_hud, mute, separate_passes;
    int64_t origin_x, origin_y;
    Scenery scenery; /* but for its palette */
};

/* On failure, too, the options must be freed. */
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

Size options_size(const Options *options);

/* For the `parse` functions. */
#define PARSER(name) static bool name(Options *options, const char *value, Error *error)

#define FLAG(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        (void)value, (void)error;                                                                            \
        return options->field = true;                                                                        \
    }
bool option_integer(const char *value, int min, int max, int *integer, Error *error);
bool option_number(const char *value, double min, double max, double *number, Error *error);
bool option_size(const char *value, int max_side, Size *size, Error *error);
bool option_choice(const char *value, const char *const *names, int count, int *choice, Error *error);

/* Splits "A<separator>B" into `halves`. */
bool option_split(const char *value, const char *separators, char halves[2][64]);
