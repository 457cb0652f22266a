/* The table's first lines describe its rows, and scripts/make-epsg-table writes it. */
#include "formats/coordinates/epsg.h"

#include "platform/embedded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What follows the code on its line, or NULL. */
static const char *find_row(char letter, int code)
{
    char start[16];
    const int length = snprintf(start, sizeof start, "\n%c%d ", letter, code);
    const char *row = code > 0 ? strstr(embedded_text("assets/epsg.txt"), start) : NULL;
    return row ? row + length : NULL;
}

static double next_number(const char **row)
{
    char *end;
    const double number = strtod(*row, &end);
    *row = end;
    return number;
}

double epsg_unit(int code)
{
    const char *row = find_row('U', code);
    return row ? next_number(&row) : 0;
}

double epsg_vertical_unit(int code)
{
    const char *row = find_row('V', code);
    return row ? epsg_unit((int)next_number(&row)) : 0;
}

bool epsg_apply_ellipsoid(CoordinateSystem *system, int code)
{
    const char *row = find_row('E', code);
    if (row) {
        system->radius = next_number(&row);
        system->flattening = next_number(&row);
    }
    return row;
}

static void apply_unit_and_ellipsoid(CoordinateSystem *system, const char **row)
{
    system->unit = epsg_unit((int)next_number(row));
    epsg_apply_ellipsoid(system, (int)next_number(row));
}

bool epsg_apply_geographic(CoordinateSystem *system, int code)
{
    const char *row = find_row('G', code);
    if (!row)
        return false;
    system->kind = SYSTEM_GEOGRAPHIC;
    apply_unit_and_ellipsoid(system, &row);
    /* Degrees, minutes and seconds have no factor, and a raster gives them as decimal degrees. */
    if (system->unit == 0)
        system->unit = RADIANS_A_DEGREE;
    return true;
}

bool epsg_apply_projected(CoordinateSystem *system, int code)
{
    const char *row = find_row('P', code);
    if (!row)
        return false;
    apply_unit_and_ellipsoid(system, &row);
    const char *method = find_row('M', (int)next_number(&row));
    char name[128] = "";
    if (method)
        snprintf(name, sizeof name, "%.*s", (int)strcspn(method, "\n"), method);
    system->kind = system_kind_named(name);
    for (int i = 0; i < PARAMETER_COUNT; i++)
        system->parameters[i] = next_number(&row) * (i < PARAMETER_SCALE ? RADIANS_A_DEGREE : 1);
    return true;
}
