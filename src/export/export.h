/* Exports a map as a grid of numbers, a picture from above, an engine's heightmap or a 3D model. */
#pragma once

#include "base/text.h"
#include "export/cuts.h"
#include "export/layers/layer.h"
#include "formats/map_file.h"
#include "land/view.h"

#include <cJSON.h>

typedef struct ExportJob ExportJob; /* see job.h */

enum { SUMMARY_MAX_LINES = 24 };

typedef struct {
    const char *label; /* one word, as in "wrote" */
    char words[256];
    int hint_length; /* bytes at the end of `words` that name an option; the window leaves them out */
} SummaryLine;

/* A number to type into an engine. */
typedef struct {
    const char *name; /* as the engine's own dialog spells it */
    double value;
} EngineSetting;

typedef struct {
    double width, length, height; /* east to west, north to south, and up */
} Millimetres;

/* What an export did, for people and for programs. Starts as {0}. */
typedef struct {
    Size size; /* of the largest tile, if there are tiles */
    Cuts cuts;
    CellSize spacing; /* of the samples, in the engine's unit or in millimetres of a print; otherwise 0x0 */
    bool has_range;   /* of an integer file: the heights of its least and greatest possible sample */
    double low, high;
    size_t triangles;    /* of a mesh; otherwise 0 */
    double max_error;    /* of a mesh */
    double exaggeration; /* 0 if it does not apply, or the true scale is unknown */
    bool is_scale_model; /* the land was scaled to fit the engine's limits */

    SummaryLine lines[SUMMARY_MAX_LINES];
    int line_count;
    EngineSetting settings[12];
    int setting_count;
} Summary;

/* Adds a line. The second form adds "; HINT" to it on the command line. */
PRINTF_LIKE(3) void summary_add(Summary *summary, const char *label, const char *format, ...);
PRINTF_LIKE(4)
void summary_add_hinted(Summary *summary, const char *label, const char *hint, const char *format, ...);
/* Adds a number to type into the engine. */
void summary_set(Summary *summary, const char *name, double value);

/* How an engine takes a map in tiles. */
typedef enum {
    TILES_NONE,       /* a game with one map */
    TILES_EQUAL,      /* all of one size; its cells may be oblong, so the tiles cover all the ground */
    TILES_BY_REGIONS, /* each starts on the corner of a region, and the last takes what is left */
} TileRule;

/* What a game engine needs of a heightmap. */
typedef struct {
    const char *name;          /* as --for takes it */
    const char *title;         /* as people know it */
    const char *extensions[4]; /* the best first; ended by NULL */
    int sides[9];              /* the sizes that it accepts, ascending and ended by 0; empty for any size */
    bool oblong;               /* the two sides may differ */
    bool has_sea;              /* it has a fixed sea level, so --range does not apply */
    bool south_first;          /* its rows, and its tiles too */
    bool green_is_south;       /* in a normal map, as DirectX has it */
    bool splits_weights;       /* it takes each of the splat's weights as a gray picture */
    TileRule tiles;
    const char *alias;    /* another name for --for, or NULL */
    const char *textures; /* how to use a bundle's pictures, or NULL */
    int bits;
    /* Fits the heights to the engine, and lists the settings to type into it. `convert` comes with the land's
     * range; this may change that range, and the map. */
    void (*plan)(const ExportJob *job, ConvertOptions *convert);
} Engine;

enum {
    ENGINE_UNITY,
    ENGINE_UNREAL,
    ENGINE_TERRAIN3D,
    ENGINE_OPENTTD,
    ENGINE_CITIES,
    ENGINE_CITIES2,
    ENGINE_COUNT
};
#define ENGINE_NAMES "unity, unreal, terrain3d, openttd, cities or cities2" /* for help texts */

extern const Engine engines[ENGINE_COUNT];

/* What a model format has, and so which options apply to it. */
enum {
    MODEL_MESH = 1 << 0,    /* triangles: --max-error and --model-size */
    MODEL_BASE = 1 << 1,    /* a solid base: --base */
    MODEL_COLOURS = 1 << 2, /* the land's colours: --palette, --drape and --rivers */
};

typedef struct {
    unsigned traits;
    /* Writes the file, and fills in the job's summary. Without MODEL_COLOURS the map is already cropped to
     * the job's area and raised to any --sea, and its only missing cells are round an outline. With it, the
     * writer paints first, and then crops and levels the surroundings itself. */
    bool (*write)(const ExportJob *job, Error *error);
} ModelFormat;

typedef enum {
    PRESETS_MODELS,
    PRESETS_ENGINES,
    PRESETS_PICTURES,
    PRESETS_HEIGHTS,
    PRESET_GROUP_COUNT
} PresetGroup;

/* One thing that can be exported: a button of the window's export panel, and `convert` with a few options. */
typedef struct {
    const char *label, *description;
    const char *suffix, *extension; /* of the file's name; NULL for an engine, which has its own */
    PresetGroup group;
    Layer layer;
    const Engine *engine;     /* or NULL */
    const ModelFormat *model; /* or NULL */
} ExportPreset;

extern const int PRESET_COUNT;

/* Any index is valid: it wraps. Recordings store it, so new presets go at the end. */
const ExportPreset *export_preset(int index);

#define PRINT_DEFAULT_SIZE_MM 150.0
#define PRINT_DEFAULT_BASE_MM 3.0

/* {0} writes the heights of the whole map as they are. The path's ending says the rest:
 *
 *     NAME.EXT       one file; or with `tiles`, NAME_x0_y0.EXT and so on
 *     NAME.EXT.zip   the same, gathered in one file: for an engine or .stl
 *     NAME.zip       with an engine, a bundle of its heights, textures and settings */
typedef struct {
    CellRect area; /* empty for the whole map; unlike a crop, it keeps the whole map's colours and rivers */
    Layer layer;
    ConvertOptions convert;
    Size tiles; /* columns and rows, for .stl and engines that take tiles; 0x0 for none */

    const Engine *engine; /* or NULL */
    Size engine_size;     /* of each tile, if there are tiles; 0x0 for the nearest that the engine accepts */
    float engine_erosion; /* of the land once it is on the engine's grid */
    Method engine_method;

    double exaggeration; /* 0 for automatic; 1 is true scale */

    bool has_max_error;
    double max_error;
    double model_size, base; /* in millimetres, of all the tiles together; 0 for the default */
} ExportOptions;

/* The model format that the path's extension names, or NULL. */
const ModelFormat *export_model_format(const char *path);

typedef struct {
    char chars[96];
} ExtensionList;

/* Lists the model formats that have all these traits, as in ".stl, .glb or .vox". */
ExtensionList model_extensions(unsigned traits, const char *last_separator);

bool export_is_bundle(const char *path, const ExportOptions *options);
/* Whether the file is a grid of numbers, and not a picture or a model. */
bool export_is_numbers(const char *path, const ExportOptions *options);
/* Whether it shows the land's colours. */
bool export_has_colours(const char *path, const ExportOptions *options);
/* Whether it depends on how tall the land is taken to be. */
bool export_has_relief(const char *path, const ExportOptions *options);

/* Whether the file is an engine's heightmap, and not a layer on the same grid. */
static inline bool export_is_for_engine(const ExportOptions *options)
{
    return options->engine && layer_is_heights(options->layer);
}

/* Whether `tiles` applies: to .stl, and to the engines that have a TileRule. */
bool export_takes_tiles(const char *path, const ExportOptions *options);

/* Fails with a usage error unless the extension, the layer and the engine go together. */
bool export_check(const char *path, const ExportOptions *options, Error *error);

/* The summary of an export to `path`, as lines of text and as JSON. Hints name options. */
void summary_print(Text *text, const Summary *summary, bool with_hints);
cJSON *summary_json(const Summary *summary, const char *path, const ExportOptions *options);

/* Changes the file's map as it works; the caller still frees it. `look` gives the scenery, and needs no
 * terrain; it needs palettes only if export_has_colours. `progress` may be NULL. Safe to call from any
 * thread. */
bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error);
