/* The files that a command has read, so that it never writes over one. file_open takes the list, and is the
 * only way to read a file, so no reader can leave its files out. Safe to use from any thread. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct Input Input;
struct Input {
    Input *_Atomic next;
    char path[];
};

/* In the order in which they were first read. Starts as {NULL}. */
typedef struct {
    Input *_Atomic first;
} Inputs;

/* For a file that may be replaced after it is read: one of the game's own stores, or one that is only looked
 * at to learn its kind. Every function here takes it, as an empty list that stays empty. */
#define NOT_AN_INPUT ((Inputs *)NULL)

/* For a file that is yet to be opened, or that another program reads for this one. False if that very
 * path was there already. */
bool inputs_add(Inputs *inputs, const char *path);
void inputs_free(Inputs *inputs);

/* Whether `path` is one of them, by any name or link. */
bool inputs_have(const Inputs *inputs, const char *path);

/* Fails if it is. The message names it. */
bool inputs_check_output(const Inputs *inputs, const char *path, Error *error);
