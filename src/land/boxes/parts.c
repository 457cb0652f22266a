#include "land/boxes/parts.h"

#include "base/maths.h"

#include <string.h>

static uint8_t to_byte(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, 255);
}

Rgb rgb_scaled(Rgb colour, float factor)
{
    return (Rgb){to_byte((float)colour.r * factor), to_byte((float)colour.g * factor),
                 to_byte((float)colour.b * factor)};
}

static int8_t to_shift(float boxes)
{
    return (int8_t)lroundf(clamp_float(boxes * 64, -127, 127));
}

void parts_add(BoxList *boxes, const Part *parts, const Placing *placing)
{
    const float size = placing->size;
    for (const Part *part = parts; part->width > 0; part++) {
        const bool has_colour = part->colour.r || part->colour.g || part->colour.b;
        Box *box = box_list_add(boxes, placing->column, placing->row);
        box->top = placing->z + (part->bottom + part->height) * size;
        box->reach = part->height * size;
        box->colour = rgb_scaled(has_colour ? part->colour : placing->colour,
                                 part->lightness > 0 ? part->lightness : 1);
        box->flags = (uint8_t)(BOX_PROP | placing->flags | (part->pointed ? BOX_SPIRE : 0));
        box->shift[0] = to_shift(placing->shift.x + part->x * size);
        box->shift[1] = to_shift(placing->shift.y + part->y * size);
        box->size[0] = to_byte(128 * part->width * size);
        box->size[1] = to_byte(128 * part->depth * size);
        box->sides[0] = box->sides[1] = 255;
        box->facing = box->openness = 128;
        memset(box->sun, placing->sun, sizeof box->sun);
    }
}
