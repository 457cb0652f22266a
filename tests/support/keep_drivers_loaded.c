/* Linked into every program of a sanitizer build. */
#include <dlfcn.h>

/* LeakSanitizer takes the globals of an unloaded graphics driver for leaks, so none is unloaded. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
