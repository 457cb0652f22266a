#include "cli/usage.h"

#include "cli/commands.h"
#include "document/map_spec.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

/* `term`, then `words` from `column` on, wrapped under themselves. */
static void append_entry(Text *text, const char *term, int column, const char *words)
{
    const int room = LINE_WIDTH - column;
    text_append(text, "  %-*s", column - 2, term);
    if ((int)strlen(term) > column - 4)
        text_append(text, "\n%*s", column, "");
    while ((int)strlen(words) > room) {
        int cut = room;
        while (cut > 0 && words[cut] != ' ')
            cut--;
        text_append(text, "%.*s\n%*s", cut, words, column, "");
        words += cut + 1;
    }
    text_append(text, "%s\n", words);
}

void usage_append(Text *text)
{
    char term[128];
    text_append(text, "Play, shape and export any heightmap, as isometric boxes.\n\nUsage:\n");
    for (const Subcommand *const *each = subcommands, *command; (command = *each); each++) {
        snprintf(term, sizeof term, "isoterra %s%s%s", command->name, *command->name ? " " : "",
                 command->usage);
        append_entry(text, term, 38, command->help);
    }
    text_append(text, "\nMAP is a path, land:SEED, noise:SEED (which tiles), blank, or a built-in map:\n ");
    for (int i = 0; built_in_map(i); i++)
        text_append(text, " %s%c", built_in_map(i)->name, built_in_map(i + 1) ? ',' : '.');
    text_append(text, "\nOptions may stand before or after it. In the window, F1 lists the keys.\n");

    for (const OptionGroup *const *each = option_groups, *group; (group = *each); each++) {
        text_append(text, "\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++) {
            snprintf(term, sizeof term, "--%s%s%s", option->name, option->value ? " " : "",
                     option->value ? option->value : "");
            append_entry(text, term, 27, option->help);
        }
    }
}
