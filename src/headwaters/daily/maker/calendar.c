#include "headwaters/daily/maker/calendar.h"

#include <stdio.h>

enum { FIRST_YEAR = 2001, LAST_YEAR = 2999, MONTHS = 12, FEBRUARY = 2 };

static const char *const MONTH_NAMES[MONTHS] = {"January",   "February", "March",    "April",
                                                "May",       "June",     "July",     "August",
                                                "September", "October",  "November", "December"};

typedef struct {
    int year, month, day;
} CalendarDate;

static Day new_years_day(int year)
{
    const int past = year - FIRST_YEAR;
    return FIRST_DAY + 365 * past + past / 4 - past / 100 + past / 400;
}

static int month_length(int year, int month)
{
    static const int lengths[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int leap_days = new_years_day(year + 1) - new_years_day(year) - 365;
    return lengths[month - 1] + (month == FEBRUARY ? leap_days : 0);
}

static CalendarDate date_of(Day day)
{
    CalendarDate date = {FIRST_YEAR + (day - FIRST_DAY) / 366, 1, 0};
    while (new_years_day(date.year + 1) <= day)
        date.year++;
    date.day = day - new_years_day(date.year) + 1;
    while (date.month < MONTHS && date.day > month_length(date.year, date.month))
        date.day -= month_length(date.year, date.month++);
    return date;
}

Day day_of_number(int number)
{
    const CalendarDate date = {number / 10000, number / 100 % 100, number % 100};
    if (date.year < FIRST_YEAR || date.year > LAST_YEAR || date.month < 1 || date.month > MONTHS ||
        date.day < 1 || date.day > month_length(date.year, date.month))
        return NO_DAY;
    Day day = new_years_day(date.year) + date.day - 1;
    for (int month = 1; month < date.month; month++)
        day += month_length(date.year, month);
    return day;
}

int day_number(Day day)
{
    const CalendarDate date = date_of(day);
    return date.year * 10000 + date.month * 100 + date.day;
}

Day day_parse(const char *text)
{
    int number = 0;
    for (const char *form = "0000-00-00"; *form; form++, text++) {
        if (*form == '-' ? *text != '-' : *text < '0' || *text > '9')
            return NO_DAY;
        number = *form == '-' ? number : 10 * number + (*text - '0');
    }
    return *text ? NO_DAY : day_of_number(number);
}

const char *weekday_name(int day_of_week)
{
    static const char *const names[DAYS_A_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                   "Friday", "Saturday", "Sunday"};
    return names[day_of_week];
}

DayText day_digits(Day day)
{
    const CalendarDate date = date_of(day);
    DayText text;
    snprintf(text.chars, sizeof text.chars, "%04d-%02d-%02d", date.year, date.month, date.day);
    return text;
}

DayText day_in_words(Day day)
{
    const CalendarDate date = date_of(day);
    DayText text;
    snprintf(text.chars, sizeof text.chars, "%s %d %s %d", weekday_name(day_of_week(day)), date.day,
             MONTH_NAMES[date.month - 1], date.year);
    return text;
}

DayText day_abridged(Day day)
{
    const CalendarDate date = date_of(day);
    DayText text;
    snprintf(text.chars, sizeof text.chars, "%.3s %d %.3s", weekday_name(day_of_week(day)), date.day,
             MONTH_NAMES[date.month - 1]);
    return text;
}
