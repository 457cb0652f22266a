/* What a VRT, GDAL's file of XML, takes its cells from. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name;
    bool is_relative; /* to the VRT's folder */
    bool is_raw;      /* its bytes are taken as samples, whatever they are; otherwise it is a map */
    double raw_end;   /* how many bytes that needs */
} VrtSource;

typedef bool VrtVisitor(void *data, const VrtSource *source, Error *error);

/* `xml` is as GDAL writes it, in which every name is spelt one way and every offset is given. */
bool vrt_visit_sources(const char *xml, VrtVisitor *visit, void *data, Error *error);
