/* Dates as whole days. Nothing here knows of hours or time zones, so no change of the clocks can skip a day.
 */
#pragma once

#include <stdbool.h>

/* Counts from 1 on Monday 1 January 2001. */
typedef int Day;

enum { NO_DAY = 0, FIRST_DAY = 1, LAST_DAY = 364877 }; /* the last of 2999 */
enum { DAYS_A_WEEK = 7 };

/* A date as a number that people can read, such as 20270104. Returns NO_DAY if there is no such date. */
Day day_of_number(int number);
int day_number(Day day);

/* Reads 2027-01-04, and nothing else. Returns NO_DAY on failure. */
Day day_parse(const char *text);

/* From 0 for Monday. */
static inline int day_of_week(Day day)
{
    return (day - FIRST_DAY) % DAYS_A_WEEK;
}

static inline int day_week(Day day)
{
    return (day - FIRST_DAY) / DAYS_A_WEEK;
}

const char *weekday_name(int day_of_week);

typedef struct {
    char chars[40];
} DayText;

DayText day_digits(Day day);   /* 2027-01-04 */
DayText day_in_words(Day day); /* Monday 4 January 2027 */
DayText day_abridged(Day day); /* Mon 4 Jan */
