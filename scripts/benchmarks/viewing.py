"""Frames, effects, opening files, the cost of size, and rest."""
import json
import os
import shlex
import statistics
import tempfile
from pathlib import Path

from timing import (CLASSIC, GAME, MAPS, ROOT, STROKE_TICKS, VERSION_1, frame, made_map, output, phaser, process,
                    race, ratio, row, table)

REAL_MAP = os.environ.get("REAL_MAP")


def frames():
    table("scrolling", "ms a frame", "Phaser, ms", "times as fast")
    for name, view in [
        ("800x600", "--size 800x600 --frames 100"),
        ("1920x1080, zoom 2", "--size 1920x1080 --zoom 2 --frames 40"),
        ("1920x1080, grid 256, zoom 0.25", "--size 1920x1080 --grid 256 --zoom 0.25 --frames 15"),
    ]:
        ours = f"{CLASSIC} --look classic {view} --effect grayscale"
        full, half, theirs = race(frame(ours), frame(f"{ours}:intensity=0.5"), phaser(f"{CLASSIC} {view}"))
        row(f"classic {name}, grayscale 1 and 0.5", f"{full:.1f}, {half:.1f}", theirs,
            f"{ratio(theirs, full)}, {ratio(theirs, half)}")
    views = {"the default view": "haven"}
    if REAL_MAP:
        views[f"the default view of {Path(REAL_MAP).name}"] = shlex.quote(REAL_MAP)
    *ours, theirs = race(*(frame(f"{view} --frames 100") for view in views.values()),
                         frame("islands --frames 100", VERSION_1), phaser(f"{CLASSIC} --frames 100"))
    for name, time in zip([*views, "1.0.0's default view"], ours):
        row(f"{name}, against Phaser's 800x600", time, theirs, ratio(theirs, time))


def large_window():
    table("1920x1080, scrolling", "ms a frame", "over the plain one", "1.0.0, ms", "times as fast")
    views = ["", "--effect grayscale", "--effect bloom", "--effect tilt-shift", "--zoom 0.08"]
    land = shlex.quote(REAL_MAP) if REAL_MAP else made_map(1024)
    times = race(*(frame(f"{land} --size 1920x1080 --frames 20 {view}", game)
                   for view in views for game in [GAME, VERSION_1]))
    for view, time, before in zip(views, times[::2], times[1::2]):
        row(f"`{view}`" if view else "plain", time, ratio(time, times[0]), before, ratio(before, time))
    moving_window(land, views)


def moving_window(land, views):
    """What the window draws while it moves, which on a slow machine is fewer boxes or pixels."""
    output(f"{shlex.quote(str(ROOT / 'scripts/build'))} all")
    table("1920x1080, scrolling", "at full detail, ms", "in the window, ms", "times as fast", "its scene", "its boxes")
    for view in views:
        options, runs = f"{land} --size 1920x1080 {view}", []

        def in_window():
            with tempfile.TemporaryDirectory(dir=MAPS) as home:
                runs.append(json.loads(output(
                    f"env XDG_DATA_HOME={Path(home).resolve()} {ROOT}/build/tests/app/moving_frames {shlex.quote(options)}")))
            return runs[-1]["frame_ms"]

        full, moving = race(frame(f"{options} --frames 20"), in_window)
        median = next(run for run in runs if run["frame_ms"] == moving)
        row(f"`{view}`" if view else "plain", full, moving, ratio(full, moving), median["scene"], f"{median['boxes']:,}")


def stalls():
    output(f"{shlex.quote(str(ROOT / 'scripts/build'))} all")
    columns = []
    for land in ["haven", made_map(8192, "r16")]:
        runs = []
        for _ in range(3):
            with tempfile.TemporaryDirectory(dir=MAPS) as home:
                if land != "haven":
                    os.link(land, Path(home) / land.name)
                printed = output(f"env -C {home} XDG_DATA_HOME={Path(home).resolve()} {ROOT}/build/tests/app/stalls {land}")
            runs.append([line.split("\t") for line in printed.splitlines()])
        columns.append([[statistics.median(int(run[step][field]) for run in runs) for field in (1, 2)]
                        for step in range(len(runs[0]))])
    table("in the window, ms", "128x128: longest frame", "done after", "8192x8192: longest frame", "done after")
    for (name, *_), small, large in zip(runs[0], *columns):
        row(name, *(f"{time:.0f}" for time in small + large))


def board_frames(options):
    with tempfile.TemporaryDirectory(dir=MAPS) as home:
        printed = output(f"env XDG_DATA_HOME={Path(home).resolve()} {ROOT}/build/tests/headwaters/board_frames '{options}'")
    return {name: float(time) for name, time in (line.split("\t") for line in printed.splitlines())}


def boards():
    output(f"{shlex.quote(str(ROOT / 'scripts/build'))} all")
    times = {}
    for options in ["--level first-cut", "--level turn-of-the-tide", "--level moat", "valley --river-puzzle 3"]:
        runs = [board_frames(options) for _ in range(3)]
        times[options] = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
    (theirs,) = race(phaser(f"{CLASSIC} --frames 100"))
    *steps, steady = runs[0]
    table("1280x720", f"{steady}, ms a frame", "times as fast as Phaser's 800x600", *steps)
    for options, time in times.items():
        row(f"`{options}`", time[steady], ratio(theirs, time[steady]), *(f"{time[step]:.0f}" for step in steps))


def prover():
    output(f"{shlex.quote(str(ROOT / 'scripts/build'))} all")
    table("levels", "the game's trial on one core, a second", "the prover", "times as many: median", "least", "most")
    for folder in ["campaign", "classic"]:
        runs = [json.loads(output(f"{ROOT}/build/tests/headwaters/trial_speed {path}"))
                for path in sorted((ROOT / "assets" / folder).iterdir())]
        runs = [run for run in runs if run["trials"] >= 10000]  # a shorter search cannot fill the lanes
        gains = [run["prover"] / run["game"] for run in runs]
        row(f"{len(runs)} of {folder}", *(f"{statistics.median(run[who] for run in runs):.0f}" for who in ["game", "prover"]),
            *(f"{pick(gains):.1f}" for pick in [statistics.median, min, max]))


def effects():
    table("1920x1080", "one colour effect, ms", "four, ms", "four over one")
    for look in ["classic --zoom 2", "diorama"]:
        view = f"alps --look {look} --size 1920x1080 --frames 20 --effect grayscale"
        one, four = race(frame(view), frame(f"{view} --effect sepia --effect invert --effect flash"))
        row(look.split()[0], one, four, ratio(four, one))

    # One box, so that the effect is nearly all of the frame.
    view = "alps --look classic --grid 1 --size 1920x1080 --no-hud --separate-passes --frames 10"
    names = sorted(effect["name"] for effect in json.loads(output(f"{GAME} effects --json")))
    none, *costs = race(frame(view), *(frame(f"{view} --effect {name}") for name in names), turns=3)
    cells = [(f"`{name}`", cost - none) for name, cost in zip(names, costs)]
    table(*["effect", "ms at 1080p"] * 3)
    third = -(-len(cells) // 3)
    for first in range(third):
        row(*(cell for pair in cells[first::third] for cell in pair))


def files():
    picture = MAPS / "picture.png"
    table("whole process", "ms", "rival", "its ms", "times as fast")
    ours, theirs = race(process(f"{GAME} render {made_map(1024)} -o {picture}"),
                        phaser(f"{made_map(1024)} --frames 5", "first_frame_ms"))
    row("`render`, 1024x1024 PNG", ours, "Phaser's first frame", theirs, ratio(theirs, ours))


def replay(path, commands):
    header = [line for line in output(f"{GAME} solve {path}").splitlines() if not line[0].isdigit()]
    recording = MAPS / f"{path.stem}-{len(commands)}.txt"
    recording.write_text("\n".join([*header, "0 sculpt", *commands, f"{STROKE_TICKS} end", ""]))
    return process(f"{GAME} replay {recording}")


def scaling():
    sides = [256, 1024, 4096, 8192, 16385]
    maps = [made_map(side, "r16") for side in sides]
    table("map", "frame, ms", "over the first", "`render`, ms", "peak memory, MB", "a tick of a stroke, µs")
    stroke = ["0 paint", *(f"{tick} point {tick // 400} 100" for tick in range(0, STROKE_TICKS, 400))]
    times = race(*(frame(f"{path} --origin 100,100 --frames 150") for path in maps))
    for side, path, frame_ms in zip(sides, maps, times):
        render = f"{GAME} render {path} -o {MAPS / 'picture.png'}"
        whole, painting, resting = race(process(render), replay(path, stroke), replay(path, []), turns=3)
        output(f"time -f %M -o {MAPS / 'memory'} {render}")
        row(f"{side}x{side}", frame_ms, ratio(frame_ms, times[0]), whole,
            int((MAPS / "memory").read_text()) * 1024 / 1e6, (painting - resting) * 1000 / STROKE_TICKS)


def idle():
    script = """$0 & sleep 35
        busy() { awk '{ print $14 + $15 }' /proc/$!/stat; }
        before=$(busy); sleep 20; echo $(($(busy) - before)); kill $!"""
    ticks = int(output(f"xvfb-run -a sh -c {shlex.quote(script)} {GAME}"))
    table("a window that has come to rest", "share of a core")
    row("for 20 s", f"{ticks / os.sysconf('SC_CLK_TCK') / 20:.2%}")


SECTIONS = [frames, large_window, stalls, boards, prover, effects, files, scaling, idle]
