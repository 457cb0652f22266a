/* What the player should hear. audio/ gives each a sound. */
#pragma once

typedef enum { CUE_NONE, CUE_HOP, CUE_CLIMB, CUE_SPLASH, CUE_BEACON, CUE_LOST, CUE_WON, CUE_COUNT } Cue;
