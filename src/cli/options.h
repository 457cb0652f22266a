/* The command line. The tables in options/ drive parsing, --help, the docs and the man page. */
#pragma once

#include "app/settings.h"
#include "export/export.h"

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
    FOR_LEVELS = 1 << 9,
    FOR_VIEWS = FOR_WINDOW | FOR_RENDER | FOR_BENCH,
    FOR_MAPS = FOR_VIEWS | FOR_INFO | FOR_CONVERT | FOR_SOLVE,
    FOR_ALL = FOR_MAPS | FOR_EFFECTS | FOR_REPLAY | FOR_LEVELS,
    RECORDED = 1 << 8, /* part of how a recording starts */
} OptionUse;

enum { MAX_GIVEN_OPTIONS = MAX_START_OPTIONS, MAX_PICTURE_SIDE = 65536 };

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

extern const OptionGroup general_options, view_options, scenery_options, effect_options, play_options,
    making_options, reading_options, preparing_options, converting_options;
extern const OptionGroup *const option_groups[]; /* ended by NULL */

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

/* Strings point into the arguments. */
struct Options {
    const char **operands; /* owned */
    int operand_count;
    GivenOption given[MAX_GIVEN_OPTIONS]; /* in order */
    int given_count;

    Settings settings; /* its maps are the operands */
    ExportOptions export;
    const char *output;
    int frames; /* 0 for the command's default */
    bool json, compile, help, version;
};

/* On failure, too, the options must be freed. */
bool options_parse(Options *options, int count, char **arguments, Error *error);
void options_free(Options *options);

void options_drop_first_operand(Options *options);

/* For the `parse` functions. */
#define PARSER(name) static bool name(Options *options, const char *value, Error *error)

#define FLAG(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        (void)value, (void)error;                                                                            \
        return options->field = true;                                                                        \
    }
#define NAME(name, field)                                                                                    \
    PARSER(name)                                                                                             \
    {                                                                                                        \
        options->field = value;                                                                              \
        return *value || fail(error, "expected a name");                                                     \
    }

bool option_integer(const char *value, int min, int max, int *integer, Error *error);
bool option_number(const char *value, double min, double max, double *number, Error *error);
bool option_size(const char *value, int max_side, Size *size, Error *error);
bool option_choice(const char *value, const char *const *names, int count, int *choice, Error *error);

/* Splits "A<separator>B" into `halves`. */
bool option_split(const char *value, const char *separators, char halves[2][64]);
