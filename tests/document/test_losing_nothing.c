/* Game after game sculpts, saves, reloads and swaps at random, until it is really killed, often in the middle
 * of a write. Each stroke raises a spot of its own, so any file shows which strokes it holds.
 * LIVES=500 SEED=7 makes a longer run. */
#include "base/random.h"
#include "document/service.h"
#include "game/actions.h"
#include "support/edits.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

enum {
    SPOT_PITCH = 16,
    SPOTS_ACROSS = 16,
    SPOTS = SPOTS_ACROSS * SPOTS_ACROSS,
    SIDE = SPOT_PITCH * SPOTS_ACROSS
};
enum { LIVES_A_ROUND = 16, MOST_STEPS = 30, MOST_NANOSECONDS_TO_DIE = 4000000, RELOAD_TICKS = 20 };

/* Outlives the games, in shared memory. */
typedef struct {
    int strokes;
    bool saved[SPOTS];
    bool aged[SPOTS]; /* older than the recovery interval, and not discarded since */
} Promises;

static Cell spot_cell(int spot)
{
    return (Cell){spot % SPOTS_ACROSS * SPOT_PITCH + SPOT_PITCH / 2,
                  spot / SPOTS_ACROSS * SPOT_PITCH + SPOT_PITCH / 2};
}

/* Sets the flag of each spot that is raised in this map. */
static void flag_spots(const Heightmap *map, bool flags[SPOTS], bool value)
{
    for (int spot = 0; spot < SPOTS; spot++) {
        const Cell cell = spot_cell(spot);
        const float level = heightmap_at(map, cell.x - SPOT_PITCH / 2, cell.y - SPOT_PITCH / 2);
        if (heightmap_at(map, cell.x, cell.y) > level)
            flags[spot] = value;
    }
}

static void write_source(const char *path, SampleType type)
{
    Heightmap map = land_of(SIDE, SIDE, shape_flat);
    map.type = type;
    land_save(path, map);
}

/* With no wait for what it starts. */
static void request(Harness *harness, const Action *action)
{
    app_send(harness->app, (Command){.action = action});
    app_update(harness->app, 1);
}

static void save_and_wait(Harness *harness, Promises *promises)
{
    bool present[SPOTS] = {0};
    flag_spots(&harness->game->terrain->map, present, true);
    harness_press(harness, 's', KMOD_LCTRL);
    for (int spot = 0; spot < SPOTS; spot++)
        promises->saved[spot] |= present[spot];
}

/* Lets a reload or a swap arrive, and answers if it asks. */
static void see_it_through(Harness *harness, Promises *promises, Random *random)
{
    harness_wait(harness, RELOAD_TICKS);
    if (!game_shows_screen(harness->game, SCREEN_SAVE_DIALOG))
        return;
    const int answer = random_below(random, 4);
    if (answer == 0) {
        flag_spots(&harness->game->terrain->map, promises->aged, false);
        harness_press(harness, 'd', 0);
    } else if (answer == 1) {
        harness_press(harness, SDLK_ESCAPE, 0);
    } else {
        save_and_wait(harness, promises);
    }
}

static void take_step(Harness *harness, Promises *promises, Random *random)
{
    App *app = harness->app;
    char name[32];
    switch (random_below(random, 12)) {
    case 0:
        request(harness, &saving_actions[SAVING_SAVE]);
        break;
    case 1:
        save_and_wait(harness, promises);
        break;
    case 2:
        snprintf(name, sizeof name, "maps/named-%d.tif", random_below(random, 1 << 30));
        saving_save_as(app, name);
        break;
    case 3:
        utime(document_path(app->session->document), NULL);
        see_it_through(harness, promises, random);
        break;
    case 4:
        write_source("maps/a.png", SAMPLES_U8);
        see_it_through(harness, promises, random);
        break;
    case 5:
        request(harness, &map_actions[random_below(random, 2) ? MAP_NEXT : MAP_PREVIOUS]);
        see_it_through(harness, promises, random);
        break;
    case 6:
    case 7:
        harness_wait(harness, RECOVERY_INTERVAL_TICKS);
        flag_spots(&harness->game->terrain->map, promises->aged, true);
        break;
    default:
        if (promises->strokes < SPOTS)
            edits_raise(harness, spot_cell(promises->strokes++));
    }
}

static _Noreturn void live_and_die(Promises *promises, Random random)
{
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    Harness *harness = harness_open(random_below(&random, 2) ? "maps/a.png" : "maps/b.tif");
    if (game_shows_screen(harness->game, SCREEN_RECOVERY_DIALOG))
        harness_press(harness, random_below(&random, 3) ? SDLK_RETURN : SDLK_ESCAPE, 0);
    for (int steps = 1 + random_below(&random, MOST_STEPS); steps > 0; steps--)
        take_step(harness, promises, &random);

    const int ending = random_below(&random, 4);
    if (ending == 0) {
        app_handle_input(harness->app, &(SDL_Event){.type = SDL_QUIT});
        flag_spots(&harness->game->terrain->map, promises->saved, true);
    } else if (ending == 1) {
        request(harness, &saving_actions[SAVING_SAVE]);
    }
    nanosleep(&(struct timespec){.tv_nsec = random_below(&random, MOST_NANOSECONDS_TO_DIE)}, NULL);
    raise(SIGKILL);
    abort();
}

static void look_in(void *found, const char *path)
{
    const bool is_copy = path_has_extension(path, JOURNAL_EXTENSION);
    if (!is_copy && !path_has_extension(path, ".png") && !path_has_extension(path, ".tif"))
        return;
    Heightmap map = edits_read(path, "");
    flag_spots(&map, found, true);
    heightmap_free(&map);
}

/* Returns how many promises there were. Reading every file also shows that none is half written. */
static int check_promises(const Promises *promises, int life)
{
    bool found[SPOTS] = {0};
    Error error;
    assert_ok(path_visit_siblings("maps/", look_in, found, &error));
    for (int spot = 0; spot < SPOTS; spot++)
        expect(found[spot] || !promises->saved[spot], "life %d: saved stroke %d is in no map", life, spot);
    assert_ok(path_visit_siblings("isoterra/", look_in, found, &error));
    int count = 0;
    for (int spot = 0; spot < SPOTS; spot++) {
        expect(found[spot] || !promises->aged[spot], "life %d: stroke %d is in no file", life, spot);
        count += promises->aged[spot] || promises->saved[spot];
    }
    return count;
}

static void start_afresh(Promises *promises)
{
    *promises = (Promises){0};
    assert_int_equal(run("rm -rf maps isoterra && mkdir maps isoterra").status, 0);
    write_source("maps/a.png", SAMPLES_U8);
    write_source("maps/b.tif", SAMPLES_FLOAT);
}

TEST(every_saved_edit_and_every_old_one_is_in_some_file)
{
    FILE *backing = tmpfile();
    expect(backing && ftruncate(fileno(backing), sizeof(Promises)) == 0, "cannot make a file to share");
    Promises *promises = mmap(NULL, sizeof *promises, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(backing), 0);
    fclose(backing);
    int checked = 0;
    for (int life = 0; life < test_setting("LIVES", LIVES_A_ROUND); life++) {
        if (life % LIVES_A_ROUND == 0)
            start_afresh(promises);
        const pid_t game = fork();
        if (game == 0)
            live_and_die(promises, (Random){hash_cell(life, (int)test_setting("SEED", 1))});
        int status;
        assert_int_equal(waitpid(game, &status, 0), game);
        expect(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "life %d ended by itself", life);
        checked += check_promises(promises, life);
    }
    assert_true(checked > 0);
    munmap(promises, sizeof *promises);
}

RUN_TESTS(T(every_saved_edit_and_every_old_one_is_in_some_file))
