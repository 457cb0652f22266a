/* Finds the action for a key or a button, and lists an action's keys. */
#include "ui/command.h"

#include <string.h>

/* The index of `word` in a list with spaces between, or -1. */
static int find_word(const char *list, const char *word)
{
    for (int place = 0; list && *list; place++) {
        const size_t length = strcspn(list, " ");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return place;
        list += length + (list[length] == ' ');
    }
    return -1;
}

static Command command_of(const Action *action, const char *name, bool is_button)
{
    const int place = find_word(is_button ? action->button : action->keys, name);
    return place >= 0 ? (Command){.action = action, .x = place} : (Command){0};
}

Command command_in_group(const ActionGroup *group, const char *name, bool is_button)
{
    Command command = {0};
    for (int i = 0; !command.action && i < group->count; i++)
        command = command_of(&group->actions[i], name, is_button);
    return command;
}

/* Three or more alternatives are shown as a range, as in 1-9. */
static void append_alternatives(Text *text, const char *list)
{
    const char *last = strrchr(list, ' ');
    const bool is_run = last && strchr(list, ' ') != last;
    text_append(text, text->length ? "  %.*s" : "%.*s", (int)strcspn(list, " "), list);
    if (last)
        text_append(text, is_run ? "-%s" : "  %s", last + 1);
}

void action_append_keys(const ActionGroup *group, const Action *action, bool buttons, Text *text)
{
    text_append(text, "%s", "");
    do {
        const char *list = buttons ? action->button : action->keys;
        if (list)
            append_alternatives(text, list);
        action++;
    } while (group && action < group->actions + group->count && !action->help);
}
