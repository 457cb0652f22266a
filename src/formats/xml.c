/* Tracks the depth and the text of elements for expat's callbacks. */
#include "formats/xml.h"

#include <SDL_stdinc.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

static void on_start(void *data, const char *name, const char **attributes)
{
    XmlParser *xml = data;
    text_free(&xml->text);
    xml->depth++;
    xml->name = name;
    xml->attributes = attributes;
    xml->on_start(xml, xml->data);
}

static void on_end(void *data, const char *name)
{
    XmlParser *xml = data;
    xml->name = name;
    xml->on_end(xml, xml->text.chars ? xml->text.chars : "", xml->data);
    xml->depth--;
}

static void on_text(void *data, const char *text, int length)
{
    text_append(&((XmlParser *)data)->text, "%.*s", length, text);
}

/* Turns expat's UTF-8 back into the Latin-1 bytes that it was given. */
static void on_latin1_text(void *data, const char *text, int length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    for (int i = 0; i < length; i++) {
        int byte = bytes[i];
        if (byte >= 0x80 && i + 1 < length)
            byte = (byte & 0x03) << 6 | (bytes[++i] & 0x3f);
        text_append(&((XmlParser *)data)->text, "%c", byte);
    }
}

bool xml_parse(XmlParser *xml, const char *text)
{
    /* Every byte is valid in Latin-1. */
    XML_Parser expat = XML_ParserCreate(xml->any_encoding ? "ISO-8859-1" : "UTF-8");
    if (!expat) {
        xml->error_reason = "not enough memory";
        return false;
    }
    XML_SetUserData(expat, xml);
    XML_SetElementHandler(expat, on_start, on_end);
    XML_SetCharacterDataHandler(expat, xml->any_encoding ? on_latin1_text : on_text);
    const bool ok = XML_Parse(expat, text, (int)strlen(text), true) == XML_STATUS_OK;
    if (!ok) {
        xml->error_line = (int)XML_GetCurrentLineNumber(expat);
        xml->error_reason = XML_ErrorString(XML_GetErrorCode(expat));
    }
    XML_ParserFree(expat);
    text_free(&xml->text);
    return ok;
}

static bool same_name(const XmlParser *xml, const char *a, const char *b)
{
    return (xml->ignore_case ? SDL_strcasecmp(a, b) : strcmp(a, b)) == 0;
}

bool xml_is(const XmlParser *xml, const char *name)
{
    return same_name(xml, xml->name, name);
}

const char *xml_attribute(const XmlParser *xml, const char *name)
{
    for (const char **pair = xml->attributes; *pair; pair += 2)
        if (same_name(xml, pair[0], name))
            return pair[1];
    return "";
}

double xml_number(const XmlParser *xml, const char *name)
{
    return strtod(xml_attribute(xml, name), NULL);
}

void xml_append_escaped(Text *out, const char *text)
{
    for (; *text; text++)
        text_append(out, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
}
