/* Finding actions in their table, and carrying them out. */
#include "game/actions.h"

#include <string.h>

static Situation situation_of(const Game *game)
{
    if (game->overlay == OVERLAY_PANEL || game->overlay == OVERLAY_UNSAVED)
        return game->overlay == OVERLAY_PANEL ? IN_PANEL : IN_QUESTION;
    return (Situation)(1 << game->mode);
}

static bool works_now(const Game *game, const Action *action)
{
    return action->situations & situation_of(game);
}

const Action *action_named(const char *name)
{
    for (const Action *action = actions; action->name; action++)
        if (strcmp(action->name, name) == 0)
            return action;
    return NULL;
}

/* The place of `word` among the words of `list`, or -1. */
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

static Command find_command(const Game *game, const char *word, bool is_button)
{
    for (const Action *action = actions; action->name; action++) {
        const int place = find_word(is_button ? action->button : action->keys, word);
        if (place >= 0 && works_now(game, action))
            return (Command){.action = action, .x = place};
    }
    return (Command){0};
}

Command command_for_key(const Game *game, const char *key)
{
    return find_command(game, key, false);
}

Command command_for_button(const Game *game, const char *button)
{
    return find_command(game, button, true);
}

void game_apply(Game *game, const Command *command)
{
    const Action *action = command->action;
    if (action->trigger == WHILE_HELD) {
        game->held[action - actions] = !command->release;
        /* It acts at once, so that a tap shorter than a tick still counts; the next tick leaves it be. */
        game->acted[action - actions] |= !command->release;
    }
    if (works_now(game, action) || command->release)
        action->run(game, command);
}

bool actions_run_held(Game *game)
{
    bool any = false;
    for (const Action *action = actions; action->name; action++) {
        const ptrdiff_t index = action - actions;
        if (game->held[index] && !game->acted[index] && works_now(game, action))
            action->run(game, &(Command){.action = action});
        any |= game->held[index];
        game->acted[index] = false;
    }
    return any;
}

static void append_alternatives(Text *text, const char *list)
{
    const char *last = strrchr(list, ' ');
    const bool is_run = last && strchr(list, ' ') != last;
    text_append(text, text->length ? "  %.*s" : "%.*s", (int)strcspn(list, " "), list);
    if (last)
        text_append(text, is_run ? "-%s" : "  %s", last + 1);
}

const Action *action_append_keys(const Action *action, bool buttons, Text *text)
{
    text_append(text, "%s", "");
    do {
        const char *list = buttons ? action->button : action->keys;
        if (list)
            append_alternatives(text, list);
        action++;
    } while (action->name && !action->help);
    return action;
}
