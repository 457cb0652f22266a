#include "headwaters/daily/daily.h"

#include "base/memory.h"
#include "headwaters/daily/maker/maker.h"
#include "platform/clock.h"

#include <stdio.h>
#include <string.h>

static void write_caption(char text[ORIGIN_TEXT_SIZE], int number)
{
    snprintf(text, ORIGIN_TEXT_SIZE, "Daily, %s", day_abridged(day_of_number(number)).chars);
}

static void write_date(char text[ORIGIN_TEXT_SIZE], int number)
{
    snprintf(text, ORIGIN_TEXT_SIZE, "%s", day_digits(day_of_number(number)).chars);
}

const BoardOrigin daily_origin = {
    .write_caption = write_caption,
    .option = "daily",
    .write_option_value = write_date,
    .next = {ICON_CALENDAR, "Result", &daily_actions[DAILY_SHOW]},
};

void open_daily(Game *game, Day day)
{
    Daily *daily = daily_of(game);
    if (daily->made_day != day)
        daily_make(&daily->made, day);
    daily->made_day = day;
    headwaters_open_guest(game, &daily->made, &daily_origin, day_number(day));
}

Day daily_today(void)
{
    const Date date = clock_date();
    return max_int(day_of_number(date.year * 10000 + date.month * 100 + date.day), FIRST_DAY);
}

Day daily_named_in(const char *message)
{
    static const char *const forms[] = {"?daily=", "&daily=", "--daily=", "--daily "};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *found = strstr(message, forms[i]);
        if (!found)
            continue;
        char date[sizeof "2027-01-31"];
        snprintf(date, sizeof date, "%s", found + strlen(forms[i]));
        return strncmp(date, "today", strlen("today")) == 0 ? daily_today() : day_parse(date);
    }
    return NO_DAY;
}

static void on_choose(Game *game, const Command *command)
{
    daily_of(game)->chosen = day_of_number(command->x);
    daily_of(game)->is_awaited = false;
}

static void on_show(Game *game, const Command *command)
{
    on_choose(game, command);
    game_open_screen(game, SCREEN_DAILY);
}

static void on_open(Game *game, const Command *command)
{
    open_daily(game, max_int(day_of_number(command->x), FIRST_DAY));
}

// clang-format off
const Action daily_actions[] = {
    [DAILY_SHOW]   = {"daily",        NULL, NULL, ON_PRESS, IN_ALL,   on_show,   0, NULL},
    [DAILY_CHOOSE] = {"choose-daily", NULL, NULL, ON_PRESS, IN_OWNER, on_choose, 0, NULL},
    [DAILY_PLAY]   = {"play-daily",   NULL, NULL, ON_PRESS, IN_OWNER, NULL,      0, NULL},
    [DAILY_COPY]   = {"copy-daily",   NULL, NULL, ON_PRESS, IN_OWNER, NULL,      0, NULL},
    [DAILY_OPEN]   = {"open-daily",   NULL, NULL, ON_PRESS, IN_ALL,   on_open,   0, NULL},
};
// clang-format on
