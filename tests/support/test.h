/* What every test program includes: cmocka, and scratch files and commands. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka has a fail() of its own, which must not replace the product's. Its fail_msg is built on it. */
#include "base/error.h"
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#pragma pop_macro("fail")
#undef fail_msg

#include "base/memory.h"
#include "platform/file.h"

#include <math.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN_TESTS(...)                                                                                       \
    int main(void)                                                                                           \
    {                                                                                                        \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                     \
        return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);                                  \
    }
#define T(name) cmocka_unit_test(name)

/* Unlike cmocka's own assertions, these tell analysers that they do not return, and NaN fails them. */
#define expect(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
#define assert_near(value, wanted, slack) check_near(value, wanted, slack, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* For calls that take `&error`, an Error that the test declares. */
#define assert_ok(call) expect(call, "%s failed: %s", #call, error.message)

PRINTF_LIKE(3) _Noreturn void test_fail(const char *file, int line, const char *format, ...);
void check_near(double value, double wanted, double slack, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* Each test program works in a new empty folder, which is also its user data folder. */
int scratch_enter(void **state);
int scratch_leave(void **state);

/* A number from the environment, for a longer run of a seeded test. */
long test_setting(const char *name, long usual);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

typedef struct {
    int status; /* the exit status, or 128 + the signal */
    char out[1 << 16], err[1 << 13];
} Outcome;

/* Runs a shell command line, in which `isoterra` is the binary under test and $SOURCE the checkout. */
PRINTF_LIKE(1) Outcome run(const char *format, ...);
