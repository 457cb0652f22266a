/* Each text is tried as a .aux.xml, a world file and a .prj. */
#include "../storage/fuzz.h"
#include "formats/crs.h"
#include "formats/sidecars.h"

#include <math.h>

static void try_sidecars(char *text)
{
    Error error;
    AuxFacts facts = {0};
    Georeference place = {0};
    world_file_parse(&place, text, &error);
    crs_set_text(&place, text);
    if (aux_parse(&facts, text, &error))
        aux_apply(&facts, &place);

    char system[sizeof place.text];
    crs_get_text(&place, system, sizeof system);
    Heightmap map = {.width = 100, .height = 50};
    georeference_measure(&place, &map);
    if (!isfinite(map.cell_aspect) || map.cell_aspect < 0)
        abort();
}

FUZZ_TEXT(try_sidecars)
