"""The web page's size and its time to a first frame, after `scripts/test-ports web` has built it.

Set PHASER_SCRIPT to the full path of phaser.min.js to weigh that too.
"""
import gzip
import os
import shlex
from pathlib import Path

from timing import CLASSIC, ROOT, output, phaser, race, row, table

CROSS = ROOT / os.environ.get("CROSS", "build-cross")


def gzipped_megabytes(paths):
    return f"{sum(len(gzip.compress(Path(path).read_bytes())) for path in paths) / 1e6:.2f}"


def comes_later(path):
    return path.suffix in {".png", ".txt"} or path.name == "codecs.wasm"


def first_frame(query):
    words = ["env", f"CROSS={CROSS}", "ANGLE=gl", "xvfb-run", "-a", "node", f"{ROOT}/tests/ports/first_frame.js", query]
    return lambda: float(output(shlex.join(words)))


def page():
    if not (CROSS / "web/site").exists():
        print("\nTo time the page, run `scripts/test-ports web` first.")
        return
    default, classic, theirs = race(first_frame("?"), first_frame("?look=classic&effect=grayscale"),
                                    phaser(f"{CLASSIC} --frames 5", "first_frame_ms"))
    ours = gzipped_megabytes(path for path in (CROSS / "web/site").iterdir() if not comes_later(path))
    script = os.environ.get("PHASER_SCRIPT")
    table("800x600, in a running Chromium", "gzipped before it, MB", "first frame, ms")
    row("the page", ours, default)
    row("the page, classic and gray", ours, classic)
    row("Phaser, classic and gray", gzipped_megabytes([script]) if script else "", theirs)


SECTIONS = [page]
