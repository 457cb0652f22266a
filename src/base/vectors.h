/* Marks a function whose loops are worth building for wider vectors too, where the linker can choose by the
 * processor. Nothing is fused or reordered, so the choice changes no result. */
#pragma once

#ifdef HAS_TARGET_CLONES
#define WIDEST_VECTORS __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define WIDEST_VECTORS
#endif
