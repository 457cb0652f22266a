"""Frames, effects, opening files, the cost of size, and rest."""
import json
import os
import shlex

from timing import (CLASSIC, GAME, MAPS, STROKE_TICKS, frame, made_map, output, phaser, process, race, ratio, row,
                    table)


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
    ours, theirs = race(frame("islands --frames 100"), phaser(f"{CLASSIC} --frames 100"))
    row("the default view, against Phaser's 800x600", ours, theirs, ratio(theirs, ours))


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
    script = """$0 & sleep 20
        busy() { awk '{ print $14 + $15 }' /proc/$!/stat; }
        before=$(busy); sleep 20; echo $(($(busy) - before)); kill $!"""
    ticks = int(output(f"xvfb-run -a sh -c {shlex.quote(script)} {GAME}"))
    table("an open window left alone", "share of a core")
    row("for 20 s", f"{ticks / os.sysconf('SC_CLK_TCK') / 20:.2%}")


SECTIONS = [frames, effects, files, scaling, idle]
