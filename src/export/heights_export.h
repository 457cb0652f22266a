/* Writes a job's map as a grid of numbers, plainly or for an engine, and says what became of them. */
#pragma once

#include "export/export_job.h"

/* Whether the map has ground, and the format has no way to mark a cell as missing. */
bool heights_export_would_hide_voids(const ExportJob *job);

bool heights_export(const ExportJob *job, Error *error);
