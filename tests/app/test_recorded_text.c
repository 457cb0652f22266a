/* What a recording's text keeps of each command. */
#include "game/dispatch.h"
#include "game/recording.h"
#include "support/test.h"

static void assert_survives(Command command)
{
    Recording written = {.map = copy_string("built-in:alps")}, read;
    Text text = {0};
    Error error;
    recording_add(&written, 7, &command);
    recording_format(&written, &text);
    assert_ok(recording_parse(&read, text.chars, &error));
    assert_int_equal(read.count, 1);
    const Command found = read.commands[0].command;
    assert_int_equal(read.commands[0].tick, 7);
    expect(found.action == command.action && found.x == command.x && found.y == command.y &&
               found.amount == command.amount && found.release == command.release,
           "%s %d %d %.9g came back as %s %d %d %.9g", command.action->name, command.x, command.y,
           command.amount, found.action->name, found.x, found.y, found.amount);
    text_free(&text);
    recording_free(&written);
    recording_free(&read);
}

TEST(every_action_comes_back_with_its_numbers_whichever_of_them_are_zero)
{
    static const int wholes[] = {0, -3, 65535};
    static const float amounts[] = {0, -1.0F / 3, 1e-7F};
    for (int i = 0; action_at(i); i++) {
        for (int mix = 0; mix < 27; mix++)
            assert_survives((Command){.action = action_at(i),
                                      .x = wholes[mix % 3],
                                      .y = wholes[mix / 3 % 3],
                                      .amount = amounts[mix / 9]});
        if (action_at(i)->trigger == WHILE_HELD)
            assert_survives((Command){.action = action_at(i), .release = true});
    }
}

RUN_TESTS(T(every_action_comes_back_with_its_numbers_whichever_of_them_are_zero))
