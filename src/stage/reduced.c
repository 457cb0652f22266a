/* Keeps the small target, and the program that stretches it. */
#include "stage/reduced.h"

#include "stage/stage.h"

void reduced_free(ReducedPicture *reduced)
{
    target_free(&reduced->target);
    glDeleteProgram(reduced->program);
    glDeleteVertexArrays(1, &reduced->vertex_array);
    *reduced = (ReducedPicture){0};
}

bool reduced_ensure(ReducedPicture *reduced, const Target *full, int divisor, Error *error)
{
    if (!reduced->program && !program_build_embedded(&reduced->program, "stretch", "", error))
        return false;
    if (!reduced->vertex_array)
        glGenVertexArrays(1, &reduced->vertex_array);
    reduced->divisor = divisor;
    const Size size = size_divided((Size){full->width, full->height}, divisor);
    return target_ensure(&reduced->target, size.width, size.height, GL_RGBA8, error);
}

void reduced_stretch(const ReducedPicture *reduced, const Target *full)
{
    const float across = (float)full->width / (float)reduced->divisor,
                down = (float)full->height / (float)reduced->divisor, top = (float)reduced->target.height;
    target_bind(full);
    glUseProgram(reduced->program);
    glBindVertexArray(reduced->vertex_array);
    glBindTexture(GL_TEXTURE_2D, reduced->target.texture);
    program_set(reduced->program, "texels", 4, (const float[]){0, top - down, across, top});
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
