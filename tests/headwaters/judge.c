/* judge [--puzzles N MAP | LEVEL.txt]...: how the bots fare on level files or on a map's first N puzzles, how
 * hard each is, and any win that is cheaper than par. */
#include "base/memory.h"
#include "document/document.h"
#include "headwaters/bots.h"
#include "headwaters/level_file.h"
#include "headwaters/puzzles/puzzle.h"
#include "headwaters/tinkerer.h"
#include "platform/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMBLES = 200, SEARCH_IDEAS = 40000 };

static void print_bots(const Level *level)
{
    printf("%-14s par %2d  ditches %4d  flooding %4d  random %5.1f%%", level->title, level->par,
           naive_ditch_cost(level), naive_dam_cost(level),
           100.0 * gambler_play(level, GAMBLES, &(Random){1}) / GAMBLES);
}

static bool judge_level(const char *path, Error *error)
{
    Level level;
    char map_path[PATH_SIZE];
    if (!level_read(&level, map_path, path, NOT_AN_INPUT, error))
        return false;
    print_bots(&level);
    printf("  difficulty %.2f\n", level_difficulty(&level));
    const Tinkering best = tinkerer_play(&level, 0, SEARCH_IDEAS, 1);
    if (best.spent == NO_WIN || (level.par > 0 && best.spent >= level.par))
        return true;
    level_set_solution(&level, &best.blocks);
    for (const Move *move = level.solution; move < level.solution + level.par; move++)
        printf("%s %d %d\n", move->change < 0 ? "dig" : "build", move->cell.x, move->cell.y);
    return true;
}

static bool judge_puzzles(const char *spec, int count, Error *error)
{
    Document *document = document_open(spec, &MAP_SETTINGS_DEFAULT, NULL, error);
    if (!document)
        return false;
    PuzzleMaker *maker = allocate(1, sizeof *maker);
    for (int number = 1; number <= count; number++) {
        const double start = clock_seconds();
        puzzle_maker_init(maker, &document->terrain, number);
        while (!puzzle_maker_try(maker))
            continue;
        const double seconds = clock_seconds() - start;
        print_bots(&maker->level);
        printf("  made in %.2f s\n", seconds);
    }
    free(maker);
    document_free(document);
    return true;
}

int main(int count, char **arguments)
{
    Error error;
    for (int i = 1; i < count; i++) {
        const bool puzzles = strcmp(arguments[i], "--puzzles") == 0 && i + 2 < count;
        i += puzzles ? 2 : 0;
        if (puzzles ? !judge_puzzles(arguments[i], (int)strtol(arguments[i - 1], NULL, 10), &error)
                    : !judge_level(arguments[i], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
