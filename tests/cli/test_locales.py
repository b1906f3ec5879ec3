"""Numbers and names under the German and the C locale."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from unittest import mock

import tap
from program import ROSTER, ProgramTest, german, locale_of

NAME = 'Jäger "Kościuszko" & <Co>'
DRAWING = """<svg width="40.5in" height="30in" viewBox="0 0 40.5 30">
<g id="woods"><path id="Jäger &quot;Kościuszko&quot; &amp; &lt;Co>" d="M1.5 2.25h7.5v7.5z"/>
</g></svg>"""


class Locales(ProgramTest):
    def setUp(self):
        super().setUp()
        self.locales = {"c": {"LC_ALL": "C"}, "de": german(self.folder)}

    def test_both_notations_are_read_and_files_come_out_the_same(self):
        (self.folder / "in.svg").write_text(DRAWING, "utf-8")
        made = []
        for name, self.environment in self.locales.items():
            self.call(f"new germantown -o {name} --seed 3")
            lines = "place 5-ft 7,5 60.25 12,5\nplace 4-ft 17.5 60,25\nroll-all\n"
            self.call(f"play {name}", lines + "overrule advance 5-ft 0,5\n")
            self.call(f"import in.svg -o {name}.json --inches-per-square 1,5")
            self.call(f"export {name} roster -o {name}.csv")
            with closing(sqlite3.connect(self.folder / name)) as game:
                rows = list(game.iterdump())
            files = [
                (self.folder / f"{name}.{end}").read_bytes() for end in ("json", "csv")
            ]
            measured = self.json(f"measure {name} 0 0 4,5 6.0")
            self.assertEqual(measured["inches"], 7.5)
            units = self.json(f"show {name}")["units"]
            places = {unit["id"]: (unit["x"], unit["y"]) for unit in units}
            made.append((rows, files, places, measured))
        for in_c, in_german in zip(*made):
            self.assertEqual(in_c, in_german)
        self.assertEqual(places["4-ft"], (17.5, 60.25))
        # The locale really is in force: people read a comma.
        self.assertIn("7,5", self.call("measure de 0 0 4.5 6"))

    def test_a_language_changes_no_game_and_no_id(self):
        made = []
        for name in "C", "de_DE", "fr_FR":
            self.environment = locale_of(name, self.folder) if name != "C" else {}
            self.call(f"new senlac -o {name} --seed 3")
            said = self.call(f"play {name}", 'lose "Archers" 1\noverrule next\n')
            self.assertTrue(said.startswith("ok "), said)
            with closing(sqlite3.connect(self.folder / name)) as game:
                rows = list(game.iterdump())
            shown = self.json(f"show {name}")
            units = [(u["id"], u["name"], u["side"], u["type"]) for u in shown["units"]]
            made.append((rows, units, shown["side"], shown["phase"]))
        self.assertEqual(made[0], made[1])
        self.assertEqual(made[0], made[2])
        self.assertIn("Normands", self.call("show fr_FR"))

    def test_a_name_survives(self):
        shutil.copytree(ROSTER.parent, self.folder / NAME)
        cell = '"' + NAME.replace('"', '""') + '"'
        roster = self.folder / NAME / "roster.csv"
        roster.write_text(
            f"name,strength,side\n{cell},4,British\nb,4,American\n", "utf-8"
        )
        scenario = self.folder / NAME / "scenario.json"
        terms = json.loads(scenario.read_text())
        scenario.write_text(
            json.dumps({**terms, "name": NAME + "!", "units": {}, "commands": []})
        )
        (self.folder / "in.svg").write_text(DRAWING, "utf-8")
        for locale, self.environment in self.locales.items():
            game = f"{NAME} {locale}"
            self.assertIn(game, self.call(["new", scenario, "-o", game]))
            lines = f"lose '{NAME}' 1\nnote {NAME}\nmail british\n"
            self.assertIn(f"ok {NAME} loses", self.call(["play", game], lines))
            self.call(["send", game, "-o", f"{game}.sandmail"])
            self.assertIn(
                f"Note: {NAME}", self.call(["receive", locale, f"{game}.sandmail"])
            )
            self.assertEqual(self.json(f"show {locale}")["units"][0]["name"], NAME)
            self.assertEqual(self.json(f"log {locale}")[2]["text"], f"Note: {NAME}")
            self.call(["labels", game, "-o", f"{game}.pdf", "--width", "3"])
            self.assertIn(NAME, self.tool("pdftotext", f"{game}.pdf", "-"))
            # cairo 1.16 leaks the recordings that it has written to an SVG.
            with mock.patch.dict(os.environ, ASAN_OPTIONS="detect_leaks=0"):
                self.call(["report", game, "-o", "report.html"])
            page = (self.folder / "report.html").read_text("utf-8")
            self.assertIn("Jäger &quot;Kościuszko&quot; &amp; &lt;Co&gt;", page)
            self.call(["export", game, "roster", "-o", "again.csv"])
            self.assertEqual(self.json("roster again.csv")[0]["name"], NAME)
            self.assertIn(
                f"{game}.csv: ", self.call(["roster", f"{game}.csv"], status=1)
            )


if __name__ == "__main__":
    tap.main()
