#include "base/memory.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "headwaters/draw/painter.h"
#include "headwaters/level_file.h"

#include <cJSON.h>
#include <stdio.h>

static cJSON *describe(const BuiltInLevel *levels, const int *stars)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < LEVEL_COUNT; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "name", levels[i].name);
        cJSON_AddStringToObject(item, "title", levels[i].level.title);
        cJSON_AddNumberToObject(item, "par", levels[i].level.par);
        cJSON_AddNumberToObject(item, "stars", stars[i]);
        cJSON_AddItemToArray(list, item);
    }
    return list;
}

static void print_as_text(const BuiltInLevel *levels, const int *stars)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (i % LEVELS_A_CHAPTER == 0)
            printf("%s\n", board_palette(levels[i].level.board.biome)->name);
        printf("  %2d  %-14s par %2d  %.*s%.*s\n", i + 1, levels[i].name, levels[i].level.par, stars[i],
               "***", 3 - stars[i], "...");
    }
}

static bool run(const Options *options, Error *error)
{
    BuiltInLevel *levels = allocate(LEVEL_COUNT, sizeof *levels);
    bool ok = levels_read_built_in(levels, error);
    if (ok) {
        int stars[LEVEL_COUNT];
        level_progress_read(stars, levels);
        if (options->json)
            ok = json_print(stdout, describe(levels, stars), error);
        else
            print_as_text(levels, stars);
    }
    free(levels);
    return ok;
}

const Subcommand levels_command = {
    .name = "levels",
    .usage = "[--json]",
    .help = "list the Headwaters levels, with their pars and your stars",
    .use = FOR_LEVELS,
    .run = run,
};
