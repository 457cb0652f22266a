/* Parses a command line by the table of options. */
#include "cli/options.h"

#include "base/memory.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

bool option_integer(const char *value, int min, int max, int *integer, Error *error)
{
    int64_t parsed;
    if (!parse_integer(value, &parsed) || parsed < min || parsed > max)
        return fail(error, "expected a whole number from %d to %d", min, max);
    *integer = (int)parsed;
    return true;
}

bool option_number(const char *value, double min, double max, double *number, Error *error)
{
    return (parse_number(value, number) && *number >= min && *number <= max) ||
           fail(error, "expected a number from %g to %g", min, max);
}

bool option_split(const char *value, const char *separators, char halves[2][64])
{
    const size_t first = strcspn(value, separators);
    if (!value[first] || first >= 64 || strlen(value + first) > 64)
        return false;
    snprintf(halves[0], 64, "%.*s", (int)first, value);
    snprintf(halves[1], 64, "%s", value + first + 1);
    return true;
}

bool option_size(const char *value, int max_side, Size *size, Error *error)
{
    char halves[2][64];
    return (option_split(value, "xX", halves) &&
            option_integer(halves[0], 1, max_side, &size->width, error) &&
            option_integer(halves[1], 1, max_side, &size->height, error)) ||
           fail(error, "expected WIDTHxHEIGHT, each from 1 to %d", max_side);
}

bool option_choice(const char *value, const char *const *names, int count, int *choice, Error *error)
{
    for (*choice = 0; *choice < count; ++*choice)
        if (strcmp(value, names[*choice]) == 0)
            return true;
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_append(&list, "%s%s", list_separator(i, i == count - 1, " or "), names[i]);
    error_set(error, "expected %s", list.chars);
    text_free(&list);
    return false;
}

const Option *option_find(const Option *list, const char *name)
{
    for (const Option *option = list; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

/* The option for a code from getopt_long. */
static const Option *option_for(const Option *list, int code)
{
    return code >= FIRST_LONG_CODE ? &list[code - FIRST_LONG_CODE]
                                   : option_find(list, code == 'o' ? "output" : "help");
}

static bool set_scenery(Settings *settings, const Option *option, const char *value, Error *error)
{
    const ScenerySetting *setting = option->scenery;
    double number = strcmp(option->name, setting->name) == 0; /* 0 for a switch's off_name */
    if (setting->kind == SCENERY_NUMBER && !option_number(value, setting->min, setting->max, &number, error))
        return false;
    scenery_set(&settings->scenery, setting, (float)number);
    settings->has_hour |= setting->offset == offsetof(Scenery, hour);
    return true;
}

static void append_spelling(MapSettings *settings, const Option *option, const char *value)
{
    const size_t length = strlen(settings->spelling);
    snprintf(settings->spelling + length, sizeof settings->spelling - length, "--%s%s%s\n", option->name,
             value ? "=" : "", value ? value : "");
}

static bool take(Options *options, const Option *option, const char *value, Error *error)
{
    if (options->given_count == MAX_GIVEN_OPTIONS)
        return fail_usage(error, "too many options: the limit is %d", MAX_GIVEN_OPTIONS);
    options->given[options->given_count++] = (GivenOption){option->name, option->uses};
    Settings *settings = &options->settings;
    const bool recorded = option->uses & RECORDED;
    if (recorded && (option->uses & FOR_MAPS) == FOR_MAPS)
        append_spelling(&settings->map, option, value);
    if (recorded && !(option->uses & RECORDED_APART))
        settings->start_options[settings->start_option_count++] =
            (StartOption){option->name, value, .names_file = option->uses & NAMES_FILE};
    settings->has_view |= (option->uses & SETS_VIEW) != 0;
    Error cause;
    return (option->scenery ? set_scenery(settings, option, value, &cause)
                            : option->parse(options, value, &cause)) ||
           fail_usage(error, "--%s %.200s: %s", option->name, value ? value : "", cause.message);
}

static bool parse_map_settings(const char *spelling, MapSettings *settings, Error *error)
{
    char *text = copy_string(spelling);
    Options options;
    const bool ok = options_parse_lines(&options, text, error);
    *settings = options.settings.map;
    options_free(&options);
    free(text);
    return ok;
}

bool options_parse(Options *options, int count, char **arguments, Error *error)
{
    *options = (Options){.operands = allocate((size_t)count, sizeof(char *)), .settings = settings_default()};
    options->settings.map.parse = parse_map_settings;
    Option list[MAX_OPTIONS];
    options_list(list);
    struct option longs[MAX_OPTIONS] = {0};
    for (int i = 0; list[i].name; i++)
        longs[i] = (struct option){list[i].name, list[i].value ? required_argument : no_argument, NULL,
                                   FIRST_LONG_CODE + i};

    /* An index of 0 restarts the scan. "-" returns operands in order, and ":" silences getopt's messages. */
    optind = 0;
    for (int code, word = 1; (code = getopt_long(count, arguments, "-:o:h", longs, NULL)) != -1;
         word = optind) {
        if (code == ':')
            return fail_usage(error, "%s needs a value", arguments[word]);
        if (code == '?')
            return fail_usage(error, "%.200s is not an option; --help lists them", arguments[word]);
        if (code == OPERAND_CODE)
            options->operands[options->operand_count++] = optarg;
        else if (!take(options, option_for(list, code), optarg, error))
            return false;
    }
    while (optind < count)
        options->operands[options->operand_count++] = arguments[optind++];
    options->settings.maps = options->operands;
    options->settings.map_count = options->operand_count;
    return true;
}

bool options_parse_lines(Options *options, char *lines, Error *error)
{
    char **arguments = allocate(strlen(lines) + 2, sizeof *arguments);
    int count = 0;
    arguments[count++] = "isoterra";
    for (char *line; (line = text_next_line(&lines));)
        if (*line)
            arguments[count++] = line;
    const bool ok = options_parse(options, count, arguments, error);
    free(arguments);
    return ok;
}

void options_free(Options *options)
{
    free(options->operands);
    options->operands = NULL;
}

void options_drop_first_operand(Options *options)
{
    options->settings.map_count = --options->operand_count;
    memmove(options->operands, options->operands + 1, (size_t)options->operand_count * sizeof(char *));
}
