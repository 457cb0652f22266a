/* The level files that 2.0.0 had built in, each a text and a picture in tests/headwaters/pairs. */
#pragma once

#include "headwaters/campaign/campaign.h"
#include "headwaters/level_file.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>

static inline BuiltInLevel pair_read(int index)
{
    char pattern[PATH_SIZE], map_path[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s/tests/headwaters/pairs/%02d-*.txt", getenv("SOURCE"), index + 1);
    glob_t found;
    expect(glob(pattern, 0, NULL, &found) == 0, "there is no %s", pattern);
    const char *path = found.gl_pathv[0], *name = strchr(path_name(path), '-') + 1;
    BuiltInLevel pair;
    Error error;
    snprintf(pair.name, sizeof pair.name, "%.*s", (int)(path_extension(path) - name), name);
    assert_ok(level_read(&pair.level, map_path, path, NOT_AN_INPUT, &error));
    globfree(&found);
    return pair;
}
