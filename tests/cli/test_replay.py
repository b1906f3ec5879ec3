"""`replay`, and the outlines and fights in `show`."""

import json
import shutil
from pathlib import Path

import tap
from program import ProgramTest

SAVED = Path(__file__).resolve().parents[1] / "saved"


class Replay(ProgramTest):
    def entries(self):
        return [json.loads(line) for line in self.call("replay g").splitlines()]

    def test_its_units_add_up_to_those_of_show(self):
        for scenario in "germantown", "senlac":
            (self.folder / "g").unlink(missing_ok=True)
            self.call(f"new {scenario} -o g --seed 1")
            sides = {unit["side"] for unit in self.json("show g")["units"]}
            for side in sorted(sides) * 2:
                self.call(["computer", "g", side])
            self.call("play g", "undo\nundo\nredo\n")
            entries, shown = self.entries(), self.json("show g")
            units = {unit["id"]: unit for entry in entries for unit in entry["units"]}
            self.assertEqual(list(units.values()), shown["units"])
            for key in "turn", "side", "phase":
                self.assertEqual(entries[-1][key], shown[key])
            standing = [e["number"] for e in self.json("log g")[:-3] if not e["undone"]]
            self.assertEqual([entry["number"] for entry in entries], standing)

    def test_a_charge_from_start_to_end(self):
        shutil.copy(SAVED / "flank-charge-2.sandtable", self.folder / "g")
        self.call("play g", "undo\nroll declare-charge a at foe\nplace foe 30 30\n")
        declared, ended = self.entries()[-2:]
        roll = declared["rolls"][0]
        self.assertEqual(
            [roll[key] for key in ("procedure", "actors", "target", "result")],
            ["declare-charge", ["a"], "foe", "goes-in"],
        )
        a, foe = declared["units"]
        self.assertEqual((a["engaged"], foe["engaged"]), (["foe"], ["a"]))
        self.assertEqual(len(a["outlines"]), 6)
        corners = [[18.5, 17.75], [18.5, 18.75], [17.75, 18.75], [17.75, 17.75]]
        self.assertEqual(a["outlines"][0], corners)
        why = {"unit": "a", "why": "target-gone", "target": "foe"}
        self.assertEqual(ended["ended"], [why])

    def test_numbers_are_in_their_shortest_form(self):
        self.call("new germantown -o g")
        self.call("play g", 'place howe 26.71 0.3e2\nnote "26.710000000000001"\n')
        self.assertIn('"x":26.71,"y":30,', self.call("show g --json"))
        self.assertIn("26.710000000000001", self.json("log g")[-1]["text"])


class OwnTables(ProgramTest):
    def test_bands_fitted_to_an_earlier_table_still_load(self):
        tables = self.folder / "sandtable/tables/fire-and-fury.json"
        tables.parent.mkdir(parents=True)
        figures = {"maneuver.tardy": 3}
        own = {"format": "sandtable-own-tables", "version": 1, "figures": figures}
        tables.write_text(json.dumps(own))
        self.environment = {"XDG_CONFIG_HOME": str(self.folder)}
        for die, result in (2, "fall-back"), (3, "tardy"), (4, "well-handled"):
            answer = self.json(f"resolve fire-and-fury maneuver --dice {die}")
            self.assertEqual(answer["result"], result)


if __name__ == "__main__":
    tap.main()
