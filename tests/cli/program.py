"""Runs sandtable-cli in a folder of the test's own."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
ROSTER = Path(__file__).resolve().parents[2] / "maps/germantown/roster.csv"
IS_SANITIZED = b"__asan_init" in PROGRAM.read_bytes()
NOBODY = 65534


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
