#include "ui/screen_ui.h"
static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)ui, (void)memory;
}
const ScreenUi level_map_ui = {COVERS_ALL, draw};
