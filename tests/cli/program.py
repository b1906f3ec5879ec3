"""Runs sandtable-cli in a folder of the test's own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["SAND_PROGRAMS"]) / "sandtable-cli"
ROSTER = Path(__file__).resolve().parents[2] / "maps/germantown/roster.csv"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def finish(self, words, given="", status=0):
        done = subprocess.run(
            [PROGRAM, *words.split()],
            input=given,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def call(self, words, given="", status=0):
        done = self.finish(words, given, status)
        return done.stderr if status else done.stdout

    def complaints(self, words):
        return self.finish(words).stderr

    def json(self, words):
        return json.loads(self.call(words + " --json"))

    def tool(self, *words):
        return subprocess.check_output(words, cwd=self.folder, text=True)
