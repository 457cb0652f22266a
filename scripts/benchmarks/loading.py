"""Opening and converting a large file, against GDAL with the input and the settings on which it does best."""
import random

from timing import GAME, MAPS, output, process, race, ratio, row, table

SIDE = 8192
NOISY_BITS = 5
FILES = {
    "tiled deflate TIFF": ("rough.tif", "-co TILED=YES -co COMPRESS=DEFLATE -co PREDICTOR=2"),
    "PNG": ("rough.png", "-co WORLDFILE=YES"),
}
GDAL_SETTINGS = ["", "--config GDAL_NUM_THREADS ALL_CPUS", "--config GDAL_CACHEMAX 16"]


def place(side):
    """With no place, gdaldem takes a slow path."""
    return f"-a_srs EPSG:32618 -a_ullr 500000 {4900000 + side} {500000 + side} 4900000"


def rough_ground():
    """A landscape whose lowest bits are noise, as lidar's are."""
    path = MAPS / "rough.r16"
    if not path.exists():
        output(f"{GAME} convert land:11 --style alps --map-size 2048x2048 --resize {SIDE}x{SIDE} -o {path}")
        samples = bytearray(path.read_bytes())
        noise = random.Random(1).randbytes(SIDE**2).translate(bytes(byte % 2**NOISY_BITS for byte in range(256)))
        low_bytes = int.from_bytes(samples[::2], "little") ^ int.from_bytes(noise, "little")
        samples[::2] = low_bytes.to_bytes(SIDE**2, "little")
        path.write_bytes(samples)
        path.with_suffix(".hdr").write_text(f"ENVI\nsamples = {SIDE}\nlines = {SIDE}\nbands = 1\ndata type = 12\n")
    return path


def rough_file(name):
    file, options = FILES[name]
    path = MAPS / file
    if not path.exists():
        output(f"gdal_translate -q {place(SIDE)} {options} {rough_ground()} {path}")
    return path


def loading():
    table(f"{SIDE}x{SIDE}, 16-bit, rough, georeferenced", "`render --fit`, ms", "`gdaldem hillshade`, ms",
          "times as fast")
    for name in FILES:
        path = rough_file(name)
        ours, *theirs = race(process(f"{GAME} render {path} --fit -o {MAPS / 'picture.png'}"),
                             *(process(f"gdaldem hillshade -q {settings} {path} {MAPS / 'shade.tif'}")
                               for settings in GDAL_SETTINGS))
        row(name, ours, min(theirs), ratio(min(theirs), ours))


def converting():
    path = MAPS / "6000.tif"
    if not path.exists():
        output(f"gdal_translate -q -srcwin 0 0 6000 6000 {place(6000)} {FILES['tiled deflate TIFF'][1]} "
               f"{rough_ground()} {path}")
    png = "-of PNG -co ZLEVEL=1"
    jobs = [("hillshade to PNG", "--layer hillshade", f"gdaldem hillshade {png}", "png"),
            ("slope", "--layer slope", "gdaldem slope", "tif"),
            ("heights to PNG", "", f"gdal_translate {png}", "png"),
            ("resize to 1025x1025", "--resize 1025x1025", "gdal_translate -r average -outsize 1025 1025", "tif"),
            ("a crop of 500x500", "--crop 3000,3000,500x500", "gdal_translate -srcwin 3000 3000 500 500", "tif")]
    table("a 6000x6000 tiled deflate TIFF", "ms", "GDAL, ms", "times as fast")
    for name, options, rival, extension in jobs:
        ours, *theirs = race(process(f"{GAME} convert {path} {options} -o {MAPS / f'ours.{extension}'}"),
                             *(process(f"{rival} -q {settings} {path} {MAPS / f'theirs.{extension}'}")
                               for settings in GDAL_SETTINGS), turns=3)
        row(name, ours, min(theirs), ratio(min(theirs), ours))


SECTIONS = [loading, converting]
