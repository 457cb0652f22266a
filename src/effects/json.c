#include "effects/json.h"

#include "base/text.h"

#include <string.h>

static int line_number(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++)
        line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
    return line;
}

cJSON *json_parse_object(const char *text, const char *start, const char *end, const char *name, Error *error)
{
    const char *stop = start;
    cJSON *json = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &stop, false);
    if (json)
        stop += strspn(stop, " \t\r\n");
    if (cJSON_IsObject(json) && stop >= end)
        return json;

    if (json && stop >= end)
        error_set(error, "%s: needs a JSON object, in braces", name);
    else
        error_set(error,
                  "%s:%d: not valid JSON: look for a comment, a no-break space, or a missing or spare comma, "
                  "quote or bracket",
                  name, line_number(text, stop));
    cJSON_Delete(json);
    return NULL;
}

const char *json_string(const cJSON *object, const char *key, const char *otherwise)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return string ? string : otherwise;
}

bool json_number(const cJSON *json, double *number)
{
    if (cJSON_IsString(json))
        return parse_number(json->valuestring, number);
    *number = cJSON_IsNumber(json) ? json->valuedouble : cJSON_IsTrue(json);
    return cJSON_IsNumber(json) || cJSON_IsBool(json);
}

const cJSON *json_first(const cJSON *object, const char *key)
{
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), 0);
}
