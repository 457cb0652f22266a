/* Options for photographs and their films. */
#include "cli/groups/groups.h"

#include "film/film.h"

#include <string.h>

static bool angle(const char *value, double min, double max, float *degrees, Error *error)
{
    double number;
    if (!option_number(value, min, max, &number, error))
        return false;
    *degrees = (float)(number < 0 ? number + 360 : number);
    return true;
}

PARSER(bearing)
{
    return angle(value, -360, 360, &options->settings.photo.bearing, error);
}

PARSER(tilt)
{
    return angle(value, PHOTO_MIN_TILT, PHOTO_MAX_TILT, &options->settings.photo.tilt, error);
}

PARSER(sun)
{
    PhotoChoices *photo = &options->settings.photo;
    char halves[2][64];
    return (option_split(value, ",", halves) && angle(halves[0], -360, 360, &photo->sun_bearing, error) &&
            angle(halves[1], 1, 90, &photo->sun_height, error)) ||
           fail(error, "expected a bearing, and a height from 1 to 90, as in 315,30");
}

PARSER(style)
{
    const char *names[PHOTO_STYLE_COUNT];
    for (int i = 0; i < PHOTO_STYLE_COUNT; i++)
        names[i] = photo_style_name(i);
    return option_choice(value, names, PHOTO_STYLE_COUNT, &options->settings.photo.style, error);
}

PARSER(title)
{
    if (strlen(value) >= TITLE_BYTES)
        return fail(error, "a title holds at most %d bytes", TITLE_BYTES - 1);
    char *text = options->settings.photo.title;
    for (; *value; value++)
        *text++ = (char)((unsigned char)*value < ' ' ? ' ' : *value); /* it is one line */
    *text = '\0';
    return true;
}

PARSER(scale_bar)
{
    (void)value, (void)error;
    options->settings.photo.scale_bar = SWITCH_ON;
    return true;
}

PARSER(no_scale_bar)
{
    (void)value, (void)error;
    options->settings.photo.scale_bar = SWITCH_OFF;
    return true;
}

PARSER(film)
{
    int choice;
    if (!option_choice(value, motion_names + 1, MOTION_COUNT - 1, &choice, error))
        return false;
    options->settings.photo.motion = (Motion)(choice + 1);
    options->settings.is_photo |= !options_give(options, "look");
    return true;
}

enum { PHOTO = FOR_WINDOW | FOR_RENDER | RECORDED | LAND_ONLY | PHOTO_ONLY };

const Option photo_rows[] = {
    {"bearing", "DEGREES", PHOTO, bearing, "the way that the camera faces, clockwise from north",
     .link = LINK_NUMBERS},
    {"tilt", "DEGREES", PHOTO, tilt, "how steeply it looks down, from 10 to 90, which is from above",
     .link = LINK_NUMBERS},
    {"sun", "BEARING,HEIGHT", PHOTO, sun, "where the sun stands, in degrees; by default --hour places it",
     .link = LINK_NUMBERS},
    {"photo-style", "NAME", PHOTO, style, "slate, cream, gentle, atlas, dusk or plaster; default slate",
     .link = LINK_NAME},
    {"title", "TEXT", PHOTO, title, "set under the land, with a scale bar and north where the scale is known",
     .link = LINK_IGNORED},
    {"scale-bar", NULL, PHOTO, scale_bar, "those two even with no title", .link = LINK_FLAG},
    {"no-scale-bar", NULL, PHOTO, no_scale_bar, "the title alone", .link = LINK_FLAG},
    {"film", "orbit|sunrise", FOR_RENDER | LAND_ONLY | PHOTO_ONLY, film,
     "a loop of --frames photographs, 120 by default; end OUT with " FILM_EXTENSIONS, .link = LINK_IGNORED},
    {0},
};
