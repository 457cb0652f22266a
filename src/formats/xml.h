/* An event-based XML parser on expat, for GDAL's .aux.xml and VRT files. */
#pragma once

#include "base/text.h"

typedef struct XmlParser XmlParser;

struct XmlParser {
    /* The caller sets these, and leaves the rest 0. */
    void (*on_start)(const XmlParser *xml, void *data);
    void (*on_end)(const XmlParser *xml, const char *text,
                   void *data); /* `text` follows the last start tag */
    void *data;
    bool ignore_case;  /* in the names of elements and attributes */
    bool any_encoding; /* pass the bytes of text through, in place of requiring UTF-8 */

    /* The current element. */
    int depth; /* 1 for the root */
    const char *name;
    const char **attributes; /* valid in on_start only */
    Text text;

    /* Set when xml_parse fails. */
    int error_line;
    const char *error_reason;
};

bool xml_parse(XmlParser *xml, const char *text);

/* Whether the current element has this name. */
bool xml_is(const XmlParser *xml, const char *name);

/* "" if the current element has no such attribute. */
const char *xml_attribute(const XmlParser *xml, const char *name);
double xml_number(const XmlParser *xml, const char *name);

void xml_append_escaped(Text *out, const char *text);
