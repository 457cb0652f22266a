/* `info`: what a map holds, what was guessed about it, and its defects. */
#include "cli/commands.h"

#include "app/report.h"
#include "base/memory.h"
#include "document/map_spec.h"
#include "formats/map_ground.h"
#include "terrain/defects.h"
#include "terrain/voids.h"

#include <math.h>

static void note_defects(MapFile *file, const Survey *survey)
{
    const Heightmap *map = &file->map;
    const Defects defects = defects_of(map);
    if (survey->statistics.missing == heightmap_cells(map))
        map_file_note(file, "every cell is missing");
    else if (survey->statistics.min == survey->statistics.max)
        map_file_note(file, "the map is flat");
    if (defects.spikes > 0)
        map_file_note(file,
                      "%zu spike%s or pit%s; the worst is %g at %d,%d (--no-data makes a value missing)",
                      defects.spikes, defects.spikes > 1 ? "s" : "", defects.spikes > 1 ? "s" : "",
                      heightmap_at(map, defects.spike_x, defects.spike_y), defects.spike_x, defects.spike_y);
    if (defects.coarse_levels > 0)
        map_file_note(file, "8-bit steps in 16-bit data: only %d levels are used, so slopes are terraced",
                      defects.coarse_levels);
    if (survey->seam_x)
        map_file_note(file, "the east and west edges do not tile");
    if (survey->seam_y)
        map_file_note(file, "the north and south edges do not tile");
}

static bool note_surroundings(MapFile *file, const Survey *survey, Error *error)
{
    Surroundings surroundings;
    if (!surroundings_find(&surroundings, &file->map, survey, error))
        return false;
    if (surroundings.count > 0 && surroundings.count < heightmap_cells(&file->map))
        map_file_note(file, "%zu missing cells surround the land, and count as its sea; %zu are holes in it",
                      surroundings.count, survey->statistics.missing - surroundings.count);
    surroundings_free(&surroundings);
    return true;
}

/* "" where the numbers are not elevations in a unit that has a name. */
static const char *unit_of(const MapFile *file)
{
    const Ground *ground = &file->map.ground;
    if (file->inverted || ground_datum(ground) != 0)
        return "";
    if (ground->is_real && (ground->metres_per_unit == 1 || !*file->place.unit))
        return unit_name(ground->metres_per_unit);
    return file->place.unit;
}

static bool has_sea(const Survey *survey)
{
    return survey->sea >= survey->statistics.min;
}

static void print_ground(const Ground *ground, const Survey *survey)
{
    if (ground->cell_source)
        printf("ground   cells of %.6g x %.6g m, and %.6g m to a unit of height\n", ground->cell.width,
               ground->cell.length, ground->metres_per_unit);
    else
        printf("ground   of no known size; --cell-size and --height-unit give it one\n");
    if (has_sea(survey))
        printf("sea      at %.8g%s\n", survey->sea,
               ground->sea_source > FACT_GUESSED ? "" : ", a guess; --sea moves it");
}

static cJSON *ground_json(const Ground *ground, const Survey *survey)
{
    cJSON *json = cJSON_CreateObject(), *guesses = cJSON_CreateArray();
    const struct {
        const char *name;
        double value;
        FactSource source;
    } facts[] = {
        {"cell_width", ground->cell.width, ground->cell_source},
        {"cell_length", ground->cell.length, ground->cell_source},
        {"metres_per_unit", ground->metres_per_unit, ground->unit_source},
        {"sea", survey->sea,
         !has_sea(survey)     ? FACT_UNKNOWN
         : ground->sea_source ? ground->sea_source
                              : FACT_GUESSED},
    };
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i].source)
            cJSON_AddNumberToObject(json, facts[i].name, facts[i].value);
        if (facts[i].source == FACT_GUESSED)
            cJSON_AddItemToArray(guesses, cJSON_CreateString(facts[i].name));
    }
    cJSON_AddItemToObject(json, "guessed", guesses);
    return json;
}

static const char *type_name(const MapFile *file)
{
    static const char *const names[] = {[SAMPLES_U8] = "8-bit",
                                        [SAMPLES_U16] = "16-bit",
                                        [SAMPLES_SIGNED_OR_WIDE] = "integer",
                                        [SAMPLES_FLOAT] = "float"};
    return names[file->map.type];
}

static double step_length(const double step[2])
{
    return hypot(step[0], step[1]);
}

static void print_info(const MapFile *file, const Survey *survey, const Input *others)
{
    const Statistics statistics = survey->statistics;
    const Georeference *place = &file->place;
    const char *unit = unit_of(file), *gap = *unit ? " " : "";
    printf("format   %s, %s%s\n", map_file_format_name(file), type_name(file),
           file->map.colours ? ", colour" : "");
    printf("size     %dx%d\n", file->map.width, file->map.height);
    if (place->placed)
        printf("cell     %g x %g %s\n", step_length(place->across), step_length(place->down),
               place->in_degrees ? "degrees" : "map units");
    print_ground(&file->map.ground, survey);
    printf("range    %.8g to %.8g%s%s\n", statistics.min, statistics.max, gap, unit);
    printf("mean     %.8g%s%s\n", statistics.mean, gap, unit);
    printf("missing  %zu\n", statistics.missing);
    for (int i = 0; i < file->note_count; i++)
        printf("note     %s\n", file->notes[i]);
    for (; others; others = others->next)
        printf("read     %s\n", others->path);
}

/* The file's name is left out: the caller knows it, and it need not be UTF-8. */
static cJSON *info_json(const MapFile *file, const Survey *survey, const Input *others)
{
    const Statistics statistics = survey->statistics;
    const Georeference *place = &file->place;
    cJSON *info = cJSON_CreateObject();
    cJSON_AddStringToObject(info, "format", map_file_format_name(file));
    cJSON_AddNumberToObject(info, "width", file->map.width);
    cJSON_AddNumberToObject(info, "height", file->map.height);
    cJSON_AddNumberToObject(info, "min", statistics.min);
    cJSON_AddNumberToObject(info, "max", statistics.max);
    cJSON_AddNumberToObject(info, "mean", statistics.mean);
    cJSON_AddNumberToObject(info, "missing", (double)statistics.missing);
    cJSON_AddStringToObject(info, "type", type_name(file));
    cJSON_AddBoolToObject(info, "colour", file->map.colours != NULL);
    if (*unit_of(file))
        cJSON_AddStringToObject(info, "unit", unit_of(file));
    if (place->placed) {
        cJSON_AddNumberToObject(info, "cell_width", step_length(place->across));
        cJSON_AddNumberToObject(info, "cell_height", step_length(place->down));
        cJSON_AddBoolToObject(info, "cell_in_degrees", place->in_degrees);
    } else if (file->map.ground.cell_source) {
        cJSON_AddNumberToObject(info, "cell_width", file->map.ground.cell.width);
        cJSON_AddNumberToObject(info, "cell_height", file->map.ground.cell.length);
        cJSON_AddBoolToObject(info, "cell_in_degrees", false);
    }
    cJSON_AddItemToObject(info, "ground", ground_json(&file->map.ground, survey));
    cJSON *notes = cJSON_AddArrayToObject(info, "notes");
    for (int i = 0; notes && i < file->note_count; i++)
        cJSON_AddItemToArray(notes, cJSON_CreateString(file->notes[i]));
    cJSON *files = cJSON_AddArrayToObject(info, "other_files");
    for (; files && others; others = others->next)
        cJSON_AddItemToArray(files, cJSON_CreateString(others->path));
    return info;
}

bool run_info(const Options *options, Error *error)
{
    MapFile file;
    ProgressBar bar;
    const bool opened = map_spec_open(&file, options->operands[0], &options->settings.map,
                                      progress_bar_start(&bar, "Reading"), error);
    progress_bar_stop(&bar);
    if (!opened)
        return false;
    const Survey survey = survey_of(&file.map);
    map_ground_note_guesses(&file);
    note_defects(&file, &survey);
    const Input *others = options->settings.map.inputs->first->next; /* the first is the operand */
    bool ok = note_surroundings(&file, &survey, error);
    if (ok && options->json)
        ok = json_print(stdout, info_json(&file, &survey, others), error);
    else if (ok)
        print_info(&file, &survey, others);
    map_file_free(&file);
    return ok;
}
