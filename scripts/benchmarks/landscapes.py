"""Drainage and erosion against RichDEM and FastScape, which micromamba installs, and the cost of land:SEED."""
import filecmp
import json
import os
import shlex
import shutil

from timing import GAME, MAPS, ROOT, VERSION_1, output, process, race, ratio, row, table

PEERS = MAPS / "peers"
RICHDEM = "richdem=2.4.3"
FASTSCAPE = "fastscapelib-f2py=2.8.4"
FLOW_SIDE = 4096
EROSION_SIDE = 2048
FULL_SIZE_STEPS = 4  # of --erode at that size; its steps on coarser grids count against it


def peer(package, script):
    """Each has a folder of its own, as they need different Pythons."""
    folder = PEERS / package.split("=")[0]
    if not folder.exists():
        output(f"micromamba create -q -y -p {shlex.quote(str(folder.resolve()))} -c conda-forge {package}")
    return f"{folder}/bin/python {shlex.quote(str(ROOT / 'scripts/benchmarks/peers' / script))}.py"


def generated(kind, side):
    path = MAPS / f"{kind}-{side}.r32"
    if not path.exists():
        output(f"{GAME} convert {kind}:11 --style alps --map-size {side}x{side} -o {path}")
    return path


def real_ground():
    survey = shlex.quote(os.environ["REAL_MAP"])
    width = json.loads(output(f"{GAME} convert {survey} --json -o {MAPS / 'survey.r32'}"))["width"]
    output(f"{peer(RICHDEM, 'mirror')} {width} {MAPS / 'survey.r32'} {FLOW_SIDE} {MAPS / 'real.r32'}")
    return MAPS / "real.r32"


def flow():
    grounds = {f"`{kind}:`": generated(kind, FLOW_SIDE) for kind in ["land", "noise"]}
    if "REAL_MAP" in os.environ:
        grounds["real ground"] = real_ground()
    table(f"`--layer flow`, {FLOW_SIDE}x{FLOW_SIDE}", "ms", "RichDEM, ms", "times as fast", "bytes a cell",
          "`filled` is RichDEM's")
    for name, path in grounds.items():
        ours = f"{GAME} convert {path} -o {MAPS / 'ours.r32'} --layer"
        theirs = f"{peer(RICHDEM, 'richdem_flow')} {FLOW_SIDE} {path} {MAPS / 'theirs.r32'}"
        our_ms, their_ms = race(process(f"{ours} flow"), process(f"{theirs} flow"), turns=3)
        output(f"time -f %M -o {MAPS / 'memory'} {ours} flow")
        output(f"{ours} filled")
        output(f"{theirs} filled")
        equal = filecmp.cmp(MAPS / "ours.r32", MAPS / "theirs.r32", shallow=False)
        row(name, our_ms, their_ms, ratio(their_ms, our_ms),
            int((MAPS / "memory").read_text()) * 1024 / FLOW_SIDE**2, "in every cell" if equal else "NO")


def erosion():
    path = generated("noise", EROSION_SIDE)
    step = f"{peer(FASTSCAPE, 'fastscape_step')} {EROSION_SIDE} {path}"
    whole, theirs = race(process(f"{GAME} convert {path} --erode 0.5 -o {MAPS / 'ours.r32'}"),
                         lambda: float(output(step)), turns=3)
    table(f"{EROSION_SIDE}x{EROSION_SIDE}", "ms", "a step, ms", "FastScape's step, ms", "times as fast")
    row("`--erode 0.5`", whole, whole / FULL_SIZE_STEPS, theirs, ratio(theirs, whole / FULL_SIZE_STEPS))


def generating():
    table("mean of the five styles", "`land:`, ms", "ns a cell", "`noise:`, ms", "`land:` over `noise:`")
    for side in [1024, 2048]:
        times = [race(*(process(f"{game} convert {kind}:{seed} --map-size {side}x{side} -o {MAPS / 'ours.r32'}")
                        for game, kind in [(GAME, "land"), (VERSION_1 or GAME, "noise")]), turns=3)
                 for seed in range(5)]
        land, noise = (sum(column) / len(times) for column in zip(*times))
        row(f"{side}x{side}", land, land * 1e6 / side**2, noise, ratio(land, noise))


def landscapes():
    generating()
    if PEERS.exists() or shutil.which("micromamba"):
        flow()
        erosion()
    else:
        print("\nRichDEM and FastScape come from conda-forge: install micromamba to compare with them.")


SECTIONS = [landscapes]
