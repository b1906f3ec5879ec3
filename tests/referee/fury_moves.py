"""Maneuver checks, and the moves that they allow."""

import math

from shapely.geometry import LineString

from battle import swept, turn
from fury_table import IMPASSABLE, ROUGH, SLACK, Table

IN_ORDER = {"fall-back": -1, "tardy": 1, "well-handled": 3, "double-quick": 8}
OUT_OF_ORDER = {"wavering": 1, "shaken": 3, "rally": 5, "rally-with-elan": 11}
# In moves, as it is and after a change of formation.
ALLOWANCES = {
    "double-quick": (1.5, 0.75),
    "well-handled": (1, 0.5),
    "rally-with-elan": (1, 0.5),
    "tardy": (1, 0),
    "rally": (1, 0),
}
HALF, HOLD = (0.5, 0), (0, 0)


class Moves(Table):
    def __init__(self, setup):
        super().__init__(setup)
        self.begin_turn()

    def begin_turn(self):
        self.allowed, self.spent, self.reformed = {}, {}, set()
        self.trails, self.broke_through = {}, set()

    def begin_phase(self, act):
        self.fired_at, self.adjustable = set(), {}
        if act.moment[2] == "maneuver":
            self.begin_turn()

    def give(self, unit, allowance):
        self.allowed[unit], self.spent[unit] = allowance, 0
        self.reformed.discard(unit)

    def take_orders(self, act):
        unit, result = act.before[act.roll["actors"][0]], act.roll["result"]
        self.expect("allowance", unit.id not in self.allowed, f"{unit} rolls twice")
        broken = self.formation(unit) == "broken"
        allowance = ALLOWANCES.get(result, HOLD)
        if broken:
            allowance = HALF if result == "rally-with-elan" else HOLD
        elif self.is_guns(unit) and result == "tardy":
            allowance = HALF
        self.give(unit.id, allowance)
        if act.procedure == "maneuver":
            self.check_band(act, unit, broken or unit.state.get("disordered"))
            self.check_outflanked(act, unit)

    def check_band(self, act, unit, is_shaken):
        bands = OUT_OF_ORDER if is_shaken else IN_ORDER
        total = act.roll["total"]
        reached = [b for b in bands if total >= self.figures[f"maneuver.{b}"]]
        due = reached[-1] if reached else "panic"
        self.expect("allowance", act.roll["result"] == due, f"{unit}: {total} is {due}")

    def check_outflanked(self, act, unit):
        for claim in act.modifiers("maneuver.outflanked"):
            enemy = act.before[claim["unit"]]
            gap = unit.block.distance(self.held(enemy))
            holds = gap <= self.figures["maneuver.flank-range"] + SLACK
            holds &= unit.faces_toward(enemy.at) != {"front"}
            self.expect("face", holds, f"{unit} is not outflanked by {enemy}")

    def least_cost(self, start, end):
        """In moves. It knows nothing of fences or friends, which only add to it."""
        if abs(turn(start.facing, end.facing)) > 179 and not start.is_leader:
            if math.dist(start.centre, end.centre) < SLACK:
                return self.figures["move.about-face"]
        if start.at == end.at:
            return 0
        way = LineString([start.at, end.at])
        by_road = self.rate(start, "road") > self.rate(start, "open")
        if by_road and self.ground.meets(way.buffer(1), "road", "sunken-road"):
            return way.length / self.rate(start, "road")
        inches = way.length
        if not start.is_leader and start.limits[1] > 0.6:
            inches = max(map(math.dist, start.corners[:2], end.corners[:2]))
        is_ahead = start.facing == end.facing and start.local(end.at)[1] > 0.71 * inches
        rough = 0
        if is_ahead and not start.is_leader and self.ground.meets(way, *ROUGH):
            rough = way.intersection(self.ground.of(*ROUGH)).length
        return (inches - rough) / self.rate(start, "open") + rough / self.rate(
            start, "broken"
        )

    def spend(self, act, start, end):
        unit = start.id
        self.trails.setdefault(unit, [start]).append(end)
        self.spent[unit] = self.spent.get(unit, 0) + self.least_cost(start, end)
        arrives = start.facts["arrives"] == act.moment[0]
        usual = (1, 1) if start.is_leader else (1, 0.5) if arrives else HOLD
        limit = self.allowed.get(unit, usual)[unit in self.reformed]
        spent = self.spent[unit]
        holds = spent <= limit + 0.005 and start.side == act.moment[1]
        self.expect("allowance", holds, f"{unit} makes {spent:.2f} of {limit} moves")

    def check_way(self, pieces, start, end, stand_off, origin=None):
        """It comes no nearer to an enemy than the stand-off, unless it was so already."""
        is_straight = abs(turn(start.facing, end.facing)) < 0.01 or start.is_leader
        ground = swept(start, end) if is_straight else end.block
        core = ground.buffer(-SLACK)
        for enemy in self.foes(pieces, start, math.dist(start.at, end.at) + 3):
            held = self.held(enemy)
            least = min(stand_off, (origin or start).block.distance(held)) - 2 * SLACK
            holds = ground.distance(held) >= least
            holds &= start.is_leader or not core.intersects(held)
            self.expect("through", holds, f"{start} passes {enemy}")
        # The rear of a wheel may swing through: its files follow the front.
        if not start.is_leader and not start.block.intersects(self.solid):
            way = LineString([start.at, end.at])
            barred = way.length > 0 and way.crosses(self.solid)
            barred |= is_straight and core.intersects(self.solid)
            self.expect("through", not barred, f"{start} crosses impassable ground")

    @property
    def solid(self):
        if not hasattr(self, "solid_ground"):
            self.solid_ground = self.ground.of(*IMPASSABLE).buffer(-SLACK)
        return self.solid_ground

    def is_shoved(self, act, start, end):
        """Whether a leader had to step aside from where he stood."""
        others = (p for p in act.after.values() if p.id != start.id)
        near = [p for p in others if start.is_near(p, 0.1)]
        return (
            any(start.block.distance(p.block) < 2 * SLACK for p in near)
            or self.ground.meets(start.block.buffer(SLACK), "house", *IMPASSABLE)
            or not self.ground.table.covers(start.block.buffer(SLACK))
        )

    def check_moves(self, act):
        for start, end in act.steps():
            if start.is_leader:
                moved = start.on_table and end.on_table and start.at != end.at
                if moved and not end.attached and not self.is_shoved(act, start, end):
                    self.spend(act, start, end)
        if act.roll or act.is_new_phase:
            return
        reforming = set()
        for start, end in act.steps():
            if not self.is_unit(start) or not (start.on_table and end.on_table):
                continue
            if self.formation(start) != self.formation(end):
                self.reform(act, start)
                is_free = self.traits[start.id]["any-formation"]
                if is_free or "garrison" in map(self.formation, (start, end)):
                    reforming.add(start.id)
            elif start.outlines != end.outlines and start.stands == end.stands:
                if start.id in reforming:
                    reforming.remove(start.id)
                elif start.id in self.adjustable:
                    self.check_adjustment(act, start, end)
                elif not act.remarks(start.id):
                    self.spend(act, start, end)
                    stand_off = self.figures["move.stand-off"]
                    self.check_way(
                        act.after, start, end, stand_off, act.before[start.id]
                    )

    def reform(self, act, unit):
        arrives = unit.facts["arrives"] == act.moment[0]
        spent = self.spent.get(unit.id, 0)
        if arrives and not spent and self.traits[unit.id]["any-formation"]:
            return
        limits = self.allowed.get(unit.id, (1, 0.5) if arrives else HOLD)
        holds = unit.id not in self.reformed and limits[0] > 0
        holds &= spent <= limits[1] + 0.005
        self.expect("allowance", holds, f"{unit} may not change formation")
        self.reformed.add(unit.id)
