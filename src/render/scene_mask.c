#include "render/scene_mask.h"

#include <stdlib.h>

void scene_mask_free(SceneMask *mask)
{
    target_free(&mask->target);
    free(mask->boxes.items);
    free(mask->walls.items);
    *mask = (SceneMask){0};
}

static void paint(BoxList *painted, const BoxList *boxes, bool shows_water)
{
    painted->count = 0;
    for (const Box *box = boxes->items; box < boxes->items + boxes->count; box++) {
        const bool is_water = shows_water && box->flags & (BOX_WATER | BOX_RIVER) && !(box->flags & BOX_PROP);
        Box *copy = box_list_add(painted, 0, 0);
        *copy = *box;
        copy->colour = (Rgb){is_water ? 255 : 0, 0, 0};
        copy->openness = 128;
        for (int edge = 0; edge < 4 && !(box->flags & BOX_PROP); edge++)
            copy->rims[edge] = 0;
    }
}

/* The scene again, at half the size, in two flat colours and an even light. */
bool scene_mask_draw(SceneMask *mask, BoxRenderer *renderer, const Grid *grid, uint64_t key,
                     const Target *like, vec4s to_clip, Error *error)
{
    if (key && key == mask->key)
        return true;
    mask->key = 0;
    paint(&mask->boxes, &grid->boxes, true);
    paint(&mask->walls, &grid->walls, false);
    const Diorama diorama = {.boxes = &mask->boxes,
                             .walls = &mask->walls,
                             .daylight.shade = {{1, 1, 1}},
                             .plain_sky = &(Rgba){0, 255, 0, 255}};
    if (!target_ensure(&mask->target, (like->width + 1) / 2, (like->height + 1) / 2, GL_RGBA8, error) ||
        !boxes_draw_diorama(renderer, grid, &diorama, &mask->target, to_clip, error))
        return false;
    mask->key = key;
    return true;
}
