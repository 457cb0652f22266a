/* The command line. One table of options drives parsing, links, --help, the docs and the man page. */
#pragma once

#include "app/session.h"
#include "base/text.h"
#include "export/export.h"

/* Bits of one mask: the commands that take an option, and what else holds for it. */
typedef enum {
    FOR_WINDOW = 1 << 0,
    FOR_RENDER = 1 << 1,
    FOR_INFO = 1 << 2,
    FOR_CONVERT = 1 << 3,
    FOR_EFFECTS = 1 << 4,
    FOR_REPLAY = 1 << 5,
    FOR_SOLVE = 1 << 6,
    FOR_BENCH = 1 << 7,
    FOR_LEVELS = 1 << 8,
    FOR_VIEWS = FOR_WINDOW | FOR_RENDER | FOR_BENCH,
    FOR_MAPS = FOR_VIEWS | FOR_INFO | FOR_CONVERT | FOR_SOLVE,
    FOR_ALL = FOR_MAPS | FOR_EFFECTS | FOR_REPLAY | FOR_LEVELS,

    RECORDED = 1 << 9,        /* part of how a recording starts */
    RECORDED_APART = 1 << 10, /* but the recorder spells it itself, so it is no StartOption */
    NAMES_FILE = 1 << 11,     /* the value may be a path */
    SETS_VIEW = 1 << 12,      /* it overrides the look that the window remembers for the map */
    LAND_ONLY = 1 << 13,      /* it does not apply to a Headwaters board */
    COLOURS_MAP = 1 << 14,    /* it applies to a puzzle, which is cut from the map, but not to a level */
    PHOTO_ONLY = 1 << 15,     /* it needs --look photo */
} OptionUse;

/* What a link may give an option. No kind of value can name a file or an address. */
typedef enum {
    LINK_IGNORED,
    LINK_REFUSED, /* it would read or write a file */
    LINK_FLAG,
    LINK_NAME,
    LINK_NUMBERS,
    LINK_UNIT,
    LINK_EFFECT,
    LINK_LEVEL, /* a name or a code */
} LinkRule;

enum { MAX_OPTIONS = 96, MAX_GIVEN_OPTIONS = MAX_START_OPTIONS, MAX_PICTURE_SIDE = 65536 };

typedef struct Options Options;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which a row reads best
typedef struct {
    const char *name;
    const char *value; /* as --help names it, or NULL for a flag */
    unsigned uses;
    /* The message says what the value should be; the caller adds the option's name. */
    bool (*parse)(Options *options, const char *value, Error *error);
    const char *help;
    LinkRule link;
    const ScenerySetting *scenery; /* what it sets in place of calling `parse`, or NULL */
    const char *heading;           /* on the first option of each group; otherwise NULL */
} Option;

/* Fills in every option, in the order of --help, and then one whose name is NULL. */
void options_list(Option list[MAX_OPTIONS]);

/* NULL if the list has no option of exactly that name. */
const Option *option_find(const Option *list, const char *name);

typedef struct {
    const char *name;
    unsigned uses;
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
    bool json, prove, compile, help, version;
};

/* On failure, too, the options must be freed. */
bool options_parse(Options *options, int count, char **arguments, Error *error);
/* The same for one argument a line. It cuts `lines` up in place. */
bool options_parse_lines(Options *options, char *lines, Error *error);
void options_free(Options *options);

/* Whether the option of that name was given. */
bool options_give(const Options *options, const char *name);

void options_drop_first_operand(Options *options);

/* Appends the arguments that a page's query stands for, one a line. */
bool link_append_arguments(Text *lines, const char *query, Error *error);

/* These refuse, as bad usage, options that would have no effect: on the map or board of that command, and on
 * the file that `convert` is to write. */
bool options_check_subject(const Options *options, OptionUse command, Error *error);
bool options_check_export(const Options *options, Error *error);

/* For the `parse` functions. */
bool option_integer(const char *value, int min, int max, int *integer, Error *error);
bool option_number(const char *value, double min, double max, double *number, Error *error);
bool option_size(const char *value, int max_side, Size *size, Error *error);
bool option_choice(const char *value, const char *const *names, int count, int *choice, Error *error);

/* Splits "A<separator>B" into `halves`. */
bool option_split(const char *value, const char *separators, char halves[2][64]);
