/* Linked into every program of a sanitizer build. */
#include <dlfcn.h>

/* LeakSanitizer takes the globals of an unloaded graphics driver for leaks, so none is unloaded. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

/* The sanitizer guesses the extent of a driver's thread-local storage. Now and then the guess
 * is wild, and crashes the leak check. It still treats that storage as reachable without the guess. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the name is the sanitizer's
const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
