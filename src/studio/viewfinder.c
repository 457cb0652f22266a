#include "studio/viewfinder.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"

enum { DRAFT_PIXELS = 90000, SHARP_PIXELS = 2500000 };

static Size at_most(Size size, int pixels)
{
    const float scale = min_float(sqrtf((float)pixels / ((float)size.width * (float)size.height)), 1);
    return (Size){max_int((int)lroundf((float)size.width * scale), 1),
                  max_int((int)lroundf((float)size.height * scale), 1)};
}

static uint64_t land_key_of(const View *view)
{
    const Area area = view->camera.shown;
    const double parts[] = {
        area.x, area.y, area.width, area.height, view->terrains_set, view->terrain->edits};
    return hash_doubles(parts, COUNT_OF(parts)) + scenery_key(&view->scenery);
}

static uint64_t shot_key_of(const Shot *shot)
{
    const double parts[] = {shot->size.width,   shot->size.height, shot->style,       shot->bearing,
                            shot->tilt,         shot->hour,        shot->sun_bearing, shot->sun_height,
                            shot->caption_room, shot->any_bearing};
    return hash_doubles(parts, COUNT_OF(parts));
}

static bool expose(void *data, Progress *progress)
{
    Viewfinder *viewfinder = data;
    const Size size = viewfinder->shot.size;
    if (!viewfinder->photo)
        viewfinder->photo = photo_create(&viewfinder->view);
    Error *error = &viewfinder->error;
    Rgba *pixels = try_allocate((size_t)size.width * (size_t)size.height, sizeof *pixels, error);
    viewfinder->next.picture = (Picture){size.width, size.height, pixels};
    viewfinder->is_taken = pixels && photo_prepare(viewfinder->photo, &viewfinder->shot, progress, error) &&
                           photo_draw(viewfinder->photo, 0, size.height, pixels, progress, error);
    if (viewfinder->is_taken)
        viewfinder->next.legend = photo_legend(viewfinder->photo);
    return false;
}

static void start(Viewfinder *viewfinder, const View *view, const Shot *shot, uint64_t key, bool is_draft)
{
    if (land_key_of(view) != viewfinder->land_key) {
        viewfinder_stop(viewfinder);
        viewfinder->view = *view;
        viewfinder->land_key = land_key_of(view);
    }
    viewfinder->shot = *shot;
    viewfinder->shot.draft = is_draft;
    viewfinder->shot.size = at_most(shot->size, is_draft ? DRAFT_PIXELS : SHARP_PIXELS);
    viewfinder->next = (Take){.key = key, .is_draft = is_draft};
    viewfinder->is_taken = false;
    task_start(&viewfinder->task, expose, viewfinder);
}

/* The task has ended. */
static ViewfinderNews collect(Viewfinder *viewfinder, uint64_t wanted_key, Error *error)
{
    const Take taken = viewfinder->next;
    if (viewfinder->is_taken) {
        picture_free(&viewfinder->latest.picture);
        viewfinder->latest = taken;
        viewfinder->next = (Take){0};
        return VIEWFINDER_NEW;
    }
    picture_free(&viewfinder->next.picture);
    if (taken.key != wanted_key)
        return VIEWFINDER_UNCHANGED;
    viewfinder->latest.key = taken.key;
    viewfinder->latest.is_draft = false;
    *error = viewfinder->error;
    return VIEWFINDER_FAILED;
}

ViewfinderNews viewfinder_update(Viewfinder *viewfinder, const View *view, const Shot *shot, Error *error)
{
    const uint64_t key = hash_mix(land_key_of(view)) + shot_key_of(shot);
    if (viewfinder_is_busy(viewfinder) && !viewfinder->shot.draft && viewfinder->next.key != key) {
        viewfinder->task.progress.cancelled = true;
        viewfinder->next.key = 0; /* which the task never reads */
    }
    const ViewfinderNews news =
        task_poll(&viewfinder->task) ? collect(viewfinder, key, error) : VIEWFINDER_UNCHANGED;
    if (!viewfinder_is_busy(viewfinder) && (viewfinder->latest.key != key || viewfinder->latest.is_draft))
        start(viewfinder, view, shot, key, viewfinder->latest.key != key);
    return news;
}

void viewfinder_stop(Viewfinder *viewfinder)
{
    task_cancel(&viewfinder->task);
    picture_free(&viewfinder->next.picture);
    photo_destroy(viewfinder->photo);
    viewfinder->photo = NULL;
    viewfinder->land_key = 0;
}

void viewfinder_free(Viewfinder *viewfinder)
{
    viewfinder_stop(viewfinder);
    picture_free(&viewfinder->latest.picture);
    viewfinder->latest = (Take){0};
}
