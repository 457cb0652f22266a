"""What every section of the benchmark shares. They run in build/benchmark, where maps are kept."""
import json
import os
import shlex
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
GAME = shlex.quote(str(ROOT / "build/isoterra"))
MAPS = Path()
CLASSIC = shlex.quote(str(ROOT / "tests/land/classic/colour.png"))
PHASER = os.environ.get("PHASER")
VERSION_1 = os.environ.get("VERSION_1")
TURNS = 5
STROKE_TICKS = 2_000_000  # enough to drown the time that the map takes to load


def output(command):
    return subprocess.run(shlex.split(command), check=True, capture_output=True, text=True).stdout


def frame(arguments, game=GAME):
    return lambda: json.loads(output(f"{game} bench {arguments} --json"))["frame_ms"] if game else float("nan")


def phaser(arguments, figure="frame_ms"):
    return lambda: json.loads(output(f"{PHASER} {arguments}"))[figure] if PHASER else float("nan")


def process(command):
    def milliseconds():
        start = time.perf_counter()
        output(command)
        return (time.perf_counter() - start) * 1000

    return milliseconds


def race(*rivals, turns=TURNS):
    """Taking turns spreads a busy spell of the machine over all of them."""
    return [statistics.median(times) for times in zip(*([rival() for rival in rivals] for _ in range(turns)))]


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")


def row(*cells):
    words = (f"{cell:.{1 if cell < 100 else 0}f}" if not isinstance(cell, str) else cell for cell in cells)
    print(f"| {' | '.join(words)} |", flush=True)


def ratio(first, second):
    return f"{first / second:.2f}x"


def made_map(side, extension="png"):
    path = MAPS / f"{side}.{extension}"
    if not path.exists():
        output(f"{GAME} convert noise:11 --style alps --map-size {side}x{side} -o {path}")
    return path
