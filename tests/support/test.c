#include "support/test.h"

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn void test_fail(const char *file, int line, const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    _assert_true(0, message, file, line);
    abort();
}

void check_near(double value, double wanted, double slack, const char *file, int line)
{
    if (!(fabs(value - wanted) <= slack))
        test_fail(file, line, "%.9g is not within %g of %.9g", value, slack, wanted);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        test_fail(file, line, "\"%s\" is not in \"%s\"", part, text ? text : "(null)");
}

int scratch_enter(void **state)
{
    (void)state;
    char folder[] = "/tmp/isoterra-test-XXXXXX";
    return mkdtemp(folder) && chdir(folder) == 0 ? setenv("XDG_DATA_HOME", folder, 1) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    const char *folder = getenv("XDG_DATA_HOME");
    return folder && strstr(folder, "/isoterra-test-") ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS)
                                                       : -1;
}

long test_setting(const char *name, long usual)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : usual;
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *stream = fopen(path, "wb");
    expect(stream, "cannot create %s", path);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

static void collect(const char *path, char *text, size_t size)
{
    FILE *stream = fopen(path, "rb");
    expect(stream, "cannot read %s", path);
    text[fread(text, 1, size - 1, stream)] = '\0';
    fclose(stream);
    remove(path);
}

Outcome run(const char *format, ...)
{
    char command[8192], line[8300];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "(%s\n) </dev/null >.stdout 2>.stderr", command);

    const int status = system(line);
    Outcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)};
    collect(".stdout", outcome.out, sizeof outcome.out);
    collect(".stderr", outcome.err, sizeof outcome.err);
    return outcome;
}
