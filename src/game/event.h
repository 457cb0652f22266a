/* What the game tells the world outside it, in the order that it happened. An event carries all that is
 * needed to act on it, since the game may have moved on by then. A replay throws them away. */
#pragma once

#include "game/cue.h"
#include "game/screen.h"

#include <stdint.h>

typedef enum { EVENT_REQUEST, EVENT_CUE, EVENT_SCREEN_CLOSED, EVENT_ROUND_WON, EVENT_LEVEL_WON } EventKind;

typedef struct {
    EventKind kind;
    union {
        Command request; /* one that only the app can carry out */
        Cue cue;
        ScreenId screen;
        struct {
            int number, score, stars;
            uint64_t course; /* by course_hash */
        } round;
        struct {
            int index, spent, stars;
        } level; /* a built-in one */
    };
} Event;

/* Starts as {0}. */
typedef struct {
    Event *items; /* owned */
    size_t count, capacity, taken;
} EventQueue;

void event_queue_free(EventQueue *queue);
void event_queue_add(EventQueue *queue, Event event);

/* Takes the oldest. Returns false when there is none. */
bool event_queue_take(EventQueue *queue, Event *event);

static inline bool event_requests(const Event *event, const Action *action)
{
    return event->kind == EVENT_REQUEST && event->request.action == action;
}
