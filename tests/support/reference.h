/* Reference pictures: small copies of what the game drew when someone last looked and approved.
 *
 * They live in tests/references/. A failure writes what was drawn, and where it differs, to
 * picture-failures/ in the build folder. `UPDATE_PICTURES=1 scripts/test` renews those that differ. */
#pragma once

#include "support/pictures.h"

/* Frees the picture. A mismatch is only noted, so that one run shows them all. */
void check_reference(const char *name, Picture picture);

/* Call at the end of a test: fails it if any check_reference did. */
void assert_references_matched(void);
