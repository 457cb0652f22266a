/* What the editor's two services share. */
#pragma once

#include "app/app.h"
#include "headwaters/editor/shelf.h"

/* Opens a level in the editor, which from then on keeps each change to it. One with no id is not stored until
 * it changes. */
void editing_begin(App *app, const KeptLevel *kept);

/* Shows the outcome of a change to the shelf. */
void report_shelf_trouble(App *app, bool succeeded, const Error *notice, const Error *error);
