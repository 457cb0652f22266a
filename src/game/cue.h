/* What the player should hear. audio/ gives each a sound. */
#pragma once

typedef enum {
    CUE_NONE,
    CUE_HOP,
    CUE_CLIMB,
    CUE_SPLASH,
    CUE_BEACON,
    CUE_LOST,
    CUE_WON,
    CUE_DIG,
    CUE_BUILD,
    CUE_REFUSED,
    CUE_BLOOM,
    CUE_WILT,
    CUE_BUTTON,
    CUE_COUNT
} Cue;
