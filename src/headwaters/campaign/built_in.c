/* Reads the levels that are compiled in, each from a file called NN-NAME.txt. */
#include "headwaters/campaign/campaign.h"
#include "headwaters/level_file.h"

#include <stdio.h>
#include <string.h>

static bool read_folder(BuiltInLevel *levels, int wanted, const char *folder, const EmbeddedFile *files,
                        Error *error)
{
    int count = 0;
    for (const EmbeddedFile *file = files; file->path; file++) {
        if (strncmp(file->path, folder, strlen(folder)) != 0 || count++ >= wanted)
            continue;
        BuiltInLevel *built_in = &levels[count - 1];
        const char *name = strchr(path_name(file->path), '-') + 1;
        snprintf(built_in->name, sizeof built_in->name, "%.*s", (int)(path_extension(file->path) - name),
                 name);
        if (!level_read_embedded(&built_in->level, file, error))
            return false;
    }
    return count == wanted ||
           fail(error, "%s holds %d levels, but campaign.h counts %d", folder, count, wanted);
}

bool levels_read_from(BuiltInLevel levels[LEVEL_COUNT], const EmbeddedFile *files, Error *error)
{
    return read_folder(levels, CLASSIC_COUNT, "assets/classic/", files, error) &&
           read_folder(levels + CLASSIC_COUNT, CAMPAIGN_COUNT, "assets/campaign/", files, error);
}

bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error)
{
    return levels_read_from(levels, embedded_files, error);
}
