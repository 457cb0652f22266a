/* Real time. The game itself knows only ticks. */
#pragma once

/* Seconds since some moment in the past. Never goes back. */
double clock_seconds(void);
