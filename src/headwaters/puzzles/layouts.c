#include "headwaters/puzzles/layouts.h"

#include "base/memory.h"

static Spill list_layout(void *data, const Contours *contours, const Earthwork *work)
{
    const Spill spill = spill_over(contours);
    LayoutList *list = &((Layouts *)data)->costing[work->digs + work->builds];
    if (list->count == list->capacity)
        list->layouts = reserve(list->layouts, &list->capacity, list->count + 1, sizeof *list->layouts);
    list->layouts[list->count++] = (Layout){spill.content, spill.wet, *work};
    return spill;
}

void layouts_find(Layouts *layouts, const Sketch *sketch, int most_cost)
{
    for (int cost = 0; cost <= MOST_PAR; cost++)
        layouts->costing[cost].count = 0;
    walk_layouts((Walk){contours_of(sketch), sketch_workable(sketch), most_cost, .visit = list_layout,
                        .data = layouts});
}

void layouts_free(Layouts *layouts)
{
    for (int cost = 0; cost <= MOST_PAR; cost++)
        free(layouts->costing[cost].layouts);
    *layouts = (Layouts){0};
}
