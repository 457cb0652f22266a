#include "effects/quad_program.h"

#include "base/memory.h"
#include "effects/isf/glsl_text.h"
#include "effects/isf/source.h"
#include "gl/program.h"
#include "platform/embedded.h"

#include <string.h>

/* Fifteen vectors between the stages are promised. The coordinates take one, and gl_FragCoord may too. */
enum { MAX_FORWARDED = 13, NAME_SIZE = 96 };

/* Goes before a forwarded uniform's name. No underscore ends it, as GLSL reserves names with two in a row. */
#define FORWARDED_PREFIX "isf_forwarded"

typedef struct {
    char type[8], name[NAME_SIZE];
} Declaration;

/* The length of the declaration at `text`, if it is of one uniform that can pass between stages, or 0. */
static int parse_declaration(const char *text, Declaration *found)
{
    static const char *const types[] = {"float", "int", "vec2", "vec4"};
    char line[128];
    int length = 0;
    snprintf(line, sizeof line, "%.127s", text);
    sscanf(line, "\nuniform%*[ ]%7[a-z0-9]%*[ ]%95[A-Za-z0-9_];%n", found->type, found->name, &length);
    for (int i = 0; length && i < COUNT_OF(types); i++)
        if (strcmp(found->type, types[i]) == 0)
            return length;
    return 0;
}

ShaderPair quad_shaders(const char *fragment)
{
    const char *head_end = fragment + strlen(GLSL_VERSION);
    while (word_is(word_at(head_end + 1), "extension"))
        head_end += strcspn(head_end, "\n") + 1;
    head_end += strlen(GLSL_PRECISION);
    char *body = copy_string(head_end - 1);
    glsl_blank_comments(body);
    Text outputs = {0}, inputs = {0}, copies = {0};
    /* A declaration past this point may be one that the preprocessor drops. */
    const char *conditional = strstr(body, "#if");
    int count = 0;
    for (char *line = body; count < MAX_FORWARDED && (line = strstr(line, "\nuniform ")); line++) {
        Declaration found;
        const int length = parse_declaration(line, &found);
        if (!length || (conditional && line > conditional) || !glsl_mentions(line + length, found.name))
            continue;
        memset(line + 1, ' ', (size_t)length - 1);
        text_append(&outputs, "uniform %s " FORWARDED_PREFIX "%s;\n", found.type, found.name);
        text_append(&outputs, "flat out %s %s;\n", found.type, found.name);
        text_append(&inputs, "flat in %s %s; ", found.type, found.name);
        text_append(&copies, "    %s = " FORWARDED_PREFIX "%s;\n", found.name, found.name);
        count++;
    }

    ShaderPair shaders = {0};
    text_append(&shaders.vertex, GLSL_VERSION_LINE "%s", embedded_text(HOST_SHADERS "/vertex.glsl"));
    text_append(&shaders.fragment, "%.*s", (int)(head_end - fragment), fragment);
    if (count) {
        text_append(&shaders.vertex, "%s", outputs.chars);
        text_append(&shaders.fragment, "%s", inputs.chars);
    }
    text_append(&shaders.vertex, "void main()\n{\n    isf_vertShaderInit();\n%s}\n",
                count ? copies.chars : "");
    text_append(&shaders.fragment, "%s", body + 1);
    text_free(&outputs);
    text_free(&inputs);
    text_free(&copies);
    free(body);
    return shaders;
}

GLint quad_uniform(GLuint program, const char *name)
{
    char forwarded[sizeof FORWARDED_PREFIX + NAME_SIZE];
    snprintf(forwarded, sizeof forwarded, FORWARDED_PREFIX "%s", name);
    const GLint location = glGetUniformLocation(program, forwarded);
    return location >= 0 ? location : glGetUniformLocation(program, name);
}

void shader_pair_free(ShaderPair *shaders)
{
    text_free(&shaders->vertex);
    text_free(&shaders->fragment);
}

ShaderPair host_shaders(const char *name, const char *functions)
{
    Text fragment = {0};
    text_append(&fragment, GLSL_VERSION_LINE "%s%s%s", embedded_text(HOST_SHADERS "/output.glsl"), functions,
                (const char *)embedded_find(HOST_SHADERS, name, ".frag")->bytes);
    const ShaderPair shaders = quad_shaders(fragment.chars);
    text_free(&fragment);
    return shaders;
}

bool quad_program_ensure(GLuint *program, const char *name, const char *functions, Error *error)
{
    if (*program)
        return true;
    ShaderPair shaders = host_shaders(name, functions);
    const bool ok = program_build(program, shaders.vertex.chars, shaders.fragment.chars, error);
    shader_pair_free(&shaders);
    return ok || fail_within(error, name);
}
