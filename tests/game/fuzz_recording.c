/* Parses a recording, and plays it if it is short: any commands must be safe for the game and its grid. */
#include "game/recording.h"
#include "land/boxes/fill.h"
#include "land/palette.h"
#include "support/fuzz_text.h"

enum { SIDE = 40, LONGEST_PLAY = 200 };

static void play(const Recording *recording)
{
    static const EffectInfo effect = {
        .name = "plain", .input_count = 1, .inputs = {{.name = "amount", .max = {{1}}}}};
    float samples[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        samples[i] = (float)(i * i % 97);
    Terrain terrain;
    PaletteSet palettes;
    Error error;
    if (!terrain_init(&terrain, &(Heightmap){.width = SIDE, .height = SIDE, .samples = samples}, &error) ||
        !palette_set_init(&palettes, &error))
        abort();

    Game game;
    Grid grid = {0};
    game_init(&game, &palettes);
    effect_stack_add(&game.effects, &effect)->key = 'g';
    UndoHistory history = {.budget = UNDO_DEFAULT_BUDGET};
    game_set_terrain(&game, &terrain, &history);
    game_settle(&game);
    recording_play(recording, &game);
    grid_fill(&grid, &game.view, (Size){64, 64}, (Size){64, 64},
              (float)projection_level(&game.view.camera, (Size){64, 64}));
    grid_free(&grid);
    game_free(&game);
    palette_set_free(&palettes);
    undo_free(&history);
    terrain_free(&terrain);
}

static void try_recording(char *text)
{
    Recording recording;
    Error error;
    if (recording_parse(&recording, text, &error) && recording.ticks <= LONGEST_PLAY)
        play(&recording);
    recording_free(&recording);
}

FUZZ_TEXT(try_recording)
