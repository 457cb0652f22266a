#include "scene/box_list.h"

#include "base/memory.h"

Box *box_list_add(BoxList *list, int column, int row)
{
    if (list->count == list->capacity)
        list->items = reserve(list->items, &list->capacity, list->count + 1, sizeof(Box));
    Box *box = &list->items[list->count++];
    *box = (Box){.column = (uint16_t)column, .row = (uint16_t)row};
    return box;
}
