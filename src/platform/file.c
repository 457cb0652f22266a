/* The system-independent part of file.h: the list of inputs, text files and the watcher. */
#include "platform/file.h"

#include "base/memory.h"

#include <SDL.h>
#include <errno.h>
#include <stdatomic.h>
#include <string.h>

bool fail_with_errno(Error *error, const char *action)
{
    return fail(error, "cannot %s: %s", action,
                errno == EBUSY ? "another program is using it" : strerror(errno));
}

bool inputs_add(Inputs *inputs, const char *path)
{
    if (!inputs)
        return true;
    const size_t size = strlen(path) + 1;
    Input *added = allocate(1, sizeof *added + size);
    memcpy(added->path, path, size);
    /* Append at the first empty link. A link never changes once set, so no lock is needed. */
    for (Input *_Atomic *link = &inputs->first;;) {
        Input *held = NULL;
        if (atomic_compare_exchange_strong(link, &held, added))
            return true;
        if (strcmp(held->path, path) == 0)
            break;
        link = &held->next;
    }
    free(added);
    return false;
}

void inputs_free(Inputs *inputs)
{
    for (Input *input = inputs ? atomic_exchange(&inputs->first, NULL) : NULL, *next; input; input = next) {
        next = input->next;
        free(input);
    }
}

bool inputs_have(const Inputs *inputs, const char *path)
{
    for (const Input *input = inputs ? inputs->first : NULL; input; input = input->next)
        if (path_same_file(input->path, path))
            return true;
    return false;
}

bool inputs_check_output(const Inputs *inputs, const char *path, Error *error)
{
    return !inputs_have(inputs, path) ||
           fail(error, "%s: is a file that this command reads; give another name to write to", path);
}

/* Not SDL_iconv_string, which can leave its result without a terminating NUL. */
static char *decode_utf16(const uint8_t *bytes, size_t size, Error *error)
{
    size_t left = size - 2, room = left / 2 * 3;
    char *text = try_allocate(room + 1, 1, error), *out = text;
    if (!text)
        return NULL;
    const char *in = (const char *)bytes + 2;
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", bytes[0] == 0xff ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter != -1) {
        SDL_iconv(converter, &in, &left, &out, &room);
        SDL_iconv_close(converter);
    }
    if (left == 0)
        return text;
    free(text);
    error_set(error, "is not valid UTF-16 text");
    return NULL;
}

char *text_decode(const uint8_t *bytes, size_t size, Error *error)
{
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0))
        return decode_utf16(bytes, size, error);
    if (memchr(bytes, '\0', size)) {
        error_set(error, "is not a text file");
        return NULL;
    }
    const size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    char *text = try_allocate(size - mark + 1, 1, error);
    return text ? memcpy(text, bytes + mark, size - mark) : NULL;
}

static char *read_text(FILE *stream, size_t size, Error *error)
{
    uint8_t *bytes = try_allocate(size, 1, error);
    if (!bytes)
        return NULL;
    size = fread(bytes, 1, size, stream);
    char *text = !ferror(stream) || fail_with_errno(error, "read") ? text_decode(bytes, size, error) : NULL;
    free(bytes);
    return text;
}

char *file_read_text(const char *path, Inputs *inputs, int64_t max_bytes, Error *error)
{
    int64_t size;
    FILE *stream = file_open(path, inputs, &size, error);
    if (!stream)
        return NULL;
    if (size > max_bytes)
        error_set(error, "is too large: the limit is %d KiB", (int)(max_bytes / 1024));
    char *text = size > max_bytes ? NULL : read_text(stream, (size_t)size, error);
    fclose(stream);
    return text;
}

static bool write_string(FILE *stream, const void *text, Error *error)
{
    return fputs(text, stream) >= 0 || fail_with_errno(error, "write");
}

bool file_write_text(const char *path, FileOverwrite overwrite, const char *text, Error *error)
{
    return file_write(path, overwrite, write_string, text, error);
}

bool file_watch_poll(FileWatch *watch, uint64_t stamp)
{
    const bool settled = stamp == watch->polled;
    watch->polled = stamp;
    return settled && stamp != watch->loaded;
}

void file_watch_mark_loaded(FileWatch *watch, uint64_t stamp)
{
    *watch = (FileWatch){stamp, stamp};
}
