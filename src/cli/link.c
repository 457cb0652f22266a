/* Turns a page's query into a command line. A link is someone else's text, so an option passes only if its
 * row has a rule for links, and only with a value that cannot name a file or an address. The option's parser
 * then judges the value as it would anywhere. */
#include "cli/options.h"

#include "base/memory.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/messages.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define NAME_CHARACTERS LOWER_CASE DIGITS "-"
#define WORD_CHARACTERS LOWER_CASE DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"

static void decode(char *text)
{
    for (char *plus = text; (plus = strchr(plus, '+'));)
        *plus = ' ';
    percent_decode(text);
}

static bool is_made_of(const char *text, const char *characters)
{
    return *text && !text[strspn(text, characters)];
}

/* NAME or NAME:INPUTS. A dot may only come before a digit, which rules out a picture's file name. */
static bool is_effect(const char *value)
{
    const char *inputs = value + strspn(value, NAME_CHARACTERS);
    if (inputs == value || (*inputs && *inputs != ':'))
        return false;
    for (const char *at = inputs; *at; at++)
        if (*at == '.' ? !isdigit((unsigned char)at[1]) : !strchr(WORD_CHARACTERS "=,:# +-", *at))
            return false;
    return true;
}

static bool rule_allows(LinkRule rule, const char *value)
{
    switch (rule) {
    case LINK_FLAG:
        return !*value || strcmp(value, "1") == 0 || strcmp(value, "true") == 0;
    case LINK_NAME:
    case LINK_LEVEL:
        return is_made_of(value, NAME_CHARACTERS);
    case LINK_NUMBERS:
        return is_made_of(value, DIGITS "eEx,.+-");
    case LINK_UNIT:
        return is_made_of(value, WORD_CHARACTERS ".+-");
    case LINK_EFFECT:
        return is_effect(value);
    default:
        return false;
    }
}

static bool has_seed(const char *value, const char *generator)
{
    return strncmp(value, generator, strlen(generator)) == 0 && is_made_of(value + strlen(generator), DIGITS);
}

static bool fail_value(Error *error, const char *name, const char *value)
{
    return fail(error, "\"%.60s\" is not a value that a link can give %s.", value, name);
}

static bool append_map(Text *lines, const char *value, Error *error)
{
    const bool is_generated =
        strcmp(value, "blank") == 0 || has_seed(value, "land:") || has_seed(value, "noise:");
    if (!is_generated && !is_made_of(value, LOWER_CASE))
        return fail_value(error, "map", value);
    /* Without the prefix, a name could be taken for a command or a file. */
    text_append(lines, "%s%s\n", is_generated ? "" : BUILT_IN_PREFIX, value);
    return true;
}

/* Only a whole code passes, and --level never takes one of those for a file. */
static bool append_code(Text *lines, const char *name, const char *value, Error *error)
{
    Level level;
    if (!message_read_level(&level, value, error))
        return false;
    text_append(lines, "--%s=%s\n", name, level_code(&level).text);
    return true;
}

/* Unknown names are ignored, since sites add their own to the links that they pass on. */
static bool append_parameter(Text *lines, const Option *list, const char *name, const char *value,
                             Error *error)
{
    if (strcmp(name, "map") == 0)
        return append_map(lines, value, error);
    const Option *option = option_find(list, strcmp(name, "o") == 0 ? "output" : name);
    if (!option || option->link == LINK_IGNORED)
        return true;
    if (option->link == LINK_REFUSED)
        return fail(error, "A link cannot carry \"%s\".", name);
    if (option->link == LINK_LEVEL && message_has_code(value))
        return append_code(lines, name, value, error);
    if (!rule_allows(option->link, value))
        return fail_value(error, name, value);
    text_append(lines, "--%s%s%s\n", name, option->value ? "=" : "", option->value ? value : "");
    return true;
}

/* Links to resized or eroded land name their method, but those of isoterra 2.0 did not. One of those that
 * leads to a place or a game needs exactly the land that it was made on. */
enum { NAMES_METHOD = 1 << 0, RESHAPES_LAND = 1 << 1, LEADS_SOMEWHERE = 1 << 2 };

static unsigned method_clue(const char *name)
{
    static const struct {
        const char *name;
        unsigned clue;
    } clues[] = {
        {"method", NAMES_METHOD},    {"erode", RESHAPES_LAND},    {"resize", RESHAPES_LAND},
        {"origin", LEADS_SOMEWHERE}, {"puzzle", LEADS_SOMEWHERE}, {"round", LEADS_SOMEWHERE},
    };
    for (int i = 0; i < COUNT_OF(clues); i++)
        if (strcmp(name, clues[i].name) == 0)
            return clues[i].clue;
    return 0;
}

bool link_append_arguments(Text *lines, const char *query, Error *error)
{
    Option list[MAX_OPTIONS];
    options_list(list);
    char *copy = copy_string(query), *cursor = copy;
    unsigned clues = 0;
    bool ok = true;
    text_append(lines, "%s", "");
    /* Some sites add a second question mark. */
    for (char *name; ok && *(name = text_next_word(&cursor, "?&"));) {
        char *value = name + strcspn(name, "=");
        if (*value)
            *value++ = '\0';
        decode(name);
        decode(value);
        clues |= method_clue(name);
        ok = append_parameter(lines, list, name, value, error);
    }
    if (clues == (RESHAPES_LAND | LEADS_SOMEWHERE))
        text_append(lines, "--method=1\n");
    free(copy);
    return ok;
}
