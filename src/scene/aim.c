#include "scene/aim.h"

#include "base/memory.h"

void aim_free(Aim *aim)
{
    grid_free(&aim->grid);
}

void aim_hold(Aim *aim, const Grid *drawn)
{
    BoxList *boxes = &aim->grid.boxes;
    boxes->items = reserve(boxes->items, &boxes->capacity, drawn->boxes.count + 1, sizeof *boxes->items);
    for (boxes->count = 0; boxes->count < drawn->boxes.count; boxes->count++)
        boxes->items[boxes->count] = drawn->boxes.items[boxes->count];
    aim->grid.lattice = drawn->lattice;
    aim->grid.projection = drawn->projection;
}
