#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"

#include <getopt.h>
#include <string.h>

enum { MAX_OPTIONS = 96, FIRST_LONG_CODE = 256, OPERAND_CODE = 1 };

const OptionGroup *const option_groups[] = {
    &general_options, &view_options,    &scenery_options,   &effect_options,     &play_options,
    &making_options,  &reading_options, &preparing_options, &converting_options, NULL,
};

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
        text_append(&list, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
    error_set(error, "expected %s", list.chars);
    text_free(&list);
    return false;
}

/* getopt_long's view of the table. `rows` gives the option for each code from FIRST_LONG_CODE on. */
static void list_options(struct option *longs, const Option **rows)
{
    int count = 0;
    for (const OptionGroup *const *each = option_groups, *group; (group = *each); each++) {
        for (const Option *option = group->options; option->name && count < MAX_OPTIONS - 1;
             option++, count++) {
            rows[count] = option;
            longs[count] = (struct option){option->name, option->value ? required_argument : no_argument,
                                           NULL, FIRST_LONG_CODE + count};
        }
    }
}

static const Option *option_for(const Option *const *rows, int code)
{
    if (code >= FIRST_LONG_CODE)
        return rows[code - FIRST_LONG_CODE];
    while (*rows && strcmp((*rows)->name, code == 'o' ? "output" : "help") != 0)
        rows++;
    return *rows;
}

static void spell(MapSettings *settings, const Option *option, const char *value)
{
    const size_t length = strlen(settings->spelling);
    snprintf(settings->spelling + length, sizeof settings->spelling - length, "--%s%s%s\n", option->name,
             value ? "=" : "", value ? value : "");
}

static bool take(Options *options, const Option *option, const char *value, Error *error)
{
    if (options->given_count == MAX_GIVEN_OPTIONS)
        return fail_usage(error, "too many options: the limit is %d", MAX_GIVEN_OPTIONS);
    options->given[options->given_count++] = (GivenOption){option, value};
    const bool recorded = option->uses & RECORDED;
    const bool shapes_map = recorded && (option->uses & FOR_MAPS) == FOR_MAPS;
    if (shapes_map)
        spell(&options->settings.map, option, value);
    if (recorded && strcmp(option->name, "effect") != 0)
        options->settings.start_options[options->settings.start_option_count++] =
            (StartOption){option->name, value, .names_file = value && strstr(option->value, "FILE"),
                          .shapes_map = shapes_map};
    Error cause;
    return option->parse(options, value, &cause) ||
           fail_usage(error, "--%s %.200s: %s", option->name, value ? value : "", cause.message);
}

static bool parse_map_settings(const char *spelling, MapSettings *settings, Error *error)
{
    char *text = copy_string(spelling), *cursor = text;
    char *arguments[MAX_GIVEN_OPTIONS + 2] = {"isoterra"};
    int count = 1;
    for (char *line; count <= MAX_GIVEN_OPTIONS && (line = text_next_line(&cursor));)
        if (*line)
            arguments[count++] = line;
    Options options;
    const bool ok = options_parse(&options, count, arguments, error);
    *settings = options.settings.map;
    options_free(&options);
    free(text);
    return ok;
}

bool options_parse(Options *options, int count, char **arguments, Error *error)
{
    *options = (Options){.operands = allocate((size_t)count, sizeof(char *)), .settings = settings_default()};
    options->settings.map.parse = parse_map_settings;
    struct option longs[MAX_OPTIONS] = {0};
    const Option *rows[MAX_OPTIONS] = {0};
    list_options(longs, rows);

    /* An index of 0 restarts the scan. The dash hands operands over in place, and the colon keeps it quiet.
     */
    optind = 0;
    for (int code, word = 1; (code = getopt_long(count, arguments, "-:o:h", longs, NULL)) != -1;
         word = optind) {
        if (code == ':')
            return fail_usage(error, "%s needs a value", arguments[word]);
        if (code == '?')
            return fail_usage(error, "%.200s is not an option; --help lists them", arguments[word]);
        if (code == OPERAND_CODE)
            options->operands[options->operand_count++] = optarg;
        else if (!take(options, option_for(rows, code), optarg, error))
            return false;
    }
    while (optind < count)
        options->operands[options->operand_count++] = arguments[optind++];
    options->settings.maps = options->operands;
    options->settings.map_count = options->operand_count;
    return true;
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
