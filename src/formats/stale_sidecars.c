/* Finds the sidecars left by an earlier file of the same name, and removes those that no other map uses. */
#include "base/memory.h"
#include "formats/map_format.h"
#include "formats/sidecars.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <string.h>

/* Whether the file at `path`, which has the new map's stem, uses the sidecar. */
typedef bool SidecarUser(const char *path, const char *sidecar);

typedef struct {
    char path[PATH_SIZE];
    SidecarUser *is_user; /* NULL if the name can only belong to the new map */
    bool is_overridden;   /* by the new map's own metadata, so it does no harm if it stays */
} Sidecar;

typedef bool SidecarVisitor(const NewRaster *raster, const Sidecar *sidecar, Error *error);

/* GDAL and other programs read maps with any extension, so only known non-map extensions are ruled out. */
static bool may_be_foreign_map(const char *path)
{
    static const char *const others[] = {".hdr", ".prj", ".wld", ".stx", ".clr",
                                         ".stl", ".glb", ".vox", ".txt", ".json"};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (path_has_extension(path, others[i]))
            return false;
    const char *extension = path_extension(path);
    const bool is_world_file = *extension && SDL_tolower(extension[strlen(extension) - 1]) == 'w' &&
                               !path_has_extension(path, ".ecw");
    return !is_world_file;
}

/* For a built-in format, reading the header shows whether the sidecar is opened: a map with location tags
 * needs none. */
static bool uses_location_file(const char *path, const char *sidecar)
{
    if (!map_format_for_extension(path))
        return may_be_foreign_map(path) &&
               (path_has_extension(sidecar, ".wld") || path_has_extension(sidecar, ".prj"));
    MapHeader header;
    Inputs read = {NULL};
    Error unreadable;
    const bool uses = !map_header_read(&header, path, &(ReadOptions){0}, &read, NULL, &unreadable) ||
                      inputs_have(&read, sidecar);
    inputs_free(&read);
    return uses;
}

static bool uses_header(const char *path, const char *sidecar)
{
    (void)sidecar;
    const MapFormat *format = map_format_for_extension(path);
    return format ? format->is_raw : may_be_foreign_map(path);
}

/* Tells an ENVI or ESRI header from a Radiance picture, which is also .hdr. */
static bool is_grid_header(const char *path)
{
    Error not_text;
    char *text = file_read_text(path, NOT_AN_INPUT, SIDECAR_MAX_BYTES, &not_text);
    const bool is_header = text && (strncmp(text, "ENVI", 4) == 0 || strstr(SDL_strlwr(text), "nrows"));
    free(text);
    return is_header;
}

/* Readers look for an extension in either case. */
static bool visit_both_cases(const NewRaster *raster, Sidecar sidecar, SidecarVisitor *visit, Error *error)
{
    char *extension = sidecar.path + (path_extension(sidecar.path) - sidecar.path);
    for (int upper = 0; upper < 2; upper++) {
        (upper ? SDL_strupr : SDL_strlwr)(extension);
        const bool is_there = path_exists(sidecar.path) && !path_is_folder(sidecar.path) &&
                              (!path_has_extension(sidecar.path, ".hdr") || is_grid_header(sidecar.path));
        if (is_there && !visit(raster, &sidecar, error))
            return false;
    }
    return true;
}

static bool visit_sidecars(const NewRaster *raster, SidecarVisitor *visit, Error *error)
{
    static const char *const endings[] = {".aux.xml", ".ovr", ".msk", ".hdr"};
    const MapFormat *format = map_format_for_extension(raster->path);
    if (!format)
        return true;
    const bool is_placed = raster->place && raster->place->placed;
    bool ok = true;
    Sidecar sidecar = {0};
    for (int i = 0; ok && i < COUNT_OF(endings); i++) {
        snprintf(sidecar.path, PATH_SIZE, "%s%s", raster->path, endings[i]);
        ok = visit_both_cases(raster, sidecar, visit, error);
    }
    for (int which = 0; ok && format->is_picture && which < WORLD_FILE_NAMES; which++) {
        /* The first name is the one that the new map's own world file will take. */
        const bool is_rewritten = which == 0 && format->location == LOCATION_IN_SIDECARS;
        sidecar = (Sidecar){.is_user = uses_location_file, .is_overridden = is_placed && !is_rewritten};
        world_file_name(sidecar.path, raster->path, which);
        ok = visit_both_cases(raster, sidecar, visit, error);
    }
    if (ok && is_placed) {
        sidecar = (Sidecar){.is_user = uses_location_file};
        sidecar_name(sidecar.path, raster->path, ".prj");
        /* A .prj that was read with the source is right for the new map too. */
        sidecar.is_overridden = crs_is_given(raster->place) || inputs_have(raster->inputs, sidecar.path);
        ok = visit_both_cases(raster, sidecar, visit, error);
    }
    if (ok && format->is_raw) {
        /* If it stays, the new map's shape goes into its .aux.xml. */
        sidecar = (Sidecar){.is_user = uses_header, .is_overridden = true};
        sidecar_name(sidecar.path, raster->path, ".hdr");
        ok = visit_both_cases(raster, sidecar, visit, error);
    }
    return ok;
}

typedef struct {
    const NewRaster *raster;
    const Sidecar *sidecar;
    char user[PATH_SIZE]; /* "" until one is found */
} UserSearch;

static void consider_user(void *data, const char *path)
{
    UserSearch *search = data;
    char unpacked[PATH_SIZE], stem[PATH_SIZE], own_stem[PATH_SIZE];
    sidecar_name(unpacked, path, "");
    sidecar_name(stem, path_has_extension(path, ".gz") ? unpacked : path, "");
    sidecar_name(own_stem, search->raster->path, "");
    if (strcmp(stem, own_stem) == 0 && !path_is_folder(path) && !path_same_file(path, search->raster->path) &&
        search->sidecar->is_user(path, search->sidecar->path))
        snprintf(search->user, PATH_SIZE, "%s", path);
}

/* Fails with the reason why the sidecar must stay. */
static bool check_removable(const NewRaster *raster, const Sidecar *sidecar, Error *error)
{
    UserSearch search = {.raster = raster, .sidecar = sidecar};
    Error unlisted;
    if (sidecar->is_user)
        path_visit_siblings(raster->path, consider_user, &search, &unlisted);
    if (*search.user)
        return fail(error,
                    "%s: %s belongs to %s, and would be taken to describe this file too; give another name",
                    raster->path, path_name(sidecar->path), path_name(search.user));
    return !inputs_have(raster->inputs, sidecar->path) ||
           fail(error, "%s: would replace %s, which is a file that this command reads; give another name",
                raster->path, path_name(sidecar->path));
}

static bool check_sidecar(const NewRaster *raster, const Sidecar *sidecar, Error *error)
{
    return sidecar->is_overridden || check_removable(raster, sidecar, error);
}

static bool remove_sidecar(const NewRaster *raster, const Sidecar *sidecar, Error *error)
{
    Error must_stay;
    return !check_removable(raster, sidecar, &must_stay) || file_remove(sidecar->path) ||
           fail(error, "%s: describes the file that was replaced, and cannot be removed: %s", sidecar->path,
                strerror(errno));
}

bool stale_sidecars_check(const NewRaster *raster, Error *error)
{
    return visit_sidecars(raster, check_sidecar, error);
}

bool stale_sidecars_remove(const NewRaster *raster, Error *error)
{
    return visit_sidecars(raster, remove_sidecar, error);
}
