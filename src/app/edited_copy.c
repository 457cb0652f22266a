#include "app/edited_copy.h"

#include "app/new_files.h"
#include "storage/copy_links.h"

#include <string.h>

void edited_copy_remember(const Document *document)
{
    char map[PATH_SIZE], copy[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    path_absolute(copy, document->saved.path);
    Error unremembered; /* its name may still tell */
    if (strcmp(map, copy) != 0)
        copy_links_add(map, copy, &unremembered);
}

typedef struct {
    char stem[PATH_SIZE];
    char best[PATH_SIZE];
} Search;

/* NAME-edited-10 comes after NAME-edited-9, and both after NAME-edited. */
static bool is_later(const char *path, const char *than)
{
    const size_t length = strlen(saved_copy_suffix(path)), other = strlen(saved_copy_suffix(than));
    return length != other ? length > other : strcmp(path_name(path), path_name(than)) > 0;
}

static void take_if_latest(void *data, const char *path)
{
    Search *search = data;
    const char *name = path_name(path);
    const size_t length = strlen(search->stem);
    if (strncmp(name, search->stem, length) != 0 || saved_copy_suffix(path) != name + length ||
        !map_file_is_candidate(path) || (*search->best && !is_later(path, search->best)))
        return;
    char absolute[PATH_SIZE];
    path_absolute(absolute, path);
    if (!copy_links_know(absolute) && saved_copy_suffix(absolute))
        snprintf(search->best, PATH_SIZE, "%s", absolute);
}

/* For copies that have no link: those from before there were links, or from another computer. */
static bool find_by_name(char copy[PATH_SIZE], const Document *document)
{
    Search search = {0};
    new_file_name(search.stem, document, "");
    char users[PATH_SIZE];
    Error unlisted;
    if (map_spec_is_file(document->spec))
        path_visit_neighbours(document->spec, take_if_latest, &search, &unlisted);
    else if (new_file_folder(users, NULL, &unlisted))
        path_visit_neighbours(users, take_if_latest, &search, &unlisted);
    memcpy(copy, search.best, PATH_SIZE);
    return *copy;
}

bool edited_copy_find(char copy[PATH_SIZE], const Document *document)
{
    char map[PATH_SIZE];
    map_spec_absolute(map, document->spec);
    return copy_links_find(copy, map) || (!saved_copy_suffix(map) && find_by_name(copy, document));
}
