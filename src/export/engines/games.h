/* The `plan` of each game that has a sea level of its own. */
#pragma once

#include "export/engines/engine_land.h"

void openttd_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary);
void cities_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary);
void cities2_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary);
