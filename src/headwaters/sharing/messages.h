/* What players send each other: a link or a code, with whatever words they and their mail put round it. */
#pragma once

#include "base/text.h"
#include "headwaters/rules/board.h"

enum { MAX_MESSAGE_BYTES = 64 << 10 };

/* Appends a link to the page at `address`. With no address, it appends the code and how to open it. */
void message_append_level(Text *text, const Level *level, const char *address);

/* Whether there is something in it that starts as a code does, so that message_read_level can say what is
 * wrong with it. */
bool message_has_code(const char *message);

/* Finds the code among other words, even if it has been percent-encoded, or wrapped over several lines. */
bool message_read_level(Level *level, const char *message, Error *error);

/* Finds `name`=VALUE in a link. False if there is none, or it does not fit. */
bool message_read_parameter(char *value, size_t size, const char *message, const char *name);

/* Decodes %XX in place. %00 stays as it is, or it would hide the rest from any check. */
void percent_decode(char *text);
