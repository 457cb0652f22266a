/* The real window, started on a file that it cannot read without being told how. */
#include "desktop.h"

#include <signal.h>

TEST(a_raw_file_on_the_command_line_is_asked_about_once)
{
    assert_int_equal(
        run("isoterra convert land:4 --map-size 129x70 -o made.r16 && cp made.r16 bare.raw").status, 0);
    Desktop desktop = desktop_start("bare.raw --still --mute --size 640x400");
    desktop_do("key 1 2 9 Return");
    desktop_wait_for_title(&desktop, "bare.raw");
    assert_int_equal(desktop_stop(&desktop, SIGTERM), 0);
    assert_contains(run("cat isoterra/readings.json").out, "--raw-size=129x70");

    desktop = desktop_start("bare.raw --still --mute --size 640x400");
    desktop_wait_for_title(&desktop, "bare.raw");
    assert_int_equal(desktop_stop(&desktop, SIGTERM), 0);
}

RUN_TESTS(DESKTOP_T(a_raw_file_on_the_command_line_is_asked_about_once))
