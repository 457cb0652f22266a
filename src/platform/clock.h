/* Real time. The game itself knows only ticks. */
#pragma once

/* Monotonic seconds since an arbitrary moment. */
double clock_seconds(void);

typedef struct {
    int year, month, day; /* months and days count from 1 */
    double seconds;       /* since midnight */
} Date;

/* In the user's time zone. All 0 if the system cannot say. */
Date clock_date(void);
