/* The system's own matching will not do: it also looks at short names, so *.tif would find a .tiff, and the C
 * library's leaves alone a pattern that is quoted for its spaces. */
#include "platform/windows/wildcards.h"

#include "base/memory.h"
#include "platform/windows/wide.h"

#include <string.h>

void words_add(Words *words, const char *word)
{
    words->items = reserve(words->items, &words->capacity, words->count + 2, sizeof *words->items);
    words->items[words->count++] = copy_string(word);
    words->items[words->count] = NULL;
}

static Wide upper_case(const char *text)
{
    Wide wide = wide_text(text);
    CharUpperW(wide.chars);
    return wide;
}

/* On a mismatch, the last star takes one more letter. */
static bool matches(const wchar_t *pattern, const wchar_t *name)
{
    const wchar_t *after_star = NULL, *star_end = NULL;
    while (*name) {
        if (*pattern == L'*') {
            after_star = ++pattern;
            star_end = name;
        } else if (*pattern == L'?' || *pattern == *name) {
            pattern++;
            name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++star_end;
        } else {
            return false;
        }
    }
    return !pattern[wcsspn(pattern, L"*")];
}

typedef struct {
    Words *words;
    Wide pattern;     /* of one name */
    const char *rest; /* of the path, from the slash after that name */
} Search;

static void add_existing(Words *words, const char *path);

static void visit(void *data, const char *neighbour)
{
    const Search *search = data;
    const Wide name = upper_case(path_name(neighbour));
    if ((*name.chars == L'.' && *search->pattern.chars != L'.') ||
        !matches(search->pattern.chars, name.chars))
        return;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", neighbour, search->rest);
    add_existing(search->words, path);
}

/* The question mark of a long path's \\?\ is no wildcard. */
static const char *first_wildcard(const char *path)
{
    return strpbrk(strncmp(path, "\\\\?\\", 4) == 0 ? path + 4 : path, "*?");
}

static void add_existing(Words *words, const char *path)
{
    const char *wildcard = first_wildcard(path);
    if (!wildcard) {
        if (path_exists(path))
            words_add(words, path);
        return;
    }
    const char *rest = wildcard + strcspn(wildcard, "/\\");
    char start[PATH_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)(rest - path), path);
    Error no_folder;
    path_visit_neighbours(start, visit, &(Search){words, upper_case(path_name(start)), rest}, &no_folder);
}

static int compare_words(const void *a, const void *b)
{
    return _stricmp(*(char *const *)a, *(char *const *)b);
}

void words_add_matches(Words *words, const char *pattern)
{
    const size_t first = words->count;
    if (first_wildcard(pattern))
        add_existing(words, pattern);
    if (words->count == first)
        words_add(words, pattern);
    qsort(words->items + first, words->count - first, sizeof *words->items, compare_words);
}
