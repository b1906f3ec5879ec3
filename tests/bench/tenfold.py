"""Germantown ten times over: its table, terrain and both armies, laid out five by two."""

import csv
import json
from pathlib import Path

GERMANTOWN = Path(__file__).resolve().parents[2] / "maps" / "germantown"
ACROSS, DOWN = 5, 2
# The settings that name a piece or a feature.
LINKS = "attached", "tether", "post", "part-of"


def shifted(coordinates, by):
    if isinstance(coordinates[0], list):
        return [shifted(part, by) for part in coordinates]
    return [coordinates[0] + by[0], coordinates[1] + by[1]]


def copy_features(features, by, tag):
    for feature in json.loads(json.dumps(features)):
        geometry = feature["geometry"]
        geometry["coordinates"] = shifted(geometry["coordinates"], by)
        if "id" in feature:
            feature["id"] += tag
        if "caption" in feature:
            feature["caption"] = shifted(feature["caption"], by)
        yield feature


def copy_settings(settings, by, tag):
    for name, values in settings.items():
        copy = {key: value + tag for key, value in values.items() if key in LINKS}
        if "at" in values:
            copy["at"] = shifted(values["at"], by)
        yield name + tag, {**values, **copy}


def copy_roster(roster, tag):
    for row in roster:
        names = {key: row[key] + tag for key in ("id", "name", "parent") if row[key]}
        yield {**row, **names}


def make(folder):
    """Writes the three files, and returns the scenario's. The first copy keeps its ids."""
    table = json.loads((GERMANTOWN / "map.json").read_text())
    scenario = json.loads((GERMANTOWN / "scenario.json").read_text())
    with open(GERMANTOWN / "roster.csv", newline="") as file:
        roster = list(csv.DictReader(file))
    features, rows, settings = [], [], {"units": {}, "features": {}}
    for copy in range(ACROSS * DOWN):
        by = table["width"] * (copy % ACROSS), table["depth"] * (copy // ACROSS)
        tag = f"-x{copy}" if copy else ""
        features += copy_features(table["features"], by, tag)
        rows += copy_roster(roster, tag)
        for key, copies in settings.items():
            copies.update(copy_settings(scenario[key], by, tag))
    for command in scenario["commands"]:
        for terms in command, command.get("raised"):
            if terms:
                terms["threshold"] *= ACROSS * DOWN
    size = {"width": table["width"] * ACROSS, "depth": table["depth"] * DOWN}
    (folder / "map.json").write_text(json.dumps(dict(table, features=features, **size)))
    (folder / "scenario.json").write_text(json.dumps({**scenario, **settings}))
    with open(folder / "roster.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, list(roster[0]))
        writer.writeheader()
        writer.writerows(rows)
    return folder / "scenario.json"
