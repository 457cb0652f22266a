/* Sizes a job's land as a solid, a coloured model or voxels, and writes it. */
#pragma once

#include "export/export_job.h"

/* The map must have no missing cells. */
bool model_export(const ExportJob *job, Product product, Error *error);
