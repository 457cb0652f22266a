/* Parses the command line, checks it against its subcommand, and runs that. */
#include "app/report.h"
#include "cli/commands.h"
#include "platform/host.h"
#include "platform/process.h"

#include <errno.h>
#include <string.h>

enum { EXIT_BAD_USAGE = 2 };

/* A first operand that names a subcommand is taken off the list. */
static const Subcommand *take_subcommand(Options *options)
{
    for (int i = 1; subcommands[i].name && options->operand_count > 0; i++) {
        if (strcmp(options->operands[0], subcommands[i].name) == 0) {
            options_drop_first_operand(options);
            return &subcommands[i];
        }
    }
    return &subcommands[0];
}

static bool check_usage(const Subcommand *command, const Options *options, Error *error)
{
    for (int i = 0; i < options->given_count; i++)
        if (!(options->given[i].uses & command->use))
            return fail_usage(error, "--%s is not an option of %s; --help lists the commands",
                              options->given[i].name, *command->name ? command->name : "the window");
    const int min_operands = options->settings.level || options->settings.daily ? 0 : command->min_operands;
    if (options->operand_count < min_operands || options->operand_count > command->max_operands ||
        (command->needs_output && !options->output))
        return fail_usage(error, "usage: isoterra %s %s", command->name, command->usage);
    return !(command->use & FOR_MAPS) || options_check_subject(options, command->use, error);
}

/* Fails before any long work. Each command checks again once it has read all its files. */
static bool check_output(const Inputs *inputs, const char *path, Error *error)
{
    return inputs_check_output(inputs, path, error) &&
           (file_check_writable(path, error) || fail_within(error, path));
}

static bool run(Options *options, Error *error)
{
    if (options->help) {
        print_help();
        return true;
    }
    if (options->version)
        return puts("isoterra " ISOTERRA_VERSION) != EOF;
    const Subcommand *command = take_subcommand(options);
    if (!check_usage(command, options, error))
        return false;
    /* Operands are listed before they are read, since the window opens its later maps only on demand. */
    Inputs inputs = {NULL};
    options->settings.map.inputs = &inputs;
    for (int i = 0; i < options->operand_count; i++)
        inputs_add(&inputs, options->operands[i]);
    const bool ok =
        (!options->output || check_output(&inputs, options->output, error)) && command->run(options, error);
    inputs_free(&inputs);
    options->settings.map.inputs = NULL;
    return ok;
}

static bool finish_output(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail(error, "cannot write the result: %s", strerror(errno));
}

/* A page's one argument is the query of its address, with the "?". `link` then holds the strings of the
 * options. */
static bool parse_arguments(Options *options, Text *link, int count, char **arguments, Error *error)
{
    if (count != 2 || arguments[1][0] != '?' || !host_page_visit().address)
        return options_parse(options, count, arguments, error);
    return link_append_arguments(link, arguments[1], error) &&
           options_parse_lines(options, link->chars, error);
}

int main(int count, char **arguments)
{
    host_start(&count, &arguments);
    signals_survive_file_limits();
    Options options = {0};
    Text link = {0};
    Error error = {0};
    const bool ok = parse_arguments(&options, &link, count, arguments, &error) && run(&options, &error) &&
                    finish_output(&error);
    options_free(&options);
    text_free(&link);
    if (ok)
        return 0;
    report(error.message);
    host_show_failure(&error);
    return error.is_usage ? EXIT_BAD_USAGE : 1;
}
