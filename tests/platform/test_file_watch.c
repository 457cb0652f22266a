#include "support/test.h"

#include "platform/file.h"

enum { LOADED = 1, HALF_WRITTEN, SAVED };

TEST(a_change_is_reported_once_it_has_settled)
{
    FileWatch watch = {0};
    file_watch_mark_loaded(&watch, LOADED);
    assert_false(file_watch_poll(&watch, LOADED));
    assert_false(file_watch_poll(&watch, HALF_WRITTEN));
    assert_false(file_watch_poll(&watch, SAVED));
    assert_true(file_watch_poll(&watch, SAVED));
    file_watch_mark_loaded(&watch, SAVED);
    assert_false(file_watch_poll(&watch, SAVED));
}

RUN_TESTS(T(a_change_is_reported_once_it_has_settled))
