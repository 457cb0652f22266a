#include "cli/json_output.h"

#include <SDL_stdinc.h>
#include <string.h>

/* JSON is UTF-8, and the names of files need not be. A byte that is not becomes a question mark. */
static void make_valid(char *text)
{
    SDL_iconv_t checker = SDL_iconv_open("UTF-16LE", "UTF-8");
    if ((intptr_t)checker == -1)
        return;
    const char *next = text;
    for (size_t left = strlen(text); left > 0;) {
        char unused[256], *out = unused;
        size_t room = sizeof unused;
        if (SDL_iconv(checker, &next, &left, &out, &room) != SDL_ICONV_E2BIG && left > 0)
            text[next - text] = '?';
    }
    SDL_iconv_close(checker);
}

bool json_print(FILE *stream, cJSON *json, Error *error)
{
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text)
        return fail(error, "not enough memory");
    make_valid(text);
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    return true;
}
