"""Photographs against Blender's Cycles with Open Image Denoise, at equal error.

Error is the RMS difference, in 8-bit levels, from a converged crop. Cycles is timed on the whole picture, with the
most samples at which it is still further from that than we are. Starting Blender and making its meshes are not timed.
The crops are kept until the scene changes. PHOTO_SEED picks other land.
"""
import hashlib
import json
import math
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from timing import GAME, MAPS, ROOT, TURNS, output, ratio, row, table

OURS = ROOT / "build/tests/photo/benchmark_scene"
PEERS = ROOT / "scripts/benchmarks/peers"
DENOISER = "openimagedenoise=2.5.1"
CROP = 768, 440, 384, 216
CONVERGED_SAMPLES = 512
SAMPLES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32]


def run(folder, *command, data=None):
    return subprocess.run(list(map(str, command)), cwd=folder, input=data, check=True, capture_output=True).stdout


def cycles(folder, *jobs):
    # Blender takes its modules from the first Python on the path, and needs the system's.
    run(folder, "env", f"PATH=/usr/bin", "blender", "-b", "--factory-startup", "--python-exit-code", 1, "-P",
        PEERS / "cycles_scene.py", "--", *map(json.dumps, jobs))


def denoise(folder, name):
    """Returns what it cost."""
    prefix = (MAPS / "peers" / "openimagedenoise").resolve()
    if not prefix.exists():
        run(MAPS, "micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", DENOISER)
    return json.loads(run(folder, sys.executable, PEERS / "denoise.py", prefix / "lib/libOpenImageDenoise.so.2", name))


def developed(path):
    """A crop from Cycles as pixels. A PFM's rows run upwards."""
    floats, stride = path.read_bytes().split(b"\n", 3)[3], 12 * CROP[2]
    rows = [floats[start:start + stride] for start in range(0, len(floats), stride)]
    return run(MAPS, OURS, "develop", *CROP, data=b"".join(reversed(rows)))


def our_crop(folder, scene):
    pixels, (x, y, width, height) = (folder / "ours.rgba").read_bytes(), CROP
    starts = (4 * (line * scene["size"][0] + x) for line in range(y, y + height))
    return b"".join(pixels[start:start + 4 * width] for start in starts)


def error(pixels, reference):
    return math.sqrt(sum((a - b) ** 2 for a, b in zip(pixels, reference, strict=True)) / (3 * CROP[2] * CROP[3]))


def make_crops(folder):
    inputs = [folder / name for name in ["scene.json", "ground.f32", "solids.f32"]]
    key = hashlib.sha256(b"".join(path.read_bytes() for path in inputs) + str([CROP, SAMPLES]).encode()).hexdigest()
    if (folder / key).exists():
        return
    cycles(folder, {"name": "converged", "samples": CONVERGED_SAMPLES, "seed": 1, "crop": CROP},
           *({"name": f"crop{samples}", "samples": samples, "seed": 0, "crop": CROP} for samples in SAMPLES))
    for samples in SAMPLES:
        denoise(folder, f"crop{samples}")
    for stale in folder.glob("?" * len(key)):
        stale.unlink()
    (folder / key).touch()


def compare(title, folder, path, span):
    folder.mkdir(exist_ok=True)
    takes = [json.loads(run(folder, OURS, "take", Path(path).resolve(), span)) for _ in range(TURNS)]
    ours = sorted(takes, key=lambda take: take["seconds"])[TURNS // 2]
    (folder / "scene.json").write_text(json.dumps(ours["scene"]))
    make_crops(folder)

    reference = developed(folder / "converged-colour.pfm")
    our_error = error(our_crop(folder, ours["scene"]), reference)
    errors = {samples: error(developed(folder / f"crop{samples}-denoised.pfm"), reference) for samples in SAMPLES}
    samples = max((samples for samples in SAMPLES if errors[samples] >= our_error), default=SAMPLES[0])
    cycles(folder, {"name": "whole", "samples": samples, "seed": 0, "crop": None})
    costs = json.loads((folder / "whole.json").read_text()), denoise(folder, "whole")
    seconds, cpu_seconds = (sum(cost[kind] for cost in costs) for kind in ["seconds", "cpu_seconds"])
    row(title, f"{ours['seconds']:.2f} ({ours['cpu_seconds']:.2f})", f"{our_error:.2f}",
        f"{seconds:.1f} ({cpu_seconds:.1f})", f"{errors[samples]:.2f}", str(samples),
        f"{ratio(seconds, ours['seconds'])} ({ratio(cpu_seconds, ours['cpu_seconds'])})")


def photo():
    if not shutil.which("micromamba"):
        print("\nPhotographs: skipped, as the denoiser needs micromamba.")
        return
    run(ROOT, "scripts/packages", "blender")
    run(ROOT, "scripts/build", OURS.relative_to(ROOT / "build"))
    seed = int(os.environ.get("PHOTO_SEED", 41))
    lands = {side: MAPS / f"land-{seed}-{side}.tif" for side in [320, 1024]}
    for side, path in lands.items():
        if not path.exists():
            output(f"{GAME} convert land:{seed} --style alps --map-size {side}x{side} -o {shlex.quote(str(path))}")
    table("photograph, 1920x1080", "s (CPU s)", "error", "Cycles, s (CPU s)", "its error", "its samples", "times as fast")
    compare("54x54 boxes, with trees", MAPS / "photo-boxes", lands[320], 54)
    compare("`land:`, 1024x1024", MAPS / "photo-land", lands[1024], 0)
    if "REAL_MAP" in os.environ:
        compare("real ground", MAPS / "photo-real", os.environ["REAL_MAP"], 0)


SECTIONS = [photo]
