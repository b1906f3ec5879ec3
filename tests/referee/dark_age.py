"""Dark Age on the ground, by docs/rules/dark-age.md. Nothing is measured, shot or flanked."""

import math

from shapely.geometry import Point, shape
from shapely.ops import nearest_points

from battle import bearing, turn
from fights import FightReferee, line, walk

STRENGTHS = dict.fromkeys(
    ("fence", "hedge", "low-wall", "ditch", "house", "building"), 1
)
STRENGTHS |= {"palisade": 2, "cliff": 2, "wall": 3, "river": 3}
ENCLOSING = ("fence", "hedge", "low-wall", "palisade", "cliff", "wall")


def is_fighting(company):
    state = company.state
    return (
        company.stands
        and state["fate"] == "fighting"
        and state["losses"] != "butchered"
    )


class DarkAge(FightReferee):
    def __init__(self, setup):
        super().__init__(setup)
        # Until a company counts its fallen: its position, and where the enemy stood.
        self.positions = {}

    def shelters(self, feature, extent, company, enemy):
        """An enclosure serves all inside it, and an open line those who are close behind."""
        drawn = shape(feature["geometry"])
        if feature["kind"] in ENCLOSING and drawn.area:
            return drawn.covers(Point(company)) and not drawn.covers(Point(enemy))
        crossing = line(company, enemy).intersection(extent)
        if crossing.is_empty:
            return False
        distance = nearest_points(crossing, Point(company))[0].distance(Point(company))
        return distance <= min(
            self.figures["map.lining"], math.dist(company, enemy) / 2
        )

    def position(self, company, enemy):
        best = 2 * (self.ground.level(company) > self.ground.level(enemy))
        for feature, extent in self.ground.features:
            kind = feature["kind"]
            if kind in STRENGTHS and self.shelters(feature, extent, company, enemy):
                width = feature.get("width", 0)
                is_deep = kind == "ditch" and width >= self.figures["map.deep-ditch"]
                best = max(best, STRENGTHS[kind] + is_deep)
        return best

    def check_act(self, act):
        for a, b, now in walk(act):
            if not a.is_leader:
                self.check_walls(a, b, now)
        for piece in act.losses():
            self.check_fallen(act, piece)
        if not act.roll or not act.roll["target"]:
            if act.procedure == "count-fallen":
                self.positions.pop(act.roll["actors"][0], None)
            return
        unit, target = act.before[act.roll["actors"][0]], act.before[act.roll["target"]]
        if act.procedure == "lead-attack":
            self.begin_charge(act, unit.id, target.id)
            self.positions.setdefault(unit.id, (0, target.centre))
            taken = self.position(target.centre, unit.centre)
            self.positions.setdefault(target.id, (taken, unit.centre))
        elif act.roll["result"] in ("withdraw", "dearly", "go") and act.remarks():
            self.withdraw(unit.id)
        elif act.procedure == "harm":
            self.check_exchange(act, unit, target)

    def check_walls(self, a, b, now):
        """A palisade or high wall keeps out all but its holders until they are beaten."""
        holders = [
            p
            for p in now.values()
            if p.side != a.side and not p.is_leader and is_fighting(p)
        ]
        for feature, extent in self.ground.features:
            if feature["kind"] in ("palisade", "wall"):
                is_held = any(
                    self.shelters(feature, extent, p.centre, a.centre) for p in holders
                )
                crosses = line(a.centre, b.centre).crosses(extent)
                self.expect(
                    "through", not (is_held and crosses), f"{a} crosses a held wall"
                )

    def check_exchange(self, act, attacker, defender):
        is_recorded = defender.id in attacker.engaged
        self.expect(
            "charge", is_recorded, f"{attacker} fights {defender} without attacking"
        )
        self.come_to_blows(attacker.id, defender.id)
        for party, company in (("attacker", attacker), ("defender", defender)):
            claimed = max(
                (n for n in (1, 2, 3) if act.modifiers(f"position.{n}", party)),
                default=0,
            )
            taken, enemy = self.positions[company.id]
            due = taken * (self.position(company.centre, enemy) >= taken)
            self.expect(
                "slope", claimed == due, f"{company} has position {claimed}, not {due}"
            )
        if any(remark["remark"] == "driven" for remark in act.remarks(defender.id)):
            self.check_driven(act, attacker, defender)
            self.positions[defender.id] = 0, attacker.centre

    def check_driven(self, act, attacker, defender):
        """Straight away from the attacker, and less than the whole way only for want of room."""
        full = self.figures["map.driven"]
        legs = [(a, b) for a, b in act.legs(defender.id) if a.facing == b.facing]
        a, b = legs[0] if legs else (act.after[defender.id],) * 2
        inches = math.dist(a.centre, b.centre)
        away = bearing(attacker.centre, a.centre)
        is_away = inches < 0.01 or abs(turn(away, bearing(a.centre, b.centre))) < 5
        self.expect(
            "retreat", is_away and inches < full + 0.01, f"{a} is driven astray"
        )
        around = b.block.buffer(0.2)
        others = (p for p in act.after.values() if p.on_table and not p.is_leader)
        is_stopped = (
            not self.ground.table.covers(around)
            or self.ground.meets(around, *self.forbidden_to(b), *self.closed_to(b))
            or any(p.id != b.id and around.intersects(p.block) for p in others)
        )
        self.expect("retreat", inches > full - 0.01 or is_stopped, f"{a} stops short")

    def check_fallen(self, act, piece):
        was, lost = act.before[piece], act.losses()[piece]
        is_counted = act.procedure == "count-fallen"
        if is_counted and was.is_leader:
            is_counted = was.attached == act.roll["actors"][0] and act.remarks(piece)
        elif is_counted:
            is_counted = piece in act.roll["actors"] and lost == act.roll["total"]
            is_counted &= was.state["losses"] != "whole" or bool(act.roll["given"])
        self.expect("losses", is_counted, f"{was} loses {lost} who were not counted")

    def check_score(self):
        armies = [self.units_of(side) for side in self.sides]
        stands = [any(map(is_fighting, army)) for army in armies]
        points = [sum(not is_fighting(c) for c in army) for army in reversed(armies)]
        shown = [
            sum(
                c["id"] == "company-beaten" and c["side"] == side
                for c in self.score["conditions"]
            )
            for side in self.sides
        ]
        self.expect(
            "score", shown == points, f"{shown} companies are beaten, not {points}"
        )
        for feature in self.scenario.get("features", {}).values():
            if "owner" in feature:
                points[feature["owner"]] += stands[feature["owner"]]
        self.expect_verdict(self.better(list(zip(stands, points))), not all(stands))
