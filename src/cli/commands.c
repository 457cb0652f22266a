/* The table of subcommands, and the output that is common to them: --help and --json. */
#include "cli/commands.h"

#include "document/map_spec.h"

#include <SDL_stdinc.h>
#include <limits.h>
#include <string.h>

enum { MAX_TILES = 4096, LINE_WIDTH = 100 };

const Subcommand subcommands[] = {
    {.name = "",
     .usage = "[MAP|FOLDER ...]",
     .help = "open the window; with no map, the built-in ones",
     .use = FOR_WINDOW,
     .max_operands = INT_MAX,
     .run = run_window},
    {.name = "render",
     .usage = "MAP -o OUT.png",
     .help = "one frame, or a --film, without a window, display or HUD",
     .use = FOR_RENDER,
     .min_operands = 1,
     .max_operands = 1,
     .needs_output = true,
     .run = run_render},
    {.name = "info",
     .usage = "MAP [--json]",
     .help = "what the file holds, and what was assumed to read it",
     .use = FOR_INFO,
     .min_operands = 1,
     .max_operands = 1,
     .run = run_info},
    {.name = "convert",
     .usage = "MAP... -o OUT",
     .help = "write heights, a picture from above or a model, by OUT's extension; several MAPs are joined",
     .use = FOR_CONVERT,
     .min_operands = 1,
     .max_operands = MAX_TILES,
     .needs_output = true,
     .run = run_convert},
    {.name = "effects",
     .usage = "[--json]",
     .help = "list the effects and their inputs",
     .use = FOR_EFFECTS,
     .run = run_effects},
    {.name = "levels",
     .usage = "[--json]",
     .help = "list the Headwaters levels, with their pars and your stars",
     .use = FOR_LEVELS,
     .run = run_levels},
    {.name = "replay",
     .usage = "FILE [-o OUT]",
     .help = "run a recording without a window and print the end state; OUT is its last frame (.png) or a "
             "clip (.gif, .mp4 or .webp)",
     .use = FOR_REPLAY,
     .min_operands = 1,
     .max_operands = 1,
     .run = run_replay},
    {.name = "solve",
     .usage = "MAP [--round N|--river-puzzle N]",
     .help = "print a recording that wins that round or puzzle, or a --level",
     .use = FOR_SOLVE,
     .min_operands = 1,
     .max_operands = 1,
     .run = run_solve},
    {.name = "bench",
     .usage = "MAP [--json]",
     .help = "scroll one cell a frame without a window, and time it",
     .use = FOR_BENCH,
     .min_operands = 1,
     .max_operands = 1,
     .run = run_bench},
    {0},
};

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

static void append_help(Text *text)
{
    char term[128];
    text_append(text, "Play, shape and export any heightmap, as isometric boxes.\n\nUsage:\n");
    for (const Subcommand *command = subcommands; command->name; command++) {
        snprintf(term, sizeof term, "isoterra %s%s%s", command->name, *command->name ? " " : "",
                 command->usage);
        append_entry(text, term, 38, command->help);
    }
    text_append(text, "\nMAP is a path, land:SEED, noise:SEED (which tiles), blank, or a built-in map:\n ");
    for (int i = 0; built_in_map(i); i++)
        text_append(text, " %s%c", built_in_map(i)->name, built_in_map(i + 1) ? ',' : '.');
    text_append(text, "\nOptions may stand before or after it. In the window, F1 lists the keys.\n");

    Option list[MAX_OPTIONS];
    options_list(list);
    for (const Option *option = list; option->name; option++) {
        if (option->heading)
            text_append(text, "\n%s:\n", option->heading);
        snprintf(term, sizeof term, "--%s%s%s", option->name, option->value ? " " : "",
                 option->value ? option->value : "");
        append_entry(text, term, 27, option->help);
    }
}

void print_help(void)
{
    Text help = {0};
    append_help(&help);
    fputs(help.chars, stdout);
    text_free(&help);
}

/* JSON is UTF-8, and the names of files need not be. An invalid byte becomes a question mark. */
static void replace_invalid_utf8(char *text)
{
    SDL_iconv_t checker = SDL_iconv_open("UTF-16LE", "UTF-8");
    if ((intptr_t)checker == -1)
        return;
    const char *next = text;
    for (size_t left = strlen(text); left > 0;) {
        char unused[256], *out = unused;
        size_t room = sizeof unused;
        if (SDL_iconv(checker, &next, &left, &out, &room) != SDL_ICONV_E2BIG && left > 0)
            text[next - text] = '?';
    }
    SDL_iconv_close(checker);
}

bool json_print(FILE *stream, cJSON *json, Error *error)
{
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text)
        return fail(error, "not enough memory");
    replace_invalid_utf8(text);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    return true;
}
