/* The cache of effects and pictures, and hot reloading. */
#include "effects/library.h"

#include "base/memory.h"
#include "effects/effect.h"
#include "formats/picture.h"
#include "gl/gl.h"
#include "platform/embedded.h"

#include <string.h>

/* The real limit is unknown without a context. Every driver of the last fifteen years allows this much. */
enum { MAX_IMAGE_SIDE = 8192 };

struct EffectImage {
    SourceFile file;
    Picture picture;
    GLuint texture;       /* 0 until it is first drawn */
    char *reload_failure; /* owned; why the last save of its file was refused, or NULL */
};

static bool read_picture(Picture *picture, const SourceFile *file, Inputs *inputs, Error *error)
{
    if (!file->embedded)
        return picture_read(picture, file->path, inputs, error);
    const EmbeddedFile *embedded = embedded_find(BUILT_IN_EFFECTS, file->path, "");
    return embedded ? picture_read_memory(picture, file->path, embedded->bytes, embedded->size, error)
                    : fail(error, "%s: is not built in", file->path);
}

static void drop_pixels(EffectImage *image)
{
    picture_free(&image->picture);
    if (image->texture)
        glDeleteTextures(1, &image->texture);
    image->texture = 0;
}

/* Reads or rereads `image->file`. On failure the old picture stays. */
static bool read_image(EffectImage *image, Inputs *inputs, Error *error)
{
    image->file.stamp = image->file.embedded ? 0 : file_stamp(image->file.path);
    Picture fresh;
    if (!read_picture(&fresh, &image->file, inputs, error))
        return false;
    if (fresh.width > MAX_IMAGE_SIDE || fresh.height > MAX_IMAGE_SIDE) {
        error_set(error, "%s: is %dx%d, and an effect's picture may have %d pixels a side", image->file.path,
                  fresh.width, fresh.height, MAX_IMAGE_SIDE);
        picture_free(&fresh);
        return false;
    }
    drop_pixels(image);
    image->picture = fresh;
    return true;
}

static void free_image(EffectImage *image)
{
    drop_pixels(image);
    free(image->file.path);
    free(image->reload_failure);
    *image = (EffectImage){0};
}

static void destroy_effect(Effect *effect)
{
    effect_free(effect);
    free(effect);
}

void effect_library_free(EffectLibrary *library)
{
    for (size_t i = 0; i < library->effect_count; i++)
        destroy_effect(library->effects[i]);
    for (size_t i = 0; i < library->image_count; i++)
        free_image(&library->images[i]);
    free(library->effects);
    free(library->images);
    *library = (EffectLibrary){0};
}

static bool is_file(const SourceFile *file, const char *path, bool embedded)
{
    return file->embedded == embedded &&
           (strcmp(file->path, path) == 0 || (!embedded && path_same_file(file->path, path)));
}

/* Returns the picture's index, or -1. */
static int get_image(EffectLibrary *library, const char *path, bool embedded, Error *error)
{
    for (size_t i = 0; i < library->image_count; i++)
        if (is_file(&library->images[i].file, path, embedded))
            return (int)i;

    EffectImage image = {.file = {.path = copy_string(path), .embedded = embedded}};
    if (!read_image(&image, library->inputs, error)) {
        free_image(&image);
        return -1;
    }
    library->images =
        reserve(library->images, &library->image_capacity, library->image_count + 1, sizeof image);
    library->images[library->image_count] = image;
    return (int)library->image_count++;
}

bool effect_library_get_image(EffectLibrary *library, const char *path, EffectVector *value, Error *error)
{
    *value = (EffectVector){{*path ? (float)(get_image(library, path, false, error) + 1) : 0}};
    return !*path || value->v[0] > 0;
}

const char *effect_library_image_path(const EffectLibrary *library, EffectVector value)
{
    const bool known = value.v[0] >= 1 && value.v[0] <= (float)library->image_count;
    return known ? library->images[(size_t)value.v[0] - 1].file.path : NULL;
}

GLuint effect_library_texture(const EffectLibrary *library, int index)
{
    EffectImage *image = &library->images[index];
    if (image->texture)
        return image->texture;
    const Picture *picture = &image->picture;
    image->texture = texture_create(picture->width, picture->height, GL_RGBA8, NULL);
    for (int y = 0; y < picture->height; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, picture->height - 1 - y, picture->width, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, picture->pixels + (size_t)y * (size_t)picture->width);
    return image->texture;
}

static bool import_images(EffectLibrary *library, Effect *effect, Error *error)
{
    const SourceFile own = effect->files.files[0];
    for (int i = 0; i < effect->sampler_count; i++) {
        EffectSampler *sampler = &effect->samplers[i];
        if (sampler->kind != SAMPLER_IMPORTED)
            continue;
        char path[PATH_SIZE];
        path_from_file(path, own.path, sampler->path);
        sampler->index = get_image(library, path, own.embedded, error);
        if (sampler->index < 0) {
            source_files_add(&effect->files, path, own.embedded); /* to try again when it appears */
            return fail_within(error, own.path);
        }
    }
    return true;
}

bool effect_is_built_in(const char *name)
{
    return embedded_find(BUILT_IN_EFFECTS, name, ".fs") != NULL;
}

bool effect_check_name(const char *name, Error *error)
{
    if (effect_is_built_in(name) || looks_like_path(name) || path_exists(name))
        return true;
    error_set(error, "no effect is called \"%.200s\"", name);
    return fail_hint(error, "`isoterra effects` lists them");
}

const EffectInfo *effect_library_get(EffectLibrary *library, const char *name, Error *error)
{
    if (!effect_check_name(name, error))
        return NULL;
    const bool embedded = effect_is_built_in(name);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", name, embedded ? ".fs" : "");
    for (size_t i = 0; i < library->effect_count; i++)
        if (is_file(&library->effects[i]->files.files[0], path, embedded))
            return &library->effects[i]->info;

    Effect *effect = allocate(1, sizeof *effect);
    if (!effect_read(effect, path, embedded, library->inputs, error) ||
        !import_images(library, effect, error)) {
        destroy_effect(effect);
        return NULL;
    }
    library->effects =
        reserve(library->effects, &library->effect_capacity, library->effect_count + 1, sizeof(Effect *));
    library->effects[library->effect_count++] = effect;
    return &effect->info;
}

bool path_is_effect(const char *path)
{
    static const char *const extensions[] = {".fs", ".isf", ".frag", ".glsl"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return false;
}

EffectEntry *effect_library_add_entry(EffectStack *stack, const EffectInfo *effect, Error *error)
{
    EffectEntry *entry = effect_stack_add(stack, effect);
    if (!entry)
        error_set(error, "no room for %s: a stack holds %d effects, the built-in ones among them",
                  effect->name, EFFECT_MAX_ENTRIES);
    return entry;
}

int effect_library_add_file(EffectLibrary *library, EffectStack *stack, const char *path, Error *error)
{
    const EffectInfo *effect = effect_library_get(library, path, error);
    if (!effect)
        return -1;
    int index = 0;
    while (index < stack->count && stack->entries[index].effect != effect)
        index++;
    if (index == stack->count && !effect_library_add_entry(stack, effect, error))
        return -1;
    effect_stack_switch(stack, index, true);
    return index;
}

/* Keeps chosen values. The rest follow the file, so that an edited DEFAULT takes effect. */
static void carry_values(EffectEntry *entry, const EffectInfo *old)
{
    const EffectEntry before = *entry;
    for (int input = 0; input < entry->effect->input_count; input++) {
        const EffectInput *now = &entry->effect->inputs[input];
        const int was = effect_find_input(old, now->name);
        effect_entry_reset(entry, input);
        if (was >= 0 && old->inputs[was].type == now->type && before.values[was].chosen)
            effect_entry_set(entry, input, before.values[was]);
    }
}

void effect_library_replace_same_name(EffectLibrary *library, EffectStack *stack, const char *path)
{
    Error reported_when_added;
    const EffectInfo *effect = effect_library_get(library, path, &reported_when_added);
    for (int index = 0; effect && index < stack->count; index++) {
        const EffectInfo *old = stack->entries[index].effect;
        if (old != effect && old->path && strcmp(path_name(old->path), path_name(path)) == 0) {
            stack->entries[index].effect = effect;
            carry_values(&stack->entries[index], old);
        }
    }
}

static bool file_changed(const SourceFile *file)
{
    return !file->embedded && file_stamp(file->path) != file->stamp;
}

static bool any_file_changed(const SourceFiles *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (file_changed(&files->files[i]))
            return true;
    return false;
}

/* After a failed reload: also watches the files that `attempt` read, and marks all changes so far as seen. */
static void watch_failed_attempt(SourceFiles *files, const SourceFiles *attempt)
{
    for (size_t i = 0; i < files->count; i++)
        if (!files->files[i].embedded)
            files->files[i].stamp = file_stamp(files->files[i].path);
    /* The attempt's stamps are the older ones, so a save made while it ran is not missed. */
    for (size_t i = 0; i < attempt->count; i++) {
        const int file = source_files_add(files, attempt->files[i].path, attempt->files[i].embedded);
        files->files[file].stamp = attempt->files[i].stamp;
    }
}

static bool reload_effect(EffectLibrary *library, Effect *effect, EffectStack *stack, Error *error)
{
    Effect *spare = allocate(2, sizeof *spare), *fresh = &spare[0], *old = &spare[1];
    const bool ok = effect_read(fresh, effect->info.path, false, library->inputs, error) &&
                    import_images(library, fresh, error) &&
                    (!SDL_GL_GetCurrentContext() || effect_compile(fresh, error));
    if (ok) {
        *old = *effect;
        *effect = *fresh;
        for (int index = 0; index < stack->count; index++)
            if (stack->entries[index].effect == &effect->info)
                carry_values(&stack->entries[index], &old->info);
    } else {
        watch_failed_attempt(&effect->files, &fresh->files);
        free(effect->reload_failure);
        effect->reload_failure = copy_string(error->message);
    }
    effect_free(ok ? old : fresh);
    free(spare);
    return ok;
}

static bool reload_image(EffectImage *image, Inputs *inputs, Error *error)
{
    const bool ok = read_image(image, inputs, error);
    free(image->reload_failure);
    image->reload_failure = ok ? NULL : copy_string(error->message);
    return ok;
}

static EffectReload combine_result(EffectReload so_far, bool reloaded)
{
    return reloaded && so_far != EFFECTS_RELOAD_FAILED ? EFFECTS_RELOADED : EFFECTS_RELOAD_FAILED;
}

EffectReload effect_library_reload(EffectLibrary *library, EffectStack *stack, Error *error)
{
    EffectReload result = EFFECTS_UNCHANGED;
    for (size_t i = 0; i < library->image_count; i++)
        if (file_changed(&library->images[i].file))
            result = combine_result(result, reload_image(&library->images[i], library->inputs, error));
    for (size_t i = 0; i < library->effect_count; i++)
        if (any_file_changed(&library->effects[i]->files))
            result = combine_result(result, reload_effect(library, library->effects[i], stack, error));
    return result;
}

const char *effect_library_problem(const EffectLibrary *library)
{
    for (size_t i = 0; i < library->image_count; i++)
        if (library->images[i].reload_failure)
            return library->images[i].reload_failure;
    for (size_t i = 0; i < library->effect_count; i++)
        if (library->effects[i]->reload_failure)
            return library->effects[i]->reload_failure;
    return NULL;
}

bool effect_library_reads(const EffectLibrary *library, const char *path)
{
    for (size_t i = 0; i < library->image_count; i++)
        if (is_file(&library->images[i].file, path, false))
            return true;
    for (size_t i = 0; i < library->effect_count; i++) {
        const SourceFiles *files = &library->effects[i]->files;
        for (size_t file = 0; file < files->count; file++)
            if (is_file(&files->files[file], path, false))
                return true;
    }
    return false;
}

void effect_library_forget_graphics(EffectLibrary *library)
{
    for (size_t i = 0; i < library->effect_count; i++) {
        Effect *effect = library->effects[i];
        for (int pass = 0; pass < effect->pass_count; pass++)
            effect->passes[pass].program = 0;
        free(effect->failure);
        effect->failure = NULL;
    }
    for (size_t i = 0; i < library->image_count; i++)
        library->images[i].texture = 0;
}
