/* Round after round, a game sculpts and dies, its journal is damaged, and its map is changed or taken away.
 * Every patch that the damage missed must come back, the game must own up to whatever did not, and the
 * journal must outlive whatever the player does next. ROUNDS=2000 SEED=7 makes a longer run. */
#include "base/random.h"
#include "document/service.h"
#include "support/edits.h"

enum { TILES_ACROSS = HILLS_SIDE / EDIT_TILE_SIDE, TILES = TILES_ACROSS * TILES_ACROSS };
enum { PATCH_BYTES = sizeof(JournalPatch) + 8, MOST_BYTES = 1 << 19, MOST_HARM = 6000 };

typedef enum {
    MAP_KEPT,
    MAP_TOUCHED,
    MAP_REPAINTED,
    MAP_SHALLOWER,
    MAP_RESIZED,
    MAP_GARBLED,
    MAP_GONE,
    FATES
} MapFate;

typedef struct {
    uint8_t bytes[MOST_BYTES];
    size_t size;
} Bytes;

typedef struct {
    int number;
    Random random;
    Heightmap edited; /* as the game left it */
    char path[PATH_SIZE];
    Bytes written, damaged;
    bool is_edited[TILES], survives[TILES]; /* its last patch is still in the journal, byte for byte */
    int survivors;
    bool has_header;
    MapFate fate;
} Trial;

#define check(condition, what) expect(condition, "round %d, fate %d: %s", trial->number, trial->fate, what)

static float shape_deep_hills(int x, int y)
{
    return 257 * shape_hills(x, y);
}

static void write_own_map(void)
{
    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_deep_hills));
}

static void sculpt_and_crash(Trial *trial)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    write_own_map();
    Harness *harness = harness_open("hills.png --size 160x160");
    for (int strokes = 2 + random_below(&trial->random, 6); strokes > 0; strokes--) {
        edits_raise(harness, (Cell){random_below(&trial->random, HILLS_SIDE),
                                    random_below(&trial->random, HILLS_SIDE)});
        recovery_flush(harness->app);
    }
    trial->edited = land_copy(&harness->game->terrain->map);
    edits_crash(harness);

    const Outcome path = run("printf %%s isoterra/*" JOURNAL_EXTENSION);
    snprintf(trial->path, PATH_SIZE, "%s", path.out);
    FILE *stream = fopen(trial->path, "rb");
    expect(stream, "there is no journal");
    trial->written.size = fread(trial->written.bytes, 1, MOST_BYTES, stream);
    fclose(stream);
}

static void harm(Bytes *file, Random *random)
{
    const size_t at = random_below(random, 4) ? (size_t)random_below(random, (int)file->size) : 0;
    const size_t length = 1 + (size_t)random_below(random, (int)SDL_min(MOST_HARM, file->size - at));
    uint8_t *place = file->bytes + at;
    switch (random_below(random, 6)) {
    case 0:
        memset(place, 0, length);
        break;
    case 1:
        file->size = SDL_max(at + length - 1, 1);
        break;
    case 2:
        memmove(place, place + length - 1, file->size - at - length + 1);
        file->size -= length - 1;
        break;
    case 3:
        for (size_t i = 0; i < length; i++)
            place[i] = (uint8_t)random_below(random, 256);
        break;
    default:
        place[length - 1] ^= (uint8_t)(1 << random_below(random, 8));
    }
}

static bool contains(const Bytes *file, const uint8_t *part, size_t size)
{
    for (size_t at = 0; at + size <= file->size; at++)
        if (file->bytes[at] == *part && memcmp(file->bytes + at, part, size) == 0)
            return true;
    return false;
}

/* Goes by the manual's account of the format, and not by the game's reader. */
static void find_survivors(Trial *trial)
{
    const uint8_t *bytes = trial->written.bytes;
    const size_t line = (size_t)((const uint8_t *)memchr(bytes, '\n', MOST_BYTES) - bytes) + 1;
    trial->has_header = contains(&trial->damaged, bytes, line);
    for (size_t at = 0; at < trial->written.size; at += bytes[at] == '{' ? line : PATCH_BYTES) {
        if (bytes[at] == '{')
            continue;
        const int tile = bytes[at + 4] / EDIT_TILE_SIDE * TILES_ACROSS + bytes[at] / EDIT_TILE_SIDE;
        trial->is_edited[tile] = true;
        trial->survives[tile] = contains(&trial->damaged, bytes + at, PATCH_BYTES);
    }
    for (int tile = 0; tile < TILES; tile++)
        trial->survivors += trial->survives[tile];
}

static void damage_journal(Trial *trial)
{
    trial->damaged = trial->written;
    for (int harms = random_below(&trial->random, 4); harms > 0; harms--)
        harm(&trial->damaged, &trial->random);
    write_bytes(trial->path, trial->damaged.bytes, trial->damaged.size);
    find_survivors(trial);
}

static void deal_with_map(MapFate fate)
{
    if (fate == MAP_TOUCHED)
        write_own_map();
    if (fate == MAP_REPAINTED)
        land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_ramp));
    if (fate == MAP_SHALLOWER) {
        Heightmap map = land_of(HILLS_SIDE, HILLS_SIDE, shape_hills);
        map.type = SAMPLES_U8;
        land_save("hills.png", map);
    }
    if (fate == MAP_RESIZED)
        land_save("hills.png", land_of(20, 20, shape_deep_hills));
    if (fate == MAP_GARBLED)
        write_text("hills.png", "not a picture");
    if (fate == MAP_GONE)
        assert_int_equal(remove("hills.png"), 0);
}

static bool has_tile(const Trial *trial, const Heightmap *map, int tile)
{
    const CellRect area = edit_tile_area(&trial->edited, tile % TILES_ACROSS * EDIT_TILE_SIDE,
                                         tile / TILES_ACROSS * EDIT_TILE_SIDE);
    const float gain = map->type == SAMPLES_U8 ? 257 : 1;
    bool same = area.x1 <= map->width && area.y1 <= map->height;
    for (int y = area.y0; y < area.y1; y++)
        for (int x = area.x0; x < area.x1; x++)
            same = same && fabsf(heightmap_at(map, x, y) * gain - heightmap_at(&trial->edited, x, y)) < 0.51F;
    return same;
}

static void check_survivors(const Trial *trial, const Heightmap *map)
{
    for (int tile = 0; tile < TILES; tile++)
        check(!trial->survives[tile] || has_tile(trial, map, tile), "an undamaged patch is missing");
}

/* A file that is cut exactly after a write is one that an earlier crash could have left. */
static bool is_earlier_journal(const Trial *trial)
{
    const Bytes *damaged = &trial->damaged;
    return damaged->size < trial->written.size && damaged->bytes[damaged->size - 1] == '\n' &&
           memcmp(damaged->bytes, trial->written.bytes, damaged->size) == 0;
}

static void restore(const Trial *trial, Harness *harness)
{
    check(game_shows_screen(harness->game, SCREEN_RECOVERY_DIALOG), "the edits were not offered");
    harness_press(harness, SDLK_RETURN, 0);
    check_survivors(trial, &harness->game->terrain->map);
}

/* Returns whether the game said that all is well. */
static bool check_account(const Trial *trial, const Game *game)
{
    const Heightmap *map = &game->terrain->map;
    const Notice *notice = &game->notice;
    bool is_whole = true;
    for (int tile = 0; tile < TILES; tile++)
        is_whole &= !trial->is_edited[tile] || has_tile(trial, map, tile);
    check(is_whole || is_earlier_journal(trial) || strstr(notice->text, "Restored part of"), notice->text);
    return !notice->is_error;
}

static void go_on_and_leave(Trial *trial, Harness *harness)
{
    const int choices = random_below(&trial->random, 8);
    if (choices & 1) {
        edits_raise(harness, (Cell){5, 5});
        harness_press(harness, 'z', KMOD_LCTRL);
    }
    if (choices & 2) {
        harness_press(harness, 's', KMOD_LCTRL);
        Heightmap saved = land_read(document_path(harness->app->session->document));
        check_survivors(trial, &saved);
        heightmap_free(&saved);
    }
    harness_wait(harness, 2);
    (choices & 4 ? edits_crash : harness_close)(harness);
}

static void play_round(Trial *trial)
{
    sculpt_and_crash(trial);
    damage_journal(trial);
    if (trial->survivors == 0)
        return;
    trial->fate = (MapFate)random_below(&trial->random, FATES);
    deal_with_map(trial->fate);

    Harness *harness = harness_open("blank --map-size 8x8 --size 160x160");
    restore(trial, harness);
    const bool is_all_well = check_account(trial, harness->game);
    const bool is_map_same = trial->fate <= MAP_TOUCHED;
    check(is_map_same || !is_all_well, "nothing was said of the map");
    const bool is_undamaged = trial->damaged.size == trial->written.size &&
                              memcmp(trial->damaged.bytes, trial->written.bytes, trial->written.size) == 0;
    check(is_all_well || !is_map_same || !is_undamaged, harness->game->notice.text);
    go_on_and_leave(trial, harness);
    if (is_all_well)
        return;

    write_bytes("evidence", trial->damaged.bytes, trial->damaged.size);
    check(
        run("for f in isoterra/*" JOURNAL_EXTENSION "; do cmp $f evidence && exit 0; done; exit 1").status ==
            0,
        "the journal was changed or removed");
    if (trial->fate < MAP_RESIZED && trial->has_header)
        return;

    /* The edits were restored alone. Now their map is back. */
    write_own_map();
    harness = harness_open("hills.png --size 160x160");
    restore(trial, harness);
    const Heightmap *joined = &harness->game->terrain->map;
    for (int tile = 0; tile < TILES; tile++)
        check(trial->is_edited[tile] || has_tile(trial, joined, tile), "the map is not under the edits");
    harness_close(harness);
}

TEST(nothing_that_can_be_recovered_is_ever_lost)
{
    int restored = 0;
    const int rounds = (int)test_setting("ROUNDS", 28);
    for (int number = 0; number < rounds; number++) {
        Trial *trial = allocate(1, sizeof *trial);
        trial->number = number;
        trial->random = (Random){hash_cell(number, (int)test_setting("SEED", 1))};
        play_round(trial);
        restored += trial->survivors > 0;
        heightmap_free(&trial->edited);
        free(trial);
    }
    assert_true(restored > rounds / 2);
}

RUN_TESTS(T(nothing_that_can_be_recovered_is_ever_lost))
