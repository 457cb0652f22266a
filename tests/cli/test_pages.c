/* Writes the pages that come from the tables of actions and options, and fails if docs/ has other text.
 * With UPDATE_PAGES=1 it replaces them instead. A page's own words end at its first generated heading. */
#include "cli/commands.h"
#include "game/dispatch.h"
#include "support/test.h"

static void check_page(const char *name, const char *first_heading, Text *generated)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/docs/%s", getenv("SOURCE"), name);
    Error error;
    char *page = file_read_text(path, NOT_AN_INPUT, 1 << 20, &error);
    assert_ok(page);
    char *tail = strstr(page, first_heading);
    expect(tail, "%s has lost its heading", name);
    expect(generated->chars, "nothing was generated for %s", name);
    if (getenv("UPDATE_PAGES")) {
        Text whole = {0};
        text_append(&whole, "%.*s%s", (int)(tail - page), page, generated->chars);
        assert_ok(file_write_text(path, FILE_REPLACE, whole.chars, &error));
        text_free(&whole);
    } else {
        expect(strcmp(tail, generated->chars) == 0, "docs/%s is stale: run UPDATE_PAGES=1 scripts/test pages",
               name);
    }
    text_free(generated);
    free(page);
}

/* Each `special` character gets a backslash before it. */
static void append_escaped(Text *text, const char *words, char special)
{
    for (; words && *words; words++)
        text_append(text, *words == special ? "\\%c" : "%c", *words);
}

static void append_code_words(Text *text, const ActionGroup *group, const Action *action, bool buttons)
{
    Text list = {0};
    char *rest;
    action_append_keys(group, action, buttons, &list);
    for (const char *word = strtok_r(list.chars, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        text_append(text, "`%s` ", word);
    text_free(&list);
}

static void append_action(Text *text, const ActionGroup *group, const Action *action)
{
    text_append(text, "| ");
    append_code_words(text, group, action, false);
    text_append(text, "| ");
    append_code_words(text, group, action, true);
    text_append(text, "| %s |\n", action->help);
}

TEST(the_controls_page_is_current)
{
    Text text = {0};
    const ActionGroup *group;
    for (int i = 0; (group = action_group_at(i)); i++) {
        if (group->title)
            text_append(&text, "%s## %s\n\n| keys | gamepad | what it does |\n|---|---|---|\n",
                        text.length ? "\n" : "", group->title);
        for (int j = 0; j < group->count; j++)
            if (group->actions[j].help)
                append_action(&text, group, &group->actions[j]);
    }
    check_page("controls.md", "## Looking around", &text);
}

static void append_commands_of(Text *text, const Option *option)
{
    if ((option->uses & FOR_ALL) == FOR_ALL || (option->uses & FOR_MAPS) == FOR_MAPS) {
        text_append(text, (option->uses & FOR_ALL) == FOR_ALL ? " all" : " any with a MAP");
        return;
    }
    for (const Subcommand *command = subcommands; command->name; command++)
        if (option->uses & command->use)
            text_append(text, " %s", *command->name ? command->name : "window");
}

TEST(the_command_line_page_is_current)
{
    Text text = {0};
    text_append(&text, "## Commands\n\n| command | what it does |\n|---|---|\n");
    for (const Subcommand *command = subcommands; command->name; command++) {
        text_append(&text, "| `isoterra %s%s", command->name, *command->name ? " " : "");
        append_escaped(&text, command->usage, '|');
        text_append(&text, "` | %s |\n", command->help);
    }
    Option list[MAX_OPTIONS];
    options_list(list);
    for (const Option *option = list; option->name; option++) {
        if (option->heading)
            text_append(&text, "\n## %s\n\n| option | meaning | for |\n|---|---|---|\n", option->heading);
        text_append(&text, "| `--%s%s", option->name, option->value ? " " : "");
        append_escaped(&text, option->value, '|');
        text_append(&text, "` | %s |", option->help);
        append_commands_of(&text, option);
        text_append(&text, " |\n");
    }
    check_page("command-line.md", "## Commands", &text);
}

static void append_man_entry(Text *text, const char *lead, const char *name, const char *rest,
                             const char *help)
{
    text_append(text, ".TP\n\\fB%s", lead);
    append_escaped(text, name, '-');
    text_append(text, "\\fR%s", rest && *name ? " " : "");
    append_escaped(text, rest, '-');
    text_append(text, "\n\\&");
    append_escaped(text, help, '-');
    text_append(text, "\n");
}

TEST(the_man_page_is_current)
{
    Text text = {0};
    text_append(&text, ".SH COMMANDS\n");
    for (const Subcommand *command = subcommands; command->name; command++)
        append_man_entry(&text, "isoterra ", command->name, command->usage, command->help);
    text_append(&text, ".SH OPTIONS\n");
    Option list[MAX_OPTIONS];
    options_list(list);
    for (const Option *option = list; option->name; option++) {
        if (option->heading)
            text_append(&text, ".SS %s\n", option->heading);
        append_man_entry(&text, "\\-\\-", option->name, option->value, option->help);
    }
    check_page("isoterra.6", ".SH COMMANDS", &text);
}

RUN_TESTS(T(the_controls_page_is_current), T(the_command_line_page_is_current), T(the_man_page_is_current))
