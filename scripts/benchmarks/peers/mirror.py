"""mirror.py WIDTH IN.r32 SIDE OUT.r32: a map, mirrored or cut to a square."""
import sys

import numpy

ground = numpy.fromfile(sys.argv[2], "<f4").reshape(-1, int(sys.argv[1]))
side = int(sys.argv[3])
numpy.pad(ground, (0, side), "symmetric")[:side, :side].tofile(sys.argv[4])
