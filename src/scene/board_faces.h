/* A whole board as faces. */
#pragma once

#include "scene/board_painter.h"

/* Replaces what the list held. */
void board_faces_fill(FaceList *faces, const BoardView *view, const BoardProjection *projection);
