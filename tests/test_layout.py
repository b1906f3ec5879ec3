"""The rules of the source tree that docs/architecture.md gives."""

import re
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
LAYERS = "base geometry map game rules systems store play render app cli".split()


def sources():
    for path in sorted((ROOT / "src").rglob("*.[ch]")):
        yield path, path.relative_to(ROOT / "src").parts[0], path.read_text()


class Layout(unittest.TestCase):
    def test_a_folder_includes_only_those_above_it(self):
        for path, layer, text in sources():
            for included in re.findall(r'#include "(\w+)/', text):
                self.assertLessEqual(LAYERS.index(included), LAYERS.index(layer), path)

    def test_only_the_window_uses_gtk(self):
        for path, layer, text in sources():
            if layer != "app":
                self.assertNotRegex(text, r'#include (<gtk|<adwaita|"app/)', path)

    def test_only_systems_name_a_system(self):
        names = re.compile(
            r"germantown|clivedon|fire.and.fury|dark.age|battleground"
            r"|seasons.of.war|mortem|\b(ff|da|bg|sow|meg)_",
            re.I,
        )
        for path, layer, text in sources():
            if layer != "systems":
                self.assertIsNone(names.search(text), path)


if __name__ == "__main__":
    tap.main()
