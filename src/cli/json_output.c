#include "cli/json_output.h"

bool json_print(FILE *stream, cJSON *json, Error *error)
{
    char *text = cJSON_Print(json);
    cJSON_Delete(json);
    if (!text)
        return fail(error, "not enough memory");
    fprintf(stream, "%s\n", text);
    cJSON_free(text);
    return true;
}
