/* Seeded random recordings end where the release of their version ended them.
 *
 * Each line of a file in endings/ is one seed's: the hash of its map, and what that release's `replay`
 * printed. RELEASE_1=PATH or RELEASE_2=PATH makes the file again with that binary, for OLD_RECORDINGS seeds.
 */
#include "base/random.h"
#include "base/text.h"
#include "headwaters/campaign/campaign.h"
#include "support/lands.h"
#include "support/pairs.h"

#include <stdlib.h>

enum { USUAL_COUNT = 90, WORD_SIZE = 40 };

/* The endings rest on these lists, so they never change. A word that is there twice is twice as likely. */
#define CAMERA                                                                                               \
    "scroll-left scroll-right scroll-up scroll-down hurry pan zoom zoom-in zoom-out turn-left turn-right "   \
    "fit home go-to point point-away look "
#define SCENERY "next-palette previous-palette raise-sea lower-sea more-relief less-relief home "
#define BRUSHES                                                                                              \
    "point point paint paint paint next-brush previous-brush smaller-brush larger-brush weaker-brush "       \
    "stronger-brush undo redo "
#define ROUND "play hop-left hop-right hop-up hop-down walk hint retry fade turn-left "
#define OTHERS                                                                                               \
    "contours later earlier next-map previous-map new-map grayscale effect no-effects panel panel-up "       \
    "panel-down panel-toggle panel-less panel-more panel-reset panel-earlier panel-later save-effects "      \
    "panel-pick panel-slide sculpt save discard ask-to-save help hud mute fullscreen screenshot copy-view "  \
    "back back back "
#define TOOLS                                                                                                \
    "sculpting-tool sculpting-tool next-sculpting-tool brush-size brush-strength erosion reshape reshape "
#define BOARD                                                                                                \
    "point use-tool use-other-tool tool next-tool cursor-left cursor-right cursor-up cursor-down dig-here "  \
    "build-here dig build undo-move redo-move restart fast-forward show-move next-board spring-here rain "   \
    "smaller-spade larger-spade "
#define OTHERS_OF_2                                                                                          \
    "rivers still set-palette set-hour set-sea set-relief open save-as save-first volume focus quit "        \
    "play-menu gallery scenery-panel export-panel settings walk-safely leave-round round headwaters "        \
    "puzzle-here level-map open-level make-puzzle flatten-to start-reshaping restore-edits delete-edits "    \
    "export-as export-in-view export effect-look next-look type-height erase-height accept-height abandon "  \
    "open-listed open-blank gallery-next gallery-previous help-page "

typedef struct {
    const char *opening, *actions;
} Bout;

/* Version 1 has the first few. */
enum { BOUTS_OF_1 = 7 };
static const Bout BOUTS[] = {
    {"", CAMERA},
    {"", "pan zoom go-to "},
    {"", "fit pan "},
    {"", SCENERY},
    {"sculpt point ", BRUSHES "more-relief zoom "},
    {"play ", ROUND},
    {"", CAMERA SCENERY BRUSHES ROUND OTHERS},
    {"sculpt point ", BRUSHES TOOLS},
    {"sculpt point erode-tool ", "point paint paint reshape "},
    {"set-sea free-play ", BOARD},
    {"free-play ", BOARD},
    {"", CAMERA BOARD TOOLS OTHERS OTHERS_OF_2},
};

#define MAPS "slope.png degrees.tif below-zero.tif degrees.asc coast.asc rim.asc feet.tif noise:3 "
static const char *const MAPS_OF[] = {MAPS "islands ", MAPS "ten-bits.pgm land:6 land:8 haven "};

#define VIEWS "--look=classic --grid=20 --zoom=0.5 --turn=1 --palette=gray --sea=60 --relief=2 --round=7 "
static const char *const PREPARING_OF[] = {
    "--invert ", "--invert --erode=0.5 --erode=0.1 --resize=90x70 --resize=48x48 --fill-voids --despike "
                 "--crop=2,3,40x40 "};

/* Cuts the first word off the list. */
static bool next_word(char word[WORD_SIZE], const char **list)
{
    const int length = (int)strcspn(*list, " ");
    snprintf(word, WORD_SIZE, "%.*s", length, *list);
    *list += length + (length > 0);
    return length > 0;
}

static void choose_word(char word[WORD_SIZE], const char *list, Random *random)
{
    int count = 0;
    for (const char *rest = list; next_word(word, &rest);)
        count++;
    expect(count > 0, "no word to choose");
    for (int left = random_below(random, count); left >= 0; left--)
        next_word(word, &list);
}

typedef struct {
    Random random;
    Text map; /* with its options, as words for a command line */
    Text lines;
    int tick;
} Script;

static void add_command(Script *script, const char *name)
{
    Random *random = &script->random;
    const int x = random_below(random, 80), y = random_below(random, 80), pause = random_below(random, 12);
    text_append(&script->lines, "%d ", script->tick += pause);
    if (strcmp(name, "erode-tool") == 0)
        text_append(&script->lines, "sculpting-tool 4 0\n");
    else if (action_named(name)->trigger == WHILE_HELD)
        text_append(&script->lines, "%s\n%d %s release\n", name, script->tick += x % 14, name);
    else if (strcmp(name, "pan") == 0)
        text_append(&script->lines, "pan %d %d\n", (x - 40) * 333, (y - 40) * 333);
    else if (strcmp(name, "zoom") == 0)
        text_append(&script->lines, "zoom 0 0 %d\n", x % 9 - 4);
    else if (strstr("point go-to walk-safely", name))
        text_append(&script->lines, "%s %d %d\n", name, x - 8, y - 8);
    else
        text_append(&script->lines, "%s %d %d %g\n", name, x % 9, y % 9, x % 5 / 4.0);
}

static void add_options(Script *script, bool shape_map, const char *list, int count)
{
    for (char option[WORD_SIZE]; count > 0; count--) {
        choose_word(option, list, &script->random);
        if (shape_map)
            text_append(&script->map, " %s", option);
        text_append(&script->lines, "option \"%s\"\n", option);
    }
}

static Script script_for(int version, int seed)
{
    Script script = {.random = {hash_cell(version, seed)}};
    Random *random = &script.random;
    char word[WORD_SIZE];
    choose_word(word, MAPS_OF[version - 1], random);
    text_append(&script.map, "%s", word);
    text_append(&script.lines, "map \"%s\"\n", word);
    add_options(&script, true, "--map-size=96x80 ", strchr(word, ':') != NULL);
    add_options(&script, true, PREPARING_OF[version - 1], random_below(random, version + 1));
    add_options(&script, false, VIEWS, random_below(random, 3) == 0);
    add_options(&script, false, "--origin=3,5 --origin=40,9 --fit ", random_below(random, 4) > 0);

    for (int bouts = 1 + random_below(random, 2); bouts > 0; bouts--) {
        const Bout *bout = &BOUTS[random_below(random, version == 1 ? BOUTS_OF_1 : COUNT_OF(BOUTS))];
        for (const char *opening = bout->opening; next_word(word, &opening);)
            add_command(&script, word);
        for (int count = 2 + random_below(random, strlen(bout->actions) > 500 ? 80 : 16); count > 0;
             count--) {
            choose_word(word, bout->actions, random);
            add_command(&script, word);
        }
        /* A round's par shows what became of the heights. */
        if (strstr(bout->opening, "sculpt"))
            add_command(&script, "play");
    }
    text_append(&script.lines, "%d end\n", script.tick + 20);
    return script;
}

static void click_cell(Script *script, Cell cell)
{
    const int tick = script->tick += 5;
    text_append(&script->lines, "%d point %d %d\n%d use-tool\n%d use-tool release\n", tick, cell.x, cell.y,
                tick, tick);
}

/* Each of 2.0's levels is played twice. First it is opened by name and won by clicks, with the tools that its
 * hints choose. Then it is opened by number and won, and play goes on at random in whatever comes next. */
static Script level_script_for(int version, int seed)
{
    Script script = {.random = {hash_cell(version, seed)}};
    const int index = seed % CLASSIC_COUNT;
    const bool by_hints = seed < CLASSIC_COUNT;
    const BuiltInLevel old = pair_read(index);
    text_append(&script.map, "noise:3");
    text_append(&script.lines, "map \"noise:3\"\n");
    add_options(&script, true, "--map-size=96x80 ", 1);
    if (by_hints)
        text_append(&script.lines, "option \"--level=%s\"\n", old.name);
    else /* a number past the last opened the last */
        text_append(&script.lines, "0 open-level %d 0\n", index + 1 + (index == CLASSIC_COUNT - 1));
    add_command(&script, "fast-forward");
    for (const Move *move = old.level.solution; move < old.level.solution + old.level.par; move++) {
        if (by_hints)
            add_command(&script, "show-move");
        else
            text_append(&script.lines, "%d tool %d 0\n", script.tick, move->change > 0);
        click_cell(&script, move->cell);
    }
    script.tick += (strcmp(old.name, "starfish") == 0 ? 30 : 8) * TICKS_PER_SECOND; /* its inks mix slowly */
    if (!by_hints) {
        add_command(&script, "next-board");
        click_cell(&script, index + 1 < CLASSIC_COUNT ? pair_read(index + 1).level.solution[0].cell
                                                      : old.level.solution[0].cell);
        char word[WORD_SIZE];
        for (int count = 0; count < 12; count++) {
            choose_word(word, BOARD "level-map back ", &script.random);
            add_command(&script, word);
        }
    }
    text_append(&script.lines, "%d end\n", script.tick + 20);
    return script;
}

static void script_free(Script *script)
{
    text_free(&script->map);
    text_free(&script->lines);
}

static void write_recording(const Script *script, int version, const char *hash)
{
    Text text = {0};
    text_append(&text, "isoterra-recording %d\nhash %.16s\n%s", version, hash, script->lines.chars);
    write_text("play.txt", text.chars);
    text_free(&text);
}

/* In whole numbers, so that it is the same everywhere. It is above 0 in the middle. */
static int island(int x, int y)
{
    const int ridges = abs((x * 3 + y) % 34 - 17) * abs((y * 2 + x) % 26 - 13) / 2;
    return 300 - ((x - 40) * (x - 40) + (y - 36) * (y - 36)) / 3 + ridges + (int)(hash_cell(x, y) % 9);
}

/* With a `lift`, the land is raised by it and the sea is missing. */
static void write_island(const char *path, const char *header, int lift)
{
    Text text = {0};
    text_append(&text, "%s", header);
    for (int y = 0; y < 72; y++)
        for (int x = 0; x < 80; x++)
            text_append(&text, "%d%c", lift && island(x, y) <= 0 ? -9999 : island(x, y) + lift,
                        x < 79 ? ' ' : '\n');
    write_text(path, text.chars);
    text_free(&text);
}

static void make_maps(void)
{
#define GRID "ncols 80\nnrows 72\nNODATA_value -9999\n"
    write_island("degrees.asc", GRID "xllcorner 10\nyllcorner 62\ncellsize 0.001\n", 0);
    write_island("coast.asc", GRID "xllcorner 500000\nyllcorner 5000000\ncellsize 30\n", 1);
    write_island("rim.asc", GRID "xllcorner 500000\nyllcorner 5000000\ncellsize 30\n", 1500);
    FILE *picture = fopen("ten-bits.pgm", "wb");
    assert_non_null(picture);
    fputs("P5\n80 72\n1023\n", picture);
    for (int i = 0; i < 80 * 72; i++) {
        const int level = (island(i % 80, i / 80) + 700) / 2;
        fputc(level >> 8, picture);
        fputc(level & 255, picture);
    }
    fclose(picture);
    assert_int_equal(run("cp \"$SOURCE\"/tests/game/version-1/* . && "
                         "gdal_translate -q -a_srs EPSG:2263+6360 degrees.asc feet.tif")
                         .status,
                     0);
}

typedef struct {
    const char *file; /* in endings/ */
    Script (*script_for)(int version, int seed);
    int version, least_count;
} Series;

static void note_endings(const char *path, Series series, const char *release)
{
    Text endings = {0};
    for (int seed = 0; seed < test_setting("OLD_RECORDINGS", series.least_count); seed++) {
        Script script = series.script_for(series.version, seed);
        const Outcome hash = run("'%s' solve %s | sed -n 's/^hash //p'", release, script.map.chars);
        write_recording(&script, series.version, hash.out);
        const Outcome ending = run("'%s' replay play.txt", release);
        expect(ending.status == 0, "seed %d: %s%s", seed, hash.err, ending.err);
        text_append(&endings, "%.16s %s", hash.out, ending.out);
        script_free(&script);
    }
    write_text(path, endings.chars);
    text_free(&endings);
}

static void expect_endings(Series series, const char *release)
{
    make_maps();
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/game/endings/%s", getenv("SOURCE"), series.file);
    if (release)
        note_endings(path, series, release);

    Error error;
    char *endings = file_read_text(path, NOT_AN_INPUT, 1 << 24, &error), *rest = endings;
    assert_ok(endings);
    int seed = 0;
    for (const char *line; (line = text_next_line(&rest)) && *line; seed++) {
        Script script = series.script_for(series.version, seed);
        write_recording(&script, series.version, line);
        const Outcome outcome = run("isoterra replay play.txt");
        const char *wanted = strchr(line, '{');
        expect(wanted && strncmp(outcome.out, wanted, strlen(wanted)) == 0,
               "seed %d ended with\n%s%sand not\n%s\n%s", seed, outcome.out, outcome.err, line,
               script.lines.chars);
        script_free(&script);
    }
    assert_true(seed >= series.least_count);
    free(endings);
}

TEST(recordings_of_version_1_end_as_in_1_0_0)
{
    expect_endings((Series){"version-1.txt", script_for, 1, USUAL_COUNT}, getenv("RELEASE_1"));
}

TEST(recordings_of_version_2_end_as_in_2_0_0)
{
    expect_endings((Series){"version-2.txt", script_for, 2, USUAL_COUNT}, getenv("RELEASE_2"));
}

TEST(recordings_of_levels_end_as_in_2_0_0_with_its_pars)
{
    expect_endings((Series){"levels.txt", level_script_for, 2, 2 * CLASSIC_COUNT}, getenv("RELEASE_2"));
}

/* Each release took these files of three channels for another shape. The hashes and endings are theirs. */
TEST(a_raw_file_is_read_as_the_recording_s_release_guessed_it)
{
    static uint8_t pixels[513 * 513 * 3];
    static const struct {
        int version, side;
        const char *hash, *ending;
    } cases[] = {{1, 128, "88a498dd32852946", "\"origin\":[99,56],\"won\":false,\"spent\":0,\"par\":154"},
                 {2, 513, "47a4a4e4fda20eb5", "\"origin\":[207,692],\"won\":false,\"spent\":0,\"par\":121"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int side = cases[i].side;
        /* The first is interleaved gray, and the second three planes that differ a little. */
        for (int byte = 0; byte < 3 * side * side; byte++) {
            const int cell = i == 0 ? byte / 3 : byte % (side * side),
                      plane = i == 0 ? 0 : byte / (side * side);
            pixels[byte] =
                (uint8_t)(100 + island(cell % side * 80 / side, cell / side * 72 / side) / 8 + plane);
        }
        write_bytes("gray.raw", pixels, (size_t)side * (size_t)side * 3);
        const Script script = {.lines.chars = "map \"gray.raw\"\n1 play\n2 end\n"};
        write_recording(&script, cases[i].version, cases[i].hash);
        assert_contains(run("isoterra replay play.txt").out, cases[i].ending);
    }
}

/* 2.0.0 did not know that its axes are degrees. The hash and the state are what it gave. */
TEST(free_play_on_netcdf_with_no_system_takes_its_cells_as_square)
{
    make_maps();
    const Script script = {.lines.chars = "map \"bare.nc\"\noption \"--origin=9,9\"\n1 free-play\n30 end\n"};
    write_recording(&script, 2, "7c49710c285c3e15");
    assert_contains(run("gdal_translate -q degrees.asc bare.nc && isoterra replay play.txt").out,
                    "c7467c9724a26eb9");
}

RUN_TESTS(T(recordings_of_levels_end_as_in_2_0_0_with_its_pars),
          T(free_play_on_netcdf_with_no_system_takes_its_cells_as_square),
          T(a_raw_file_is_read_as_the_recording_s_release_guessed_it),
          T(recordings_of_version_1_end_as_in_1_0_0), T(recordings_of_version_2_end_as_in_2_0_0))
