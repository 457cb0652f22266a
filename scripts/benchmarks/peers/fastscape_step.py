"""fastscape_step.py SIDE IN.r32: the milliseconds of FastScape's quickest step of stream power and diffusion."""
import sys
import time

import fastscapelib_fortran as fastscape
import numpy

side = int(sys.argv[1])
ground = numpy.fromfile(sys.argv[2], "<f4").astype(float)
fastscape.fastscape_init()
fastscape.fastscape_set_nx_ny(side, side)
fastscape.fastscape_setup()
fastscape.fastscape_set_xl_yl(30 * side, 30 * side)
fastscape.fastscape_set_dt(1000)
fastscape.fastscape_init_h(ground)
# No deposition, and one receiver a cell: its quickest way.
fastscape.fastscape_set_erosional_parameters(numpy.full_like(ground, 2e-5), -1, 0.5, 1,
                                             numpy.full_like(ground, 0.01), -1, 0, 0, -2)
fastscape.fastscape_set_bc(1111)
times = []
for _ in range(3):
    start = time.perf_counter()
    fastscape.fastscape_execute_step()
    times.append(time.perf_counter() - start)
print(min(times) * 1000)
