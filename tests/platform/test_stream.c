#include "support/test.h"

#include "platform/file.h"
#include "platform/jobs.h"

TEST(a_read_stops_at_either_end)
{
    FILE *stream = stream_open_memory("abcdef", 6);
    char text[8] = "";
    assert_int_equal(stream_read_at(stream, 4, text, 4), 2);
    assert_string_equal(text, "ef");
    assert_int_equal(stream_offset(stream), 6);
    assert_int_equal(stream_read_at(stream, -1, text, 1), 0);
    assert_int_equal(stream_read_at(stream, 7, text, 1), 0);
    fclose(stream);
}

TEST(offsets_pass_32_bits)
{
    const int64_t far = INT64_C(5) << 30;
    write_text("short", "text");
    FILE *stream = fopen("short", "rb");
    assert_true(stream_seek(stream, far));
    assert_int_equal(stream_offset(stream), far);
    fclose(stream);
}

enum { NUMBERS = 100000 };

typedef struct {
    FILE *stream;
    int read[NUMBERS];
} Shared;

static void read_number(void *data, int index)
{
    Shared *shared = data;
    stream_read_at(shared->stream, index * (int64_t)sizeof(int), &shared->read[index], sizeof(int));
}

TEST(threads_can_share_a_stream)
{
    static int numbers[NUMBERS];
    static Shared shared;
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = i;
    write_bytes("numbers", numbers, sizeof numbers);
    shared.stream = fopen("numbers", "rb");
    setenv("ISOTERRA_THREADS", "4", 1);
    parallel_for(NUMBERS, read_number, &shared);
    fclose(shared.stream);
    assert_int_equal(memcmp(shared.read, numbers, sizeof numbers), 0);
}

RUN_TESTS(T(a_read_stops_at_either_end), T(offsets_pass_32_bits), T(threads_can_share_a_stream))
