"""Colours that must be told apart stay apart for colour-blind players."""

import itertools
import json
import math
import re
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
# To CIE XYZ, as shares of white.
XYZ = [(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)]
# In CIELAB, where about 2 can just be noticed.
LEAST_DIFFERENCE = 25


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector))) for row in matrix]


def as_seen(colour, vision):
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    x, y, z = (
        part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116
        for part in times(XYZ, times(vision, linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(a, b):
    """For whoever sees least of it."""
    return min(math.dist(as_seen(a, v), as_seen(b, v)) for v in VISIONS.values())


class Colours(unittest.TestCase):
    def assert_apart(self, colours):
        self.assertGreater(len(colours), 1)
        for a, b in itertools.combinations(colours, 2):
            self.assertGreater(difference(a, b), LEAST_DIFFERENCE, (a, b))

    def test_a_dark_red_and_green_would_fail(self):
        self.assertLess(difference("#8f2a24", "#2f6b45"), LEAST_DIFFERENCE)

    def test_the_sides_of_each_scenario(self):
        for path in ROOT.glob("maps/*/scenario.json"):
            sides = json.loads(path.read_text())["sides"]
            self.assert_apart([side["colour"] for side in sides])

    def test_the_coloured_dice(self):
        style = (ROOT / "resources/style.css").read_text()
        pattern = r"\.die\.(?:black|white|green|yellow|red) \{ background: (#\w{6})"
        self.assert_apart(re.findall(pattern, style))


if __name__ == "__main__":
    tap.main()
