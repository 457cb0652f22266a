/* The rules of docs/architecture.md. */
#include "support/test.h"

#include "base/text.h"

#define PURE_FOLDERS                                                                                         \
    "base terrain hydrology */rules headwaters/prover headwaters/puzzles headwaters/daily/maker"

/* In dependency order. */
static const char *const layers[] = {"base",    "terrain", "hydrology", "platform", "formats",    "gl",
                                     "effects", "ui",      "audio",     "stage",    "land",       "photo",
                                     "export",  "film",    "game",      "document", "headwaters", "sculpt",
                                     "beacons", "studio",  "screens",   "app",      "cli"};

/* The place in `layers` of the folder that `path` starts with, or -1. */
static int folder_of(const char *path)
{
    const size_t length = strcspn(path, "/");
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (strlen(layers[i]) == length && strncmp(layers[i], path, length) == 0)
            return i;
    return -1;
}

/* A feature's services tie it to the running app, and so count as part of that. */
static int layer_of(const char *path)
{
    return folder_of(strstr(path, "service.") ? "app" : path);
}

/* Writes a line of "FILE HEADER" to includes.txt for each of the project's own includes. */
static void list_includes(void)
{
    const Outcome outcome =
        run("(cd \"$SOURCE/src\" && grep -rE --include='*.[ch]' '^ *# *include *\"' *) | "
            "sed -E 's/:[^\"]*\"([^\"]*)\".*/ \\1/' > includes.txt && test -s includes.txt");
    expect(outcome.status == 0, "found no includes: %s", outcome.err);
}

/* Fails with every line that matches the extended regular expression, in the folders that the shell pattern
 * `exempt` does not match. */
static void assert_absent(const char *pattern, const char *exempt)
{
    const Outcome outcome =
        run("cd \"$SOURCE/src\" && for folder in */; do case ${folder%%/} in %s) continue;; esac; "
            "grep -rnE --include='*.[ch]' '%s' \"${folder%%/}\" || test $? = 1 || exit; done",
            exempt, pattern);
    expect(outcome.status == 0 && !*outcome.out, "allowed only in %s:\n%s%s", exempt, outcome.out,
           outcome.err);
}

TEST(every_folder_has_a_place_in_the_order)
{
    Outcome listed = run("cd \"$SOURCE/src\" && ls | grep -vx meson.build");
    assert_int_equal(listed.status, 0);
    char *cursor = listed.out;
    for (const char *name; (name = text_next_line(&cursor));)
        expect(!*name || folder_of(name) >= 0, "src/%s is not one of the layers", name);
}

TEST(a_folder_includes_only_itself_and_those_before_it)
{
    list_includes();
    FILE *includes = fopen("includes.txt", "r");
    expect(includes, "cannot read the includes");
    char file[256], header[256];
    Text wrong = {0};
    while (fscanf(includes, "%255s %255s", file, header) == 2)
        if (layer_of(header) < 0 || layer_of(header) > layer_of(file) || strstr(header, ".."))
            text_append(&wrong, "\n%s includes %s", file, header);
    fclose(includes);
    expect(!wrong.chars, "against the order:%s", wrong.chars);
}

/* x.c and x.h count as one module. tsort lists the members of each circle that it finds. */
TEST(no_modules_include_each_other_in_a_circle)
{
    list_includes();
    const Outcome outcome = run("sed -E 's/\\.[ch]( |$)/\\1/g' includes.txt | tsort >/dev/null");
    expect(outcome.status == 0 && !*outcome.err, "\n%s", outcome.err);
}

TEST(only_the_platform_knows_the_system)
{
    /* Compilers' names for systems begin with an underscore, but for a few old ones. */
    assert_absent("^ *# *(if|elif).*\\b(_[A-Za-z_]|WIN32|WIN64|EMSCRIPTEN|linux|unix)", "platform");
    assert_absent(
        "# *include *<(sys/|linux/|net|arpa/|emscripten|(unistd|fcntl|dirent|strings|libgen|glob|ftw|fnmatch|"
        "dlfcn|poll|pwd|regex|sched|spawn|termios|alloca|endian|windows|io|direct)\\.h)",
        "platform");
    assert_absent("# *include *<getopt\\.h", "platform|cli");
    /* POSIX adds these to standard headers, and Windows lacks them. */
    assert_absent("\\b(realpath|fmemopen|open_memstream|f(un)?lockfile|[a-z]+_unlocked|fseeko|ftello|getline|"
                  "strn?casecmp|(local|gm)time_r|setenv|mk[sd]temp)\\(",
                  "platform");
}

TEST(only_the_platform_starts_threads)
{
    assert_absent("SDL_CreateThread|SDL_AddTimer|<(pthread|threads)\\.h", "platform");
    const Outcome outcome =
        run("cd \"$SOURCE/src\" && grep -rlE 'SDL_CreateThread|(pthread|thrd)_create' platform");
    assert_string_equal(outcome.out, "platform/jobs.c\n");
}

/* Such code gives the same result on every machine, which recordings and scores rest on. */
TEST(rules_know_nothing_of_sdl_opengl_files_or_clocks)
{
    Outcome outcome =
        run("cd \"$SOURCE/src\" && grep -rnE --include='*.[ch]' "
            "'<(SDL|GL/|GLES|time\\.h)|\\bSDL_|\\b(tmpfile|getenv|timespec_get)\\(' " PURE_FOLDERS);
    expect(outcome.status == 1, "%s%s", outcome.out, outcome.err);
    outcome =
        run("cd \"$SOURCE/src\" && grep -rn --include='*.[ch]' '^#include \"' " PURE_FOLDERS " | "
            "grep -vE '\"(base|terrain|hydrology|[a-z]+/rules|headwaters/(prover|puzzles|daily/maker))/'");
    expect(!*outcome.out && !*outcome.err, "%s%s", outcome.out, outcome.err);
}

TEST(the_land_and_the_engine_name_no_mode)
{
    assert_absent("\\b([Hh]eadwaters|[Bb]eacons?|Board|BoardView|[Ss]culptor)\\b",
                  "base|terrain|hydrology|platform|formats|export|audio|game|document|headwaters|sculpt|"
                  "beacons|screens|app|cli");
}

TEST(only_the_program_and_the_platform_print)
{
    assert_absent("\\b(v?printf|puts|putchar|perror|SDL_Log[A-Za-z]*)\\(|\\bstd(err|out)\\b",
                  "platform|app|cli");
}

TEST(there_are_no_mutable_globals)
{
    assert_int_equal(run("objdump -t \"$(dirname \"$(command -v isoterra)\")/src/libcore.a\" > symbols && "
                         "grep -q heightmap_init symbols")
                         .status,
                     0);
    /* What is left out is the sanitizers' own, and stb_perlin's tables. */
    const Outcome outcome = run("grep -E ' O \\.(data|bss|data\\.rel|data\\.rel\\.local)\\s' symbols | "
                                "grep -vE ' (_|stb_|basis\\.)[^ ]*$'");
    assert_string_equal(outcome.out, "");
    assert_string_equal(outcome.err, "");
}

/* file_open lists what it opens, which keeps a command from writing over it. */
TEST(only_the_platform_opens_a_file_by_its_name)
{
    assert_absent(
        "\\b(f(re)?open|SDL_RWFromFile|SDL_LoadFile|IMG_Load|TTF_OpenFont|TIFFOpen|gzopen|unzOpen(64)?)\\(",
        "platform");
}

RUN_TESTS(T(every_folder_has_a_place_in_the_order), T(a_folder_includes_only_itself_and_those_before_it),
          T(no_modules_include_each_other_in_a_circle), T(only_the_platform_knows_the_system),
          T(only_the_platform_starts_threads), T(rules_know_nothing_of_sdl_opengl_files_or_clocks),
          T(the_land_and_the_engine_name_no_mode), T(only_the_program_and_the_platform_print),
          T(there_are_no_mutable_globals), T(only_the_platform_opens_a_file_by_its_name))
