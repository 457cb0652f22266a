/* user_storage.h and the user folder, for Linux and Windows. */
#include "platform/user_storage.h"
#include "platform/path.h"

#include <SDL.h>
#include <stdio.h>

bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error)
{
    char *folder = SDL_GetPrefPath("", "isoterra");
    if (!folder)
        return fail(error, "there is no user folder to write %s in: %s", name, SDL_GetError());
    snprintf(out, PATH_SIZE, "%s%s", folder, name);
    SDL_free(folder);
    return true;
}

/* A disk's failure comes back from the write itself. */
bool user_storage_take_failure(Error *failure)
{
    (void)failure;
    return false;
}
