#include "formats/codecs/gdal/vrt.h"

#include "base/text.h"
#include "formats/codecs/gdal/gdal_program.h"

#include <SDL_stdinc.h>
#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A band of bare samples, whose elements are being read. */
typedef struct {
    int depth; /* of its own element; 0 outside any */
    Text name;
    bool is_relative;
    double sample_size, image_offset, pixel_offset, line_offset;
} RawBand;

typedef struct {
    VrtVisitor *visit;
    void *data;
    Error *error;
    bool ok;

    int depth;
    Text content; /* of the innermost element */
    bool is_relative;
    double width, height;
    RawBand raw;
} VrtParser;

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (SDL_strcasecmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

static bool is(const char *name, const char *wanted)
{
    return SDL_strcasecmp(name, wanted) == 0;
}

static void on_start(void *data, const char *name, const char **attributes)
{
    VrtParser *parser = data;
    text_free(&parser->content);
    parser->depth++;
    parser->is_relative = strtol(attribute(attributes, "relativeToVRT"), NULL, 10) != 0;
    if (is(name, "VRTDataset")) {
        parser->width = strtod(attribute(attributes, "rasterXSize"), NULL);
        parser->height = strtod(attribute(attributes, "rasterYSize"), NULL);
    }
    if (is(attribute(attributes, "subClass"), "VRTRawRasterBand")) {
        if (parser->raw.depth > 0 && parser->ok)
            parser->ok = fail(parser->error, "has a raw band within a raw band, which is not read");
        parser->raw.depth = parser->depth;
        parser->raw.sample_size = gdal_type_size(attribute(attributes, "dataType"));
    }
    /* It would have the names in a nested VRT mean the files of any other folder. */
    if (is(attribute(attributes, "key"), "ROOT_PATH") && is(name, "OOI") && parser->ok)
        parser->ok = fail(parser->error, "sets ROOT_PATH for one of its sources, which is not allowed");
}

/* Turns expat's UTF-8 back into the Latin-1 bytes that it was given. */
static void on_text(void *data, const char *text, int length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    for (int i = 0; i < length; i++) {
        int byte = bytes[i];
        if (byte >= 0x80 && i + 1 < length)
            byte = (byte & 0x03) << 6 | (bytes[++i] & 0x3f);
        text_append(&((VrtParser *)data)->content, "%c", byte);
    }
}

static void take_raw_fact(VrtParser *parser, const char *name, const char *content)
{
    RawBand *raw = &parser->raw;
    if (is(name, "SourceFilename")) {
        text_append(&raw->name, "%s", content);
        raw->is_relative = parser->is_relative;
    } else if (is(name, "ImageOffset")) {
        raw->image_offset = strtod(content, NULL);
    } else if (is(name, "PixelOffset")) {
        raw->pixel_offset = strtod(content, NULL);
    } else if (is(name, "LineOffset")) {
        raw->line_offset = strtod(content, NULL);
    }
}

static void visit_source(VrtParser *parser, VrtSource source)
{
    parser->ok = parser->ok && parser->visit(parser->data, &source, parser->error);
}

static void end_raw_band(VrtParser *parser)
{
    RawBand *raw = &parser->raw;
    /* A step may be negative, as for rows that are stored from the bottom. */
    const double end = raw->image_offset + fmax(raw->line_offset * (parser->height - 1), 0) +
                       fmax(raw->pixel_offset * (parser->width - 1), 0) + raw->sample_size;
    if (raw->name.chars)
        visit_source(parser, (VrtSource){raw->name.chars, raw->is_relative, true, end});
    text_free(&raw->name);
    *raw = (RawBand){0};
}

static void on_end(void *data, const char *name)
{
    VrtParser *parser = data;
    const char *content = parser->content.chars ? parser->content.chars : "";
    if (parser->depth == parser->raw.depth)
        end_raw_band(parser);
    else if (parser->raw.depth > 0 && parser->depth == parser->raw.depth + 1)
        take_raw_fact(parser, name, content);
    else if (is(name, "SourceFilename") || is(name, "SourceDataset"))
        visit_source(parser, (VrtSource){.name = content, .is_relative = parser->is_relative});
    parser->depth--;
}

bool vrt_visit_sources(const char *xml, VrtVisitor *visit, void *data, Error *error)
{
    VrtParser parser = {.visit = visit, .data = data, .error = error, .ok = true};
    /* GDAL takes names in any encoding. Read as Latin-1, every byte is valid. */
    XML_Parser expat = XML_ParserCreate("ISO-8859-1");
    if (!expat)
        return fail(error, "not enough memory");
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(expat, on_start, on_end);
    XML_SetCharacterDataHandler(expat, on_text);
    if (XML_Parse(expat, xml, (int)strlen(xml), true) != XML_STATUS_OK && parser.ok)
        parser.ok = fail(error, "is a VRT whose sources cannot be listed: %s",
                         XML_ErrorString(XML_GetErrorCode(expat)));
    XML_ParserFree(expat);
    text_free(&parser.content);
    text_free(&parser.raw.name);
    return parser.ok;
}
