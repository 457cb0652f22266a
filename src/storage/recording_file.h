/* Recordings as text. docs/round.md describes the format. */
#pragma once

#include "base/text.h"
#include "game/recording.h"
#include "platform/inputs.h"

enum { RECORDING_VERSION = 3 };

void recording_format(const Recording *recording, Text *text);

/* Changes `text` as it reads. Messages give the line, but not the file. On failure nothing is left. */
bool recording_parse(Recording *recording, char *text, Error *error);
bool recording_read(Recording *recording, const char *path, Inputs *inputs, Error *error);

/* Whether the file begins as a recording does, of any version. */
bool recording_is_in_file(const char *path);
