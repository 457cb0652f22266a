#include "support/test.h"

#define expect_success(...)                                                                                  \
    do {                                                                                                     \
        const Outcome outcome = run(__VA_ARGS__);                                                            \
        expect(outcome.status == 0, "%s%s", outcome.out, outcome.err);                                       \
    } while (0)

TEST(a_recording_replaces_only_a_recording)
{
    expect_success("isoterra convert alps -o other.png && cp other.png before.png");
    const Outcome refused = run("SDL_VIDEODRIVER=offscreen timeout 20 isoterra valley --record other.png");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "other.png");
    expect_success("cmp other.png before.png");
}

TEST(stdout_is_appended_to_and_holds_nothing_but_the_file)
{
    expect_success("echo first > log && isoterra solve alps -o /dev/stdout >> log && isoterra solve alps -o "
                   "plain.txt && { echo first; cat plain.txt; } | cmp - log");
    expect_success("isoterra render alps --size 64x36 -o plain.png && isoterra render alps --size 64x36 -o - "
                   "| cmp - plain.png");
}

TEST(a_dangling_link_is_written_through)
{
    expect_success("ln -s target.png link.png && isoterra convert alps -o link.png && test -L link.png && "
                   "test -s target.png");
}

TEST(past_a_file_size_limit_the_old_file_stays_and_the_cause_is_named)
{
    const Outcome outcome = run("mkdir limited && cd limited && echo old > map.tif && (ulimit -f 8; isoterra "
                                "convert alps -o map.tif; echo $?); cat *");
    assert_string_equal(outcome.out, "1\nold\n");
    assert_contains(outcome.err, "too large");
}

/* The game is told to end as soon as it has a file open in the folder. */
TEST(an_interrupted_command_leaves_no_file)
{
    const Outcome outcome =
        run("mkdir interrupted; isoterra convert noise:1 --map-size 3000x3000 -o interrupted/map.png & "
            "while kill -0 $! && ! ls -l /proc/$!/fd | grep -q /interrupted/; do sleep 0.01; done; kill "
            "-TERM $!; wait $!; echo $?; ls -A interrupted");
    assert_string_equal(outcome.out, "143\n");
}

TEST(a_missing_folder_is_refused_before_the_map_is_read)
{
    write_text("bad.png", "not a map");
    static const char *const commands[] = {"convert", "render", "solve"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = run("isoterra %s bad.png -o nowhere/out.png", commands[i]);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "nowhere");
    }
}

TEST(a_long_command_shows_progress_on_a_terminal_alone)
{
    static const char command[] = "isoterra convert land:1 --map-size 2500x2500 -o long.r16";
    const Outcome piped = run("%s", command);
    assert_string_equal(piped.err, "");
    const Outcome on_terminal = run("script -qec '%s' /dev/null", command);
    assert_contains(on_terminal.out, "%");
}

TEST(a_picture_that_does_not_fit_in_memory_is_refused)
{
#ifdef __SANITIZE_ADDRESS__
    /* The sanitizer reserves more addresses than ulimit would allow, and has a limit of its own. */
    static const char limit[] = "ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=1000";
#else
    static const char limit[] = "ulimit -v 3000000;";
#endif
    const Outcome outcome =
        run("%s isoterra render alps --fit --size 16384x16384 --effect bloom -o huge.png", limit);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "memory");
}

/* With ever more memory, an export fails with a message until it gives the very file that it gives with no
 * limit. */
TEST(an_export_that_runs_out_of_memory_says_so)
{
#ifdef __SANITIZE_ADDRESS__
    static const char limit[] = "export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=";
    const int least = 2, step = 3;
#else
    static const char limit[] = "ulimit -d ";
    const int least = 8000, step = 9000;
#endif
    static const char *const outputs[] = {"map.vox", "map.stl", "map.glb", "map.png --layer colour"};
    expect_success("isoterra convert land:1 --map-size 800x800 -o land.tif && mkdir free");
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        expect_success("cd free && isoterra convert ../land.tif -o %s", outputs[i]);
        int failures = 0;
        for (;; failures++) {
            const Outcome outcome = run("export ISOTERRA_THREADS=1; %s%d; isoterra convert land.tif -o %s",
                                        limit, least + step * failures, outputs[i]);
            if (outcome.status == 0)
                break;
            expect(outcome.status == 1 && strstr(outcome.err, "memory") && failures < 100,
                   "%s: status %d: %s", outputs[i], outcome.status, outcome.err);
        }
        expect(failures > 0, "%s never ran out", outputs[i]);
        expect_success("cmp %.7s free/%.7s", outputs[i], outputs[i]);
    }
}

RUN_TESTS(T(a_recording_replaces_only_a_recording), T(stdout_is_appended_to_and_holds_nothing_but_the_file),
          T(a_dangling_link_is_written_through),
          T(past_a_file_size_limit_the_old_file_stays_and_the_cause_is_named),
          T(an_interrupted_command_leaves_no_file), T(a_missing_folder_is_refused_before_the_map_is_read),
          T(a_long_command_shows_progress_on_a_terminal_alone),
          T(a_picture_that_does_not_fit_in_memory_is_refused), T(an_export_that_runs_out_of_memory_says_so))
