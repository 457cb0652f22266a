"""richdem_flow.py SIDE IN.r32 OUT.r32 filled|flow: RichDEM's fill, and its D8 accumulation."""
import sys

import numpy
import richdem

side, source, target, layer = sys.argv[1:]
ground = richdem.rdarray(numpy.fromfile(source, "<f4").reshape(int(side), -1), no_data=-1e30)
ground.geotransform = [0, 1, 0, 0, 0, -1]
richdem.FillDepressions(ground, in_place=True)
result = richdem.FlowAccumulation(ground, method="D8") if layer == "flow" else ground
numpy.asarray(result, "<f4").tofile(target)
