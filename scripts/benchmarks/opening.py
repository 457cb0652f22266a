"""How soon the real window shows the land of a large file, by the pixels of a virtual display."""
import contextlib
import mmap
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from loading import FILES, SIDE, rough_file
from timing import GAME, TURNS, row, table

WIDTH, HEIGHT = 1280, 720
PATIENCE = 60  # seconds


@contextlib.contextmanager
def running(command, **options):
    child = subprocess.Popen(shlex.split(command), stderr=subprocess.DEVNULL, **options)
    try:
        yield child
    finally:
        child.terminate()
        child.wait()


class Display:
    def __init__(self, folder, number):
        self.environment = dict(os.environ, DISPLAY=f":{number}", XDG_DATA_HOME=folder)
        with (Path(folder) / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def line(self, y):
        """The middle half of a row. The file has a header, and ends with the last row."""
        start = len(self.pixels) - 4 * WIDTH * (HEIGHT - y)
        return self.pixels[start + WIDTH:start + 3 * WIDTH]

    def shows_land(self):
        """An empty display and the loading screen are both of one colour here."""
        line = self.line(HEIGHT * 5 // 8 + 20)
        return line != line[:4] * (len(line) // 4)

    def shows_title_card(self):
        """It is pale on a blue sky, and is not drawn until a file is open."""
        start = len(self.pixels) - 4 * (WIDTH * (HEIGHT - 24) - 200)
        return self.shows_land() and self.pixels[start + 2] > 230

    def game(self, maps):
        return running(f"{GAME} {maps} --size {WIDTH}x{HEIGHT} --mute --still", env=self.environment)

    def xdotool(self, arguments):
        subprocess.run(["xdotool", *arguments.split()], env=self.environment, check=True, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def display():
    with tempfile.TemporaryDirectory() as folder, running(
            f"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 {WIDTH}x{HEIGHT}x24 -fbdir {folder}",
            stdout=subprocess.PIPE) as server:
        yield Display(folder, int(server.stdout.readline()))


def milliseconds_until(condition, start):
    while not condition():
        if time.perf_counter() - start > PATIENCE:
            raise TimeoutError("the window did not show what was expected")
        time.sleep(0.004)
    return (time.perf_counter() - start) * 1000


def from_command_line(path):
    with display() as screen:
        start = time.perf_counter()
        with screen.game(path):
            return milliseconds_until(screen.shows_land, start), milliseconds_until(screen.shows_title_card, start)


def in_running_window(path):
    with display() as screen, screen.game(f"blank {path}"):
        milliseconds_until(screen.shows_land, time.perf_counter())
        screen.xdotool("search --name isoterra windowfocus sleep 2")
        blank = screen.line(HEIGHT // 2)
        start = time.perf_counter()
        screen.xdotool("key --delay 0 Next")
        return (milliseconds_until(lambda: screen.line(HEIGHT // 2) != blank, start),
                milliseconds_until(screen.shows_title_card, start))


def opening():
    table(f"{SIDE}x{SIDE} in the window, ms", "from the command line: land on screen", "open",
          "in a running window: land on screen", "open")
    for name in FILES:
        path = rough_file(name)
        turns = [from_command_line(path) + in_running_window(path) for _ in range(TURNS)]
        row(name, *map(statistics.median, zip(*turns)))


SECTIONS = [opening]
