/* Keeps a picture of the wanted shot in the background: first a quick draft, and then a sharp one. A draft is
 * always finished, so that a drag is seen to move; a sharp picture is dropped as soon as it is out of date.
 */
#pragma once

#include "photo/photo.h"
#include "platform/jobs.h"

typedef struct {
    Picture picture;
    PhotoLegend legend;
    uint64_t key; /* of the land and the shot that were wanted */
    bool is_draft;
} Take;

/* Starts as {0}. */
typedef struct {
    Take latest; /* with no pixels until the first is taken */

    /* While the task runs, these are its own. */
    Task task;
    View view;
    uint64_t land_key;
    Photo *photo;
    Shot shot;
    Take next;
    bool is_taken;
    Error error;
} Viewfinder;

typedef enum { VIEWFINDER_UNCHANGED, VIEWFINDER_NEW, VIEWFINDER_FAILED } ViewfinderNews;

/* Call in each frame. `view` is at rest, and what it points to must not change until viewfinder_stop. A shot
 * that failed is not tried again. */
ViewfinderNews viewfinder_update(Viewfinder *viewfinder, const View *view, const Shot *shot, Error *error);

/* Whether a better picture is on its way. */
static inline bool viewfinder_is_busy(const Viewfinder *viewfinder)
{
    return task_is_running(&viewfinder->task);
}

/* Lets go of the view and of the memory, but keeps the latest picture. */
void viewfinder_stop(Viewfinder *viewfinder);
void viewfinder_free(Viewfinder *viewfinder);
