/* What isoterra knows of a map's ground and look, and its file has no other way to say. It is one line of
 * KEY=VALUE words, kept under GROUND_RECORD_NAME in a TIFF's metadata, a PNG's text, an EXR's attributes, or
 * the .aux.xml beside a RAW file. docs/ground.md lists the keys. */
#pragma once

#include "base/geometry.h"
#include "formats/numbers.h"
#include "terrain/ground.h"

#define GROUND_RECORD_NAME "ISOTERRA"

enum { GROUND_RECORD_VERSION = 1, GROUND_RECORD_SIZE = 320 };

/* How a made-up world is meant to be shown. {0} leaves that to the viewer. */
typedef struct {
    char palette[24]; /* a built-in one */
    bool has_hour;
    float hour;
} MapLook;

/* {0} says nothing. */
typedef struct {
    int version;
    /* Of the file as it was written. Other programs may change these, and keep the record. A size of 0x0
     * stands for any. */
    Size size;
    NumberType type;
    /* The file's pixel size is there for other programs' sake, and puts it nowhere on the Earth. */
    bool has_made_up_place;
    Ground ground;
    MapLook look;
} GroundRecord;

/* "" if it has nothing to say. */
void ground_record_print(char text[GROUND_RECORD_SIZE], const GroundRecord *record);

/* Skips what it does not know, and any value that cannot be right. */
GroundRecord ground_record_parse(const char *text);
