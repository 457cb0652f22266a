/* Each text is tried as a .aux.xml, a world file and a .prj. */
#include "formats/geo/georeference.h"
#include "formats/map_ground.h"
#include "formats/sidecars.h"
#include "support/fuzz_text.h"

#include <math.h>

static void try_sidecars(char *text)
{
    Error error;
    AuxMetadata facts = {0};
    Georeference place = {0};
    world_file_parse(&place, text, &error);
    crs_set_text(&place, text);
    if (aux_parse(&facts, text, &error))
        aux_apply(&facts, &place);

    char system[sizeof place.text];
    crs_get_text(&place, system, sizeof system);
    MapFile file = {.map = {.width = 1, .height = 2, .samples = (float[]){1, 900}}, .place = place};
    map_ground_resolve(&file, true, &facts.record);
    const Ground *ground = &file.map.ground;
    if (!isfinite(ground->cell.width + ground->cell.length + ground->metres_per_unit + ground->sea) ||
        !(ground_cell_aspect(ground) > 0))
        abort();
}

FUZZ_TEXT(try_sidecars)
