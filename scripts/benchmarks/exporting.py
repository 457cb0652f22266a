"""Meshing, as a whole process.

Set HMM to a build of github.com/fogleman/hmm to race it, and MESH_MAP to mesh a 16-bit PNG of your own.
"""
import os
import shlex

from timing import GAME, MAPS, made_map, output, process, race, ratio, row, table

HMM = os.environ.get("HMM")


def stl_triangles(path):
    return (path.stat().st_size - 84) // 50


def meshing():
    png = shlex.quote(os.environ.get("MESH_MAP") or str(made_map(1024)))
    our_stl, their_stl = MAPS / "ours.stl", MAPS / "theirs.stl"
    table("STL, at an error of", "ms", "hmm, ms", "times as fast", "triangles", "over hmm's")
    for share in [0.005, 0.001]:
        error = share * 65535
        rivals = [process(f"{GAME} convert {png} --max-error {error} -o {our_stl}")]
        if not HMM:
            row(f"{error:.1f}", *race(*rivals), "", "", f"{stl_triangles(our_stl):,}", "")
            continue
        # -b closes its solid, as ours is.
        ours, theirs = race(*rivals, process(f"{HMM} {png} {their_stl} -q -z 200 -b 0.1 -e {share}"))
        row(f"{error:.1f}", ours, theirs, ratio(theirs, ours), f"{stl_triangles(our_stl):,}",
            ratio(stl_triangles(our_stl), stl_triangles(their_stl)))


SECTIONS = [meshing]
