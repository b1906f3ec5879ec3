"""What the systems with recorded fights share: charges, ledgers of harm, and the score."""

import re
from dataclasses import dataclass, field

from shapely.geometry import LineString, Point

from referee import Referee

HOUSES = ("house", "building")
# A road bridges these.
BRIDGED = ("pond", "river", "rapids", "cliff", "palisade", "wall")


@dataclass
class Charge:
    unit: str
    target: str
    turns: set  # that it has waited through
    gone: set = field(default_factory=set)  # those of the two who have run
    is_checked: bool = False


def line(start, end):
    return Point(start) if start == end else LineString([start, end])


def walk(act):
    """Each leg, with all the pieces as they stood when it began."""
    now = dict(act.before)
    for a, b in act.steps():
        if a.on_table and b.on_table and (a.at, a.facing) != (b.at, b.facing):
            yield a, b, now
        now[b.id] = b


class FightReferee(Referee):
    # The players' turns within which a charge must be fought, counting its own.
    PATIENCE = 1

    def __init__(self, setup):
        super().__init__(setup)
        self.charges = []
        self.roads = self.ground.of("road").buffer(0.1)

    def closed_to(self, piece):
        """The ground that it cannot enter without a road."""
        return BRIDGED

    def forbidden_to(self, piece):
        is_on_road = self.roads.covers(Point(piece.centre))
        return HOUSES + (() if is_on_road else self.closed_to(piece))

    def begin_charge(self, act, unit, target):
        self.charges.append(Charge(unit, target, {act.moment[:2]}))

    def come_to_blows(self, *units):
        for unit in units:
            own = [charge for charge in self.charges if charge.unit == unit]
            self.charges = [c for c in self.charges if not own or c is not own[-1]]

    def withdraw(self, unit):
        for charge in self.charges:
            charge.gone.add(unit)

    def is_gone(self, charge, unit):
        return unit in charge.gone or not self.pieces[unit].on_table

    def check_ending(self, unit, target, why):
        pair = (c for c in self.charges if (c.unit, c.target) == (unit, target))
        charge = next(pair, None)
        self.expect("charge", charge, f"{unit} ends a charge that it was not making")
        if charge:
            self.charges.remove(charge)
            causes = {
                "checked": charge.is_checked,
                "target-gone": self.is_gone(charge, target),
                "charger-gone": self.is_gone(charge, unit),
                "umpire": self.entry["umpire"],
            }
            self.expect("charge", causes[why], f"{unit}'s charge did not end as {why}")

    def check_charges(self):
        for ending in self.entry["ended"]:
            self.check_ending(**ending)
        for charge in list(self.charges):
            charge.turns.add(self.turn_of_charges())
            holds = charge.target in self.pieces[charge.unit].engaged
            if not holds or len(charge.turns) > self.PATIENCE:
                self.charges.remove(charge)
                holds = False
            text = f"{charge.unit}'s charge on {charge.target} is not fought, for no stated cause"
            self.expect("charge", holds, text)

    def turn_of_charges(self):
        return self.moment[:2]

    def check_entry(self, before):
        self.check_charges()
        for piece in self.pieces.values():
            for other in (self.pieces[i] for i in piece.engaged):
                is_sound = piece.id in other.engaged and piece.stands and other.stands
                self.expect("charge", is_sound, f"{piece} is left engaged with {other}")
        self.check_score()

    def check_score(self):
        raise NotImplementedError

    def units_of(self, side):
        return [p for p in self.pieces.values() if p.side == side and not p.is_leader]

    def enemy_of(self, side):
        return self.sides[1 - self.sides.index(side)]

    def better(self, merits):
        """The side with the greater merit, or None."""
        return None if merits[0] == merits[1] else self.sides[merits[1] > merits[0]]

    def expect_tallies(self, condition, tallies):
        shown = [
            tuple(map(int, re.findall(r"\d+", c["detail"])))
            for c in self.score["conditions"]
            if c["id"] == condition
        ]
        self.expect("score", shown == tallies, f"{condition} is {shown}, not {tallies}")

    def expect_verdict(self, winner, is_decided):
        said = self.score["winner"]
        self.expect("score", said == winner, f"{said} is winning, and not {winner}")
        may_end = is_decided or self.moment[0] >= self.scenario["turns"]
        self.expect("score", may_end or not self.score["final"], "it is over too soon")
