#include "app/settings.h"

#include <math.h>

Settings settings_default(void)
{
    return (Settings){
        .map = MAP_SETTINGS_DEFAULT, .grid = DEFAULT_GRID, .zoom = 1, .scenery = DEFAULT_SCENERY, .round = 1};
}

Size settings_size(const Settings *settings)
{
    if (settings->size.width > 0)
        return settings->size;
    return settings->look == LOOK_CLASSIC ? (Size){800, 600} : (Size){1280, 720};
}
