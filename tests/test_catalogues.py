"""Every sentence is in every catalogue, and keeps its blanks."""

import csv
import gettext
import io
import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()
ABBREVIATIONS = {"Elt", "Vet", "Trn"}
MARKED = re.compile(
    r'\b(N?C?_|sand_ngettext|SAND_COUNTED|SAND_SENSE)\(\s*"|translatable='
)


def run(*words):
    return subprocess.run(words, cwd=ROOT, capture_output=True)


def shipped_names():
    for path in ROOT.glob("resources/rules/*.json"):
        yield from json.loads(path.read_text())["headings"].values()
    for folder in ROOT.glob("maps/*"):
        scenario = json.loads((folder / "scenario.json").read_text())
        ground = json.loads((folder / "map.json").read_text())
        yield from (scenario["name"], scenario["summary"])
        yield from (ground["name"], ground["subtitle"])
        yield from (side["name"] for side in scenario["sides"])
        yield from (command["name"] for command in scenario.get("commands", []))
        yield from (option["label"] for option in scenario.get("options", []))
        with open(folder / "roster.csv") as roster:
            pieces = list(csv.DictReader(roster))
        for column in "type", "rank", "quality", "weapon":
            words = (piece.get(column) or "" for piece in pieces)
            yield from (
                word for word in words if word not in ABBREVIATIONS and len(word) > 2
            )
        for thing in pieces + ground["features"]:
            # A regiment's number and an entry's letter are the same in any language.
            if re.fullmatch(r"\D{3,}", thing.get("name", "")):
                yield thing["name"]


class Catalogues(unittest.TestCase):
    def test_every_file_with_a_sentence_is_listed(self):
        listed = (ROOT / "po/POTFILES").read_text().split()
        for path in [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/*.ui")]:
            if MARKED.search(path.read_text()):
                self.assertIn(str(path.relative_to(ROOT)), listed)
        for path in ROOT.glob("resources/*.in"):
            self.assertIn(str(path.relative_to(ROOT)), listed)

    def test_the_names_in_shipped_files_are_listed(self):
        text = (ROOT / "po/shipped-names.h").read_text()
        listed = set(re.findall(r'NC_\("name", "(.*)"\)', text))
        self.assertEqual(set(shipped_names()), listed)

    def test_every_sentence_is_translated(self):
        options = re.findall(r"'(--.*)'", (ROOT / "po/meson.build").read_text())
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            made = run("xgettext", *options, "-f", "po/POTFILES", "-o", template.name)
            self.assertEqual(made.returncode, 0, made.stderr)
            for language in LANGUAGES:
                compared = run("msgcmp", f"po/{language}.po", template.name)
                self.assertEqual(compared.returncode, 0, compared.stderr.decode())

    def test_a_translation_keeps_its_blanks(self):
        for language in LANGUAGES:
            compiled = run("msgfmt", "--check", "-o", "-", f"po/{language}.po")
            self.assertEqual(compiled.returncode, 0, compiled.stderr.decode())
            catalogue = gettext.GNUTranslations(io.BytesIO(compiled.stdout))
            self.assertIn("achine-translated", catalogue.info()["last-translator"])
            for key, translated in catalogue._catalog.items():
                english = key[0] if isinstance(key, tuple) else key
                self.assertEqual(
                    set(re.findall(r"\{\w+\}", english)),
                    set(re.findall(r"\{\w+\}", translated)),
                    translated,
                )


if __name__ == "__main__":
    tap.main()
