"""Checks a game from what `replay` prints, with geometry of its own and none of the rules' code."""

from collections import Counter, namedtuple

from shapely.geometry import Polygon

from battle import BRUSH, Piece, acts_of, moment_of
from ground import Ground

Fault = namedtuple("Fault", "entry check text")
DEPLOYING = ("works", "deployment")


class Referee:
    """What holds in every system. Each has a subclass that knows its own rules."""

    # Ground that no stand may end on.
    FORBIDDEN = ()

    def __init__(self, setup):
        self.scenario, self.figures = setup["scenario"], dict(setup["figures"])
        self.traits = setup["traits"]
        self.ground = Ground(
            setup["map"],
            self.figures.get("sight.slope-width", 3),
            self.figures.get("sight.woods-depth", 4),
        )
        self.sides = [side["name"] for side in self.scenario["sides"]]
        self.pieces = {unit["id"]: Piece(unit) for unit in setup["units"]}
        self.moment, self.entry = moment_of(setup), setup
        self.state, self.score = setup["state"], setup["score"]
        self.faults = []
        # How often each check had something to judge, so that none can be idle unnoticed.
        self.judged = Counter()

    def expect(self, check, holds, text):
        self.judged[check] += 1
        if not holds:
            self.faults.append(Fault(self.entry["number"], check, text))

    def follow(self, entries):
        self.check_room(self.pieces)
        for self.entry in entries:
            acts = acts_of(self.entry, self.pieces, self.moment)
            for change in self.entry["changes"]:
                if "figure" in change:
                    self.figures[change["figure"]] = change["value"]
            for act in acts:
                if act.moment[2] in DEPLOYING:
                    self.check_deploying(act)
                else:
                    self.check_act(act)
            before, self.pieces = self.pieces, acts[-1].after
            self.moment = moment_of(self.entry)
            self.state = self.entry.get("state", self.state)
            self.score = self.entry.get("score", self.score)
            self.check_room(
                i for i, p in self.pieces.items() if p.outlines != before[i].outlines
            )
            self.check_entry(before)
        return self

    def check_act(self, act):
        raise NotImplementedError

    def check_deploying(self, act):
        """Each side in its turn, within the zone that the scenario draws for it."""
        zones = self.scenario.get("deployment", {}).get("zones")
        for a, b in act.legs():
            self.expect("zone", a.side == act.moment[1], f"{a} deploys out of turn")
            if zones:
                zone = Polygon(zones[self.sides.index(a.side)]).buffer(BRUSH)
                is_within = zone.covers(act.after[a.id].shape) or a.is_leader
                self.expect("zone", is_within, f"{a} deploys outside its zone")

    def check_entry(self, before):
        raise NotImplementedError

    def forbidden_to(self, piece):
        return self.FORBIDDEN

    def check_room(self, changed):
        table = self.ground.table.buffer(BRUSH)
        for piece in (self.pieces[i] for i in changed if self.pieces[i].on_table):
            self.expect("room", table.covers(piece.core), f"{piece} is off the table")
            kinds = self.forbidden_to(piece)
            if self.ground.meets(piece.core, *kinds):
                met = [kind for kind in kinds if self.ground.meets(piece.core, kind)]
                self.expect("room", False, f"{piece} stands on {met[0]}")
            for other in self.pieces.values():
                if other is not piece and piece.is_near(other, 0):
                    clear = not piece.core.intersects(other.core)
                    self.expect("room", clear, f"{piece} overlaps {other}")

    def enemies(self, pieces, piece, inches):
        """The enemy's units that may be within a distance of a piece."""
        return [
            other
            for other in pieces.values()
            if other.side != piece.side
            and not other.is_leader
            and piece.is_near(other, inches)
        ]
