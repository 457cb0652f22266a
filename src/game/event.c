#include "game/event.h"

#include "base/memory.h"

void event_queue_free(EventQueue *queue)
{
    free(queue->items);
    *queue = (EventQueue){0};
}

void event_queue_add(EventQueue *queue, Event event)
{
    queue->items = reserve(queue->items, &queue->capacity, queue->count + 1, sizeof event);
    queue->items[queue->count++] = event;
}

bool event_queue_take(EventQueue *queue, Event *event)
{
    if (queue->taken == queue->count) {
        queue->taken = queue->count = 0;
        return false;
    }
    *event = queue->items[queue->taken++];
    return true;
}
