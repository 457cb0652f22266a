#include "render/scene_mask.h"

#include "base/memory.h"

static const Rgba SKY = {0, 255, 0, 255};

void scene_mask_free(SceneMask *mask)
{
    target_free(&mask->target);
    free(mask->boxes.items);
    free(mask->walls.items);
    free(mask->faces.items);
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

static bool begin(SceneMask *mask, const Target *like, Error *error)
{
    mask->key = 0;
    return target_ensure(&mask->target, (like->width + 1) / 2, (like->height + 1) / 2, GL_RGBA8, error);
}

bool scene_mask_draw_land(SceneMask *mask, BoxRenderer *renderer, const Grid *grid, uint64_t key,
                          const Target *like, vec4s to_clip, Error *error)
{
    if (key && key == mask->key)
        return true;
    paint(&mask->boxes, &grid->boxes, true);
    paint(&mask->walls, &grid->walls, false);
    const Diorama diorama = {
        .boxes = &mask->boxes, .walls = &mask->walls, .daylight.shade = {{1, 1, 1}}, .plain_sky = &SKY};
    if (!begin(mask, like, error) ||
        !boxes_draw_diorama(renderer, grid, &diorama, &mask->target, to_clip, error))
        return false;
    mask->key = key;
    return true;
}

bool scene_mask_draw_board(SceneMask *mask, const BoardRenderer *renderer, const Target *like, vec4s to_clip,
                           Error *error)
{
    if (!begin(mask, like, error))
        return false;
    FaceList *faces = &mask->faces;
    faces->count = renderer->faces.count;
    faces->items = reserve(faces->items, &faces->capacity, faces->count, sizeof(Face));
    for (size_t i = 0; i < faces->count; i++) {
        Face *face = &faces->items[i];
        *face = renderer->faces.items[i];
        for (int corner = 0; corner < 4; corner++)
            face->colours[corner] = (Rgba){face->is_water ? 255 : 0, 0, 0, face->colours[corner].a};
    }
    target_clear(&mask->target, SKY);
    board_renderer_draw_faces(renderer, faces, to_clip);
    return true;
}
