/* Fetches the parts of the program that the page starts without. scripts/pack-page sets them aside. */
#include "platform/host.h"
#include "platform/web/page.h"

static bool fetch(const char *part, const char *what, Error *error)
{
    page_fetch_start(part);
    while (page_fetch_is_pending(part))
        if (!jobs_wait_for_browser())
            return fail(error, "cancelled");
    return page_fetch_has_come(part) ||
           fail(error, "%s could not be downloaded. Check the connection and try again, or reload the page",
                what);
}

bool host_fetch_codecs(Error *error)
{
    return fetch("codecs.wasm", "the code for this format", error);
}

bool host_fetch_map(const EmbeddedFile *map, Error *error)
{
    if (!fetch(path_name(map->path), "this map", error))
        return false;
    page_fetch_copy(path_name(map->path), (uint8_t *)map->bytes); /* scripts/embed left it writable */
    return true;
}
