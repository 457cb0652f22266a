/* Batches quads. Every shape is a rounded rectangle, which the fragment shader cuts out by its distance
 * field. */
#include "ui/canvas.h"

#include "base/maths.h"
#include "base/memory.h"
#include "gl/gl.h"

#include <cglm/struct/vec2.h>

struct CanvasVertex {
    vec2s position, local;
    vec4s shape;
    Rgba tint;
};

enum { LEAST_FLAT_PIXELS = 8000 }; /* fewer do not repay a draw call of their own */

static bool create(Canvas *canvas, Error *error)
{
    static const char *const variants[FILL_COUNT] = {"#define FLAT", "", "#define RAISED", "#define TEXTURED",
                                                     "#define LETTERS"};
    for (QuadFill fill = 0; fill < FILL_COUNT; fill++)
        if (!program_build_embedded(&canvas->programs[fill], "canvas", variants[fill], error))
            return false;
    glGenVertexArrays(1, &canvas->vertex_array);
    glBindVertexArray(canvas->vertex_array);
    glGenBuffers(1, &canvas->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    vertex_attribute(0, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, position));
    vertex_attribute(1, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, local));
    vertex_attribute(2, 4, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, shape));
    vertex_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(CanvasVertex), offsetof(CanvasVertex, tint));
    return text_atlas_init(&canvas->labels, error);
}

void canvas_free(Canvas *canvas)
{
    for (QuadFill fill = 0; fill < FILL_COUNT; fill++)
        glDeleteProgram(canvas->programs[fill]);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(1, &canvas->buffer);
    text_atlas_free(&canvas->labels);
    free(canvas->graphics.vertices);
    free(canvas->text.vertices);
    *canvas = (Canvas){0};
}

bool canvas_begin(Canvas *canvas, vec4s to_clip, float scale, Error *error)
{
    if (!canvas->vertex_array && !create(canvas, error)) {
        canvas_free(canvas);
        return false;
    }
    canvas->scale = scale;
    for (QuadFill fill = 0; fill < FILL_COUNT; fill++) {
        glUseProgram(canvas->programs[fill]);
        program_set(canvas->programs[fill], "to_clip", 4, to_clip.raw);
    }
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    target_blend_over();
    return true;
}

static void draw_batch(const Canvas *canvas, Batch *batch)
{
    if (batch->count == 0)
        return;
    glUseProgram(canvas->programs[batch->fill]);
    glBindTexture(GL_TEXTURE_2D, batch->texture);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->count * sizeof(CanvasVertex)), batch->vertices,
                 GL_STREAM_DRAW);
    if (batch->fill == FILL_FLAT)
        glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)batch->count);
    glEnable(GL_BLEND);
    batch->count = 0;
}

void canvas_flush(Canvas *canvas)
{
    draw_batch(canvas, &canvas->graphics);
    draw_batch(canvas, &canvas->text);
}

/* `first` is the top left vertex, in pixels. `local_size` is how much `local` grows across the quad. */
static void add_quad(Canvas *canvas, QuadFill fill, GLuint texture, CanvasVertex first, vec2s right,
                     vec2s down, vec2s local_size)
{
    Batch *batch = fill == FILL_LETTERS ? &canvas->text : &canvas->graphics;
    if (fill != batch->fill || texture != batch->texture)
        draw_batch(canvas, batch);
    batch->fill = fill;
    batch->texture = texture;
    batch->vertices = reserve(batch->vertices, &batch->capacity, batch->count + 6, sizeof first);
    static const vec2s corners[6] = {{{0, 0}}, {{1, 0}}, {{0, 1}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
    for (int i = 0; i < 6; i++) {
        CanvasVertex vertex = first;
        vertex.position =
            glms_vec2_muladds(down, corners[i].y, glms_vec2_muladds(right, corners[i].x, first.position));
        vertex.local = glms_vec2_muladd(local_size, corners[i], first.local);
        batch->vertices[batch->count++] = vertex;
    }
}

/* The part of an upright shape's quad that lies between two corners, in pixels. */
static void add_part(Canvas *canvas, QuadFill fill, CanvasVertex first, vec2s from, vec2s to)
{
    const vec2s size = glms_vec2_sub(to, from);
    first.local = glms_vec2_add(first.local, glms_vec2_sub(from, first.position));
    first.position = from;
    add_quad(canvas, fill, 0, first, (vec2s){{size.x, 0}}, (vec2s){{0, size.y}}, size);
}

/* Blending is most of what a pixel costs a software driver, so the middle of a large opaque box is drawn
 * without it. The parts meet on whole pixels, which leaves no seam. */
static void add_solid_box(Canvas *canvas, QuadFill fill, CanvasVertex first)
{
    const vec2s from = first.position, centre = glms_vec2_sub(from, first.local);
    const vec2s to = glms_vec2_sub(centre, first.local);
    const float across = first.shape.x - first.shape.z, down = first.shape.y;
    const float left = ceilf(centre.x - across), right = floorf(centre.x + across);
    const float top = ceilf(centre.y - down), bottom = floorf(centre.y + down);
    add_part(canvas, fill, first, from, (vec2s){{left, to.y}});
    add_part(canvas, fill, first, (vec2s){{right, from.y}}, to);
    add_part(canvas, fill, first, (vec2s){{left, from.y}}, (vec2s){{right, top}});
    add_part(canvas, fill, first, (vec2s){{left, bottom}}, (vec2s){{right, to.y}});
    add_part(canvas, FILL_FLAT, first, (vec2s){{left, top}}, (vec2s){{right, bottom}});
}

/* A rounded rectangle whose width lies along the unit vector `axis`. A `border` of 0 fills it, and so
 * does a negative one, which is the spread of a shadow. */
static void add_shape(Canvas *canvas, vec2s centre, vec2s axis, vec2s size, float radius, float border,
                      Rgba colour)
{
    const vec2s half = glms_vec2_scale(size, canvas->scale / 2);
    const float spread = -border * canvas->scale;
    const vec2s padded = {{half.x + max_float(0.85F * spread, 1), half.y + max_float(1.25F * spread, 1)}};
    const vec2s right = glms_vec2_scale(axis, 2 * padded.x);
    const vec2s down = glms_vec2_scale((vec2s){{-axis.y, axis.x}}, 2 * padded.y);
    const CanvasVertex first = {
        .position =
            glms_vec2_muladds(glms_vec2_add(right, down), -0.5F, glms_vec2_scale(centre, canvas->scale)),
        .local = glms_vec2_negate(padded),
        .shape = {{half.x, half.y, min_float(radius * canvas->scale, min_float(half.x, half.y)),
                   border * canvas->scale}},
        .tint = colour,
    };
    const QuadFill fill = border < 0 ? FILL_RAISED : FILL_SHAPE;
    const bool is_solid_box = axis.x == 1 && border <= 0 && colour.a == 255;
    if (is_solid_box && 4 * (half.x - first.shape.z) * half.y >= LEAST_FLAT_PIXELS && half.y > 2)
        add_solid_box(canvas, fill, first);
    else
        add_quad(canvas, fill, 0, first, right, down, glms_vec2_scale(padded, 2));
}

void canvas_box(Canvas *canvas, Rect rect, float radius, Rgba colour)
{
    canvas_frame(canvas, rect, radius, 0, colour);
}

void canvas_frame(Canvas *canvas, Rect rect, float radius, float border, Rgba colour)
{
    add_shape(canvas, (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}}, (vec2s){{1, 0}},
              (vec2s){{rect.width, rect.height}}, radius, border, colour);
}

void canvas_raised_box(Canvas *canvas, Rect rect, float radius, float lift, Rgba colour)
{
    canvas_frame(canvas, rect, radius, -lift, colour);
}

void canvas_disc(Canvas *canvas, vec2s centre, float radius, Rgba colour)
{
    add_shape(canvas, centre, (vec2s){{1, 0}}, (vec2s){{2 * radius, 2 * radius}}, radius, 0, colour);
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Rgba colour)
{
    const float length = glms_vec2_distance(from, to);
    const vec2s axis = length > 0 ? glms_vec2_divs(glms_vec2_sub(to, from), length) : (vec2s){{1, 0}};
    add_shape(canvas, glms_vec2_lerp(from, to, 0.5F), axis, (vec2s){{length + width, width}}, width, 0,
              colour);
}

void canvas_outline(Canvas *canvas, const vec2s corners[4], float width, Rgba colour)
{
    for (int i = 0; i < 4; i++)
        canvas_line(canvas, corners[i], corners[(i + 1) % 4], width, colour);
}

void canvas_image(Canvas *canvas, GLuint texture, Rect source, vec2s corner, vec2s right, vec2s down,
                  Rgba tint)
{
    const float scale = canvas->scale;
    const CanvasVertex first = {
        .position = glms_vec2_scale(corner, scale), .local = {{source.x, source.y}}, .tint = tint};
    add_quad(canvas, FILL_IMAGE, texture, first, glms_vec2_scale(right, scale), glms_vec2_scale(down, scale),
             (vec2s){{source.width, source.height}});
}

static const Label *label_for(Canvas *canvas, TextStyle style, const char *text)
{
    const int size = max_int((int)lroundf(style.size * canvas->scale), 6),
              wrap = (int)(style.wrap * canvas->scale);
    const Label *label = text_atlas_get(&canvas->labels, text, size, wrap);
    if (label)
        return label;
    canvas_flush(canvas);
    text_atlas_clear(&canvas->labels);
    return text_atlas_get(&canvas->labels, text, size, wrap);
}

vec2s canvas_measure(Canvas *canvas, TextStyle style, const char *text)
{
    const Label *label = label_for(canvas, style, text);
    return (vec2s){{(float)label->width / canvas->scale, (float)label->height / canvas->scale}};
}

vec2s canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text)
{
    const Label *label = label_for(canvas, style, text);
    const float width = (float)label->width, height = (float)label->height;
    /* On whole pixels, each texel is one pixel and the text stays sharp. */
    const CanvasVertex first = {.position = {{roundf(x * canvas->scale - width * (float)style.align / 2),
                                              roundf(y * canvas->scale - (float)label->line_height / 2)}},
                                .local = {{(float)label->x, (float)label->y}},
                                .tint = style.colour};
    add_quad(canvas, FILL_LETTERS, canvas->labels.texture, first, (vec2s){{width, 0}}, (vec2s){{0, height}},
             (vec2s){{width, height}});
    return (vec2s){{width / canvas->scale, height / canvas->scale}};
}
