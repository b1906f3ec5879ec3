"""Drives the real window: xdotool for pointer and keys, AT-SPI to find and read widgets."""

import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from accessibles import CHECK_BOX, COMBO_BOX, TEXT, CHECKED, LIST, PUSH_BUTTON, widgets

PATIENCE = int(os.environ.get("SAND_PATIENCE", 60))


def wait_for(probe, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        found = probe()
        if found:
            return found
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*arguments):
    return subprocess.run(
        ["xdotool", *map(str, arguments)], check=True, capture_output=True, text=True
    ).stdout


class Window:
    """One user's Sandtable, with a home folder of its own."""

    def __init__(self, programs, home):
        self.programs = Path(programs)
        self.home = Path(home)
        self.process = None
        self.newest_first = False  # for when two windows have widgets of one name
        settings = self.home / "config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\n")

    def environment(self):
        return dict(
            os.environ,
            XDG_DATA_HOME=str(self.home / "data"),
            XDG_CONFIG_HOME=str(self.home / "config"),
            GSK_RENDERER="cairo",
            GTK_USE_PORTAL="0",
            GIO_USE_VFS="local",
            GSETTINGS_BACKEND="memory",
            G_DEBUG="fatal-criticals",
            LC_ALL="C.UTF-8",
            # GTK leaves its own caches to the exit, and a module is preloaded.
            ASAN_OPTIONS="detect_leaks=0:verify_asan_link_order=0",
        )

    def start(self, *arguments, **more):
        modules = [*self.programs.parent.glob("tests/libtrue-places.so")]
        modules.append(more.pop("LD_PRELOAD", ""))
        self.process = subprocess.Popen(
            [self.programs / "sandtable", *arguments],
            env=dict(
                self.environment(), LD_PRELOAD=" ".join(map(str, modules)), **more
            ),
        )
        self.find("Main menu|Hauptmenü|Menu principal")

    def start_battle(self, name="Battle of Germantown", *ticks):
        """From the start page, of a program that is started if it is not running."""
        if self.process is None:
            self.start()
        self.press(name)
        for tick in ticks:
            self.tick(tick)
        self.press("Start")
        self.find("Undo")

    def quit(self):
        self.keys("ctrl+q")
        assert self.process.wait(PATIENCE) == 0

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.process.wait()

    def widgets(self):
        assert self.process is None or self.process.poll() is None, "it has exited"
        try:
            return [(node.name, node) for node in widgets(self.newest_first)]
        except GLib.GError:  # A widget went away while it was being read.
            return []

    def find(self, pattern, role=None):
        """The first widget on screen whose whole name matches."""

        def probe():
            for name, node in self.widgets():
                if re.fullmatch(pattern, name, re.S) and role in (None, node.role):
                    return [node]
            return None

        try:
            return wait_for(probe, pattern)[0]
        except AssertionError as failure:
            names = [name for name, _ in self.widgets() if name]
            raise AssertionError(f"{failure}; the window shows {names}") from None

    def find_in_lists(self, name):
        """Lists are long, so that `find` passes over what they hold."""

        def probe():
            lists = [n for _, n in self.widgets() if n.role == LIST]
            rows = (row for each in lists for row in each.children())
            return [row for row in rows if re.fullmatch(name, row.name)]

        return wait_for(probe, name)[0]

    def wait_until_gone(self, pattern):
        def probe():
            names = [name for name, _ in self.widgets()]
            return names and not any(re.fullmatch(pattern, name) for name in names)

        wait_for(probe, f"{pattern} to go")

    def pause(self):
        """For what gives no sign that it is ready."""
        time.sleep(1)

    def click_widget(self, node, times=1):
        left, top, _, height = node.box()
        window = xdotool("getactivewindow").strip()
        x, y = left + 20, top + height // 2 + 4
        clicks = "click", "--repeat", times, "--delay", 80, 1
        xdotool("mousemove", "--window", window, x, y, *clicks, "sleep", 0.6)

    def brightness(self):
        """Of the whole screen, from 0 to 1."""
        words = ["import", "-window", "root", "-format", "%[fx:mean]", "info:"]
        return float(subprocess.check_output(words))

    def press(self, pattern):
        self.find(pattern, PUSH_BUTTON).press()
        time.sleep(0.4)  # A button shows itself pressed before it acts.

    def tick(self, pattern):
        """A check button has no action to ask for, so this clicks it."""

        def probe():
            node = self.find(pattern, CHECK_BOX)
            if node.states & CHECKED:
                return True
            self.click_widget(node)
            return False

        wait_for(probe, f"{pattern} to be ticked")

    def resting_top(self, node):
        """Once it has been laid out, and has stopped moving."""
        boxes = []

        def probe():
            time.sleep(0.15)
            boxes.append(node.box())
            return boxes[-1][3] > 0 and boxes[-3:] == [boxes[-1]] * 3

        wait_for(probe, "a control to hold still")
        return boxes[-1][1]

    def count_lists(self):
        return sum(node.role == LIST for _, node in self.widgets())

    def scroll_to(self, name, role, nth=0):
        """One of the controls of that name, once the wheel has brought it into view."""

        def probe():
            found = [
                n for words, n in self.widgets() if words == name and n.role == role
            ]
            return found[nth:][:1]

        (node,) = wait_for(probe, name)
        window = xdotool("getactivewindow").strip()
        height = int(xdotool("getwindowgeometry", window).split("x")[-1])
        top = self.resting_top(node)
        while not 110 < top < height - 130:
            wheel = "click", "--repeat", 4, "--delay", 20, 4 if top <= 110 else 5
            xdotool("mousemove", "--window", window, 14, height // 2, *wheel)
            before, top = top, self.resting_top(node)
            if top == before:
                break
        return node

    def fill(self, name, text, nth=0):
        self.click_widget(self.scroll_to(name, TEXT, nth))
        self.keys("ctrl+a")
        self.type(text)
        self.keys("Tab")
        self.widgets()

    def choose(self, name, place, nth=0):
        """From a menu, counting from 0."""
        self.pick(name, self.scroll_to(name, COMBO_BOX, nth), place)

    def choose_in_dialog(self, name, place):
        def probe():
            return [n for w, n in self.widgets() if (w, n.role) == (name, COMBO_BOX)]

        self.pick(name, wait_for(probe, name)[0], place)

    def pick(self, name, menu, place):
        closed = self.count_lists()
        self.click_widget(menu)
        wait_for(lambda: self.count_lists() > closed, f"{name} to open")
        self.keys("Home", *["Down"] * place, "Return")
        wait_for(lambda: self.count_lists() <= closed, f"{name} to close")
        self.widgets()  # A form may be made again, which this gives time for.

    def toggle(self, name, nth=0):
        self.click_widget(self.scroll_to(name, CHECK_BOX, nth))
        self.widgets()

    def keys(self, *keys):
        xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        xdotool("type", "--delay", 30, "--", text)

    def give_file(self, title, path):
        self.find(title)
        time.sleep(1)
        self.keys("ctrl+a" if "Save" in title else "ctrl+l")
        # GTK completes a name that is typed at the end of the entry, racing with the keys.
        self.type("#")
        self.keys("Left")
        self.type(str(path))
        time.sleep(0.5)
        self.keys("shift+End", "Delete", "Return")

    def point_at_pixel(self, x, y):
        """The table inches that the window reads out for a pixel, once it is still."""
        readings = []

        def probe():
            xdotool("mousemove", x + 1, y, "mousemove", x, y)
            time.sleep(0.15)
            readings.append(self.find(r"x -?[\d.]+″ +y .*").name)
            return len(readings) > 1 and readings[-1] == readings[-2]

        wait_for(probe, "the view to settle")
        return [float(number) for number in re.findall(r"-?[\d.]+", readings[-1])]

    def calibrate(self, upper=(700, 300), lower=(1100, 800)):
        first, second = self.point_at_pixel(*upper), self.point_at_pixel(*lower)
        self.zoom = (lower[1] - upper[1]) / (second[1] - first[1])
        self.origin = [upper[i] - first[i] * self.zoom for i in (0, 1)]

    def pixel(self, point):
        return [round(self.origin[i] + point[i] * self.zoom) for i in (0, 1)]

    def hover(self, point):
        xdotool("mousemove", *self.pixel(point), "sleep", 0.1)

    def settle_at(self, point, nudge=0):
        """Waits until the window has caught up with the pointer, and reads the point there."""
        x, y = self.pixel(point)
        wanted = (x + nudge - self.origin[0]) / self.zoom, (
            y - self.origin[1]
        ) / self.zoom

        def probe():
            xdotool("mousemove", x + nudge, y + 1, "mousemove", x + nudge, y)
            time.sleep(0.05)  # GTK hands on one motion a frame.
            text = self.find(r"x -?[\d.]+″ +y .*").name
            read = map(float, re.findall(r"-?[\d.]+", text))
            return all(abs(a - b) < 0.7 / self.zoom for a, b in zip(read, wanted))

        wait_for(probe, f"the pointer to be read at {point}")

    def click(self, point, holding=None, button=1):
        self.settle_at(point)
        down, up = (["keydown", holding], ["keyup", holding]) if holding else ([], [])
        xdotool(*down, "click", button, *up)
        # A slow window must have taken the click before the pointer goes far, or it may see a drag.
        self.settle_at(point, nudge=2)

    def click_for(self, point, pattern):
        self.click(point)
        self.find(pattern)

    def drag(self, start, end, holding=None, let_go=True):
        self.hover(start)
        xdotool(*(["keydown", holding] if holding else []), "mousedown", 1)
        for share in (0.3, 0.7, 1):
            self.hover([a + (b - a) * share for a, b in zip(start, end)])
        if let_go:
            xdotool("mouseup", 1, *(["keyup", holding] if holding else []))

    def games(self):
        return sorted(self.home.glob("data/sandtable/games/*.sandtable"))

    def cli(self, *arguments, given=None):
        return subprocess.run(
            [self.programs / "sandtable-cli", *arguments],
            input=given,
            check=True,
            capture_output=True,
            text=True,
        ).stdout

    def saved(self, command="show", game=None):
        """What is on the disk, read by the other program."""
        return json.loads(self.cli(command, game or self.games()[0], "--json"))

    def unit(self, unit_id):
        return next(unit for unit in self.saved()["units"] if unit["id"] == unit_id)

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", str(path)], check=True)


def window_for(test):
    """One with a home of its own, which goes when the test ends."""
    home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    test.addCleanup(home.cleanup)
    window = Window(os.environ["SAND_PROGRAMS"], home.name)
    test.addCleanup(window.kill)
    return window
