/* What the editor's tests share. */
#pragma once

#include "headwaters/editor/editor.h"
#include "support/script.h"

/* A phone on its side. */
#define WINDOW "--size 844x390"

/* The editor on the starter hill, in a fresh profile. */
Harness *open_new_level(void);

/* As a keyboard or an input method would send it. */
void type_text(Harness *harness, const char *text);

/* Runs ticks until the prover has ended. */
void wait_for_prover(Harness *harness);

static inline const Level *edited_level(const Harness *harness)
{
    return &editor_of(harness->game)->level;
}
