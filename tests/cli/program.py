"""Runs sandtable-cli in a folder of the test's own."""

import hashlib
import json
import os
import shutil
import sqlite3
import struct
import subprocess
import tempfile
import unittest
import zlib
from contextlib import closing
from pathlib import Path

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
ROSTER = Path(__file__).resolve().parents[2] / "maps/germantown/roster.csv"
IS_SANITIZED = b"__asan_init" in PROGRAM.read_bytes()
NOBODY = 65534
# cairo 1.16 leaks the recordings that it has written to an SVG, as in an HTML report.
WRITES_SVG = {"ASAN_OPTIONS": "detect_leaks=0"}


def preloaded(module):
    return {
        "LD_PRELOAD": str(PROGRAM.parents[1] / f"tests/lib{module}.so"),
        "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0",
    }


def faults(**settings):
    """The environment in which tests/cli/faults.c stands between a program and the disk."""
    return {
        **preloaded("faults"),
        **{name: str(value) for name, value in settings.items()},
    }


def locale_of(name, folder):
    """The environment of a locale such as de_DE, which is compiled into `folder`."""
    subprocess.run(
        ["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True
    )
    return {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8"}


def german(folder):
    """German numbers, with English words."""
    return {**locale_of("de_DE", folder), "LANGUAGE": "en"}


def infantry(name, side):
    return dict(id=name, name=name, side=side, type="infantry", strength="6/4/2")


def area(kind, name, west, north, east, south):
    ring = [[west, north], [east, north], [east, south], [west, south]]
    geometry = {"type": "Polygon", "coordinates": [ring]}
    return {"kind": kind, "id": name.lower(), "name": name, "geometry": geometry}


def png(width, height):
    def chunk(body):
        return (
            struct.pack(">I", len(body) - 4)
            + body
            + struct.pack(">I", zlib.crc32(body))
        )

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    data = chunk(b"IDAT" + zlib.compress(bytes(height * (width // 8 + 2))))
    return b"\x89PNG\r\n\x1a\n" + header + data + chunk(b"IEND")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.program = PROGRAM
        self.environment = {}
        self.launch = {}

    def give_up_root(self):
        """Nothing is read-only to root."""
        if os.geteuid() == 0:
            self.program = shutil.copy(PROGRAM, self.folder / "program")
            self.folder.chmod(0o777)
            self.launch = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            self.environment = {"LSAN_OPTIONS": "detect_leaks=0"}

    def attempt(self, words, given="", **environment):
        return subprocess.run(
            [self.program, *(words.split() if isinstance(words, str) else words)],
            input=given,
            cwd=self.folder,
            env={**os.environ, **self.environment, **environment},
            capture_output=True,
            encoding="utf-8",
            **self.launch,
        )

    def finish(self, words, given="", status=0, **environment):
        done = self.attempt(words, given, **environment)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def call(self, words, given="", status=0, **environment):
        done = self.finish(words, given, status, **environment)
        return done.stderr if status else done.stdout

    def complaints(self, words):
        return self.finish(words).stderr

    def json(self, words):
        return json.loads(self.call(words + " --json"))

    def tool(self, *words):
        return subprocess.check_output(words, cwd=self.folder, text=True)

    def scenario(self, features=(), roster=(), **terms):
        """Writes battle.json: r of Red at 16 24, and b of Blue at 30 24."""
        colours = {"Red": "#b3262c", "Blue": "#24508f"}
        rows = [("r", "Red"), ("b", "Blue")]
        whole = {
            "format": "sandtable-scenario",
            "version": 2,
            "name": "Position",
            "system": "fire-and-fury",
            "turns": 6,
            "sides": [{"name": name, "colour": ink} for name, ink in colours.items()],
            "map": {"format": "sandtable-map", "version": 1, "name": "Field"},
            "roster": [infantry(*row) for row in rows] + list(roster),
            "units": {"r": {"at": [16, 24]}, "b": {"at": [30, 24]}},
            "features": terms.pop("sites", {}),
        } | terms
        whole["map"] |= {"width": 48, "depth": 48, "features": list(features)}
        self.write("battle.json", whole)
        return whole

    def write(self, name, content):
        (self.folder / name).write_text(json.dumps(content))

    def store(self, game, **texts):
        """Gives a game with no steps the documents that an older release might have kept."""
        with closing(sqlite3.connect(self.folder / game)) as database, database:
            for name, text in texts.items():
                put = "UPDATE documents SET content = ? WHERE name = ?"
                database.execute(put, [text.encode(), name])
            documents = dict(database.execute("SELECT * FROM documents"))
            (entry,) = database.execute("SELECT entry FROM journal").fetchone()
            seal = ""
            for part in (
                *map(documents.get, ("scenario", "map", "settings")),
                entry.encode(),
            ):
                seal = hashlib.sha256(seal.encode() + part).hexdigest()
            database.execute("UPDATE journal SET hash = ?", [seal])
