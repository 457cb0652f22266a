#include "studio/preview.h"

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
    Preview *preview = data;
    const Size size = preview->shot.size;
    if (!preview->photo)
        preview->photo = photo_create(&preview->view);
    Error *error = &preview->error;
    Rgba *pixels = try_allocate((size_t)size.width * (size_t)size.height, sizeof *pixels, error);
    preview->next.picture = (Picture){size.width, size.height, pixels};
    preview->is_taken = pixels && photo_prepare(preview->photo, &preview->shot, progress, error) &&
                        photo_draw(preview->photo, 0, size.height, pixels, progress, error);
    if (preview->is_taken)
        preview->next.legend = photo_legend(preview->photo);
    return false;
}

static void start(Preview *preview, const View *view, const Shot *shot, uint64_t key, bool is_draft)
{
    if (land_key_of(view) != preview->land_key) {
        preview_stop(preview);
        preview->view = *view;
        preview->land_key = land_key_of(view);
    }
    preview->shot = *shot;
    preview->shot.draft = is_draft;
    preview->shot.size = at_most(shot->size, is_draft ? DRAFT_PIXELS : SHARP_PIXELS);
    preview->next = (Exposure){.key = key, .is_draft = is_draft};
    preview->is_taken = false;
    task_start(&preview->task, expose, preview);
}

/* The task has ended. */
static PreviewNews collect(Preview *preview, uint64_t wanted_key, Error *error)
{
    const Exposure taken = preview->next;
    if (preview->is_taken) {
        picture_free(&preview->latest.picture);
        preview->latest = taken;
        preview->next = (Exposure){0};
        return PREVIEW_NEW;
    }
    picture_free(&preview->next.picture);
    if (taken.key != wanted_key)
        return PREVIEW_UNCHANGED;
    preview->latest.key = taken.key;
    preview->latest.is_draft = false;
    *error = preview->error;
    return PREVIEW_FAILED;
}

PreviewNews preview_update(Preview *preview, const View *view, const Shot *shot, Error *error)
{
    const uint64_t key = hash_mix(land_key_of(view)) + shot_key_of(shot);
    if (preview_is_busy(preview) && !preview->shot.draft && preview->next.key != key) {
        preview->task.progress.cancelled = true;
        preview->next.key = 0; /* which the task never reads */
    }
    const PreviewNews news = task_poll(&preview->task) ? collect(preview, key, error) : PREVIEW_UNCHANGED;
    if (!preview_is_busy(preview) && (preview->latest.key != key || preview->latest.is_draft))
        start(preview, view, shot, key, preview->latest.key != key);
    return news;
}

void preview_stop(Preview *preview)
{
    task_cancel(&preview->task);
    picture_free(&preview->next.picture);
    photo_destroy(preview->photo);
    preview->photo = NULL;
    preview->land_key = 0;
}

void preview_free(Preview *preview)
{
    preview_stop(preview);
    picture_free(&preview->latest.picture);
    preview->latest = (Exposure){0};
}
