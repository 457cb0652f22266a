/* Keeping the system's signals from ending the program with work unsaved. */
#pragma once

#include <stdbool.h>

/* Writing past a file-size limit then fails as on a full disk. */
void signals_survive_file_limits(void);

/* Closing the terminal then asks the program to quit, as SIGTERM does, unless it runs under nohup. */
void signals_quit_on_hangup(void);

/* While they are held, Ctrl+C and its kin wait. For a few steps that must not be cut short. */
void signals_hold(bool held);
