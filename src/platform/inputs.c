#include "platform/inputs.h"

#include "base/memory.h"
#include "platform/path.h"

#include <stdatomic.h>
#include <string.h>

bool inputs_add(Inputs *inputs, const char *path)
{
    if (!inputs)
        return true;
    const size_t size = strlen(path) + 1;
    Input *added = allocate(1, sizeof *added + size);
    memcpy(added->path, path, size);
    /* It takes the first link that is empty. A link never changes once it is set, so no lock is needed. */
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
