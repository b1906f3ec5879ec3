"""Retreats: who must make one, and the way that it takes."""

import itertools
import math

from shapely.geometry import LineString
from shapely.ops import nearest_points

from battle import bearing, heading, step, swept, turn
from fury_fire import moved
from fury_table import IMPASSABLE, SLACK, Table

GIVE, BEYOND, ROUT = "give ground", "retreat beyond close range", "rout"
ATTACKERS = {"falter": GIVE, "recoil": BEYOND, "repulsed": ROUT}
DEFENDERS = {"hard-pressed": GIVE, "driven-back": BEYOND, "swept": ROUT}
STORMERS = dict.fromkeys(("repulsed", "stiff-resistance", "on-fire"), BEYOND)
MANEUVERS = dict.fromkeys(("fall-back", "wavering", "shaken"), BEYOND) | {"panic": ROUT}
REASONS = ("bends", "avoids", "seeks", "breaks")
# The program feels its way in steps of this length.
STEP = 0.25


def ground_covered(start, end):
    return swept(moved(end, start.at, end.facing), end)


def is_reshaped(start, end):
    return any(
        start.state.get(k) != end.state.get(k) for k in ("formation", "unformed")
    )


class Retreats(Table):
    def __init__(self, setup):
        super().__init__(setup)
        self.adjustable = {}

    def owed(self, act):
        """Each unit that must retreat, how, and from whom."""
        result = act.roll["result"] if act.roll else None
        if act.procedure in ("charge", "storming"):
            attackers, defenders = self.combat_of(act.before, act.roll["target"])
            table = ATTACKERS if act.procedure == "charge" else STORMERS
            if result in table:
                return [(unit, table[result], defenders) for unit in attackers]
            if result in DEFENDERS:
                return [(unit, DEFENDERS[result], attackers) for unit in defenders]
        if act.procedure == "maneuver" and result in MANEUVERS:
            unit = act.before[act.roll["actors"][0]]
            if not self.is_fortified(unit) and not self.traits[unit.id]["no-limber"]:
                return [(unit, MANEUVERS[result], None)]
        return []

    def check_retreats(self, act):
        for unit, kind, victors in self.owed(act):
            told = {r["remark"]: r for r in act.remarks(unit.id)}
            if "surrenders" in told:
                self.check_surrender(act, unit, victors or [])
            if not act.after[unit.id].on_table:
                continue
            if victors is None:
                cause = told.get("retreats-from")
                victors = [act.before[cause["other"]]] if cause else []
                if not cause and kind == BEYOND:
                    near = self.close_enemies(act.after, act.after[unit.id], -SLACK)
                    self.expect("retreat", not near, f"{unit} stays in close range")
                    continue
            elif act.procedure == "charge" or act.roll["result"] != "repulsed":
                marks = act.after[unit.id].state
                holds = marks.get("disordered") or marks.get("silenced")
                self.expect("retreat", holds, f"{unit} loses in good order")
            retreat = Retreat(self, act, unit, kind, victors, told)
            retreat.check()
            self.trails[unit.id] = [retreat.start] + [end for _, end in retreat.legs]
            self.adjustable[unit.id] = kind, act.after[unit.id]

    def check_surrender(self, act, unit, victors):
        """No straight way may be open to a square that would hold its mob."""
        enemies = self.foes(act.before, unit, 16)
        side = math.ceil(math.sqrt(unit.stands)) * 1.2 / 2 + 0.5
        for degrees in range(0, 360, 15):
            way = LineString([unit.centre, step(unit.centre, degrees, 8)])
            ground = way.buffer(side).difference(unit.block.centroid.buffer(side + 0.1))
            others = [p for p in act.before.values() if unit.is_near(p, 12)]
            is_open = (
                self.ground.table.covers(ground)
                and not self.ground.meets(ground, "house", *IMPASSABLE)
                and all(ground.distance(self.held(e)) > 1 for e in enemies)
                and all(
                    p.id == unit.id or not ground.intersects(p.block) for p in others
                )
            )
            self.expect(
                "retreat", not is_open, f"{unit} surrenders, with {degrees}° open"
            )

    def check_adjustment(self, act, start, end):
        kind, proposed = self.adjustable[start.id]
        self.trails[start.id][-1] = end
        near = self.close_enemies(act.after, end, -SLACK) if kind == BEYOND else []
        near = [
            held
            for held in map(self.held, near)
            if end.block.distance(held) < proposed.block.distance(held) - 2 * SLACK
        ]
        gaps = [end.block.distance(self.held(e)) for e in self.foes(act.after, end, 1)]
        holds = not near and min(gaps, default=1) >= 1 - SLACK
        holds &= start.facing == end.facing and math.dist(proposed.at, end.at) < 18
        self.expect("retreat", holds, f"{start} adjusts its retreat too far")


class Retreat:
    """One unit's, as it was made."""

    def __init__(self, referee, act, unit, kind, victors, told):
        self.referee, self.act, self.kind, self.told = referee, act, kind, told
        steps = act.steps(unit.id)
        self.end = act.after[unit.id]
        self.legs = self.find_legs(steps)
        self.start = self.legs[0][0] if self.legs else self.end
        self.stood = self.last_in_old_order(unit, steps)
        self.pieces = self.table_before(self.legs[0] if self.legs else None)
        self.victors = [
            self.pieces[v.id] for v in victors if self.pieces[v.id].on_table
        ]
        self.is_mob = referee.formation(self.end) == "broken"
        self.inches = sum(math.dist(a.centre, b.centre) for a, b in self.legs)

    def find_legs(self, steps):
        """The last run of straight steps; before them it only loses stands and takes shape."""
        legs = []
        for start, end in reversed(steps):
            if (start.facing, start.stands) != (end.facing, end.stands):
                break
            if is_reshaped(start, end):
                break
            if start.at != end.at:
                if self.is_taking_shape(start, end, steps):
                    break
                legs.insert(0, (start, end))
        return legs

    def is_taking_shape(self, start, end, steps):
        index = self.act.changes.index((start, end))
        before = self.act.changes[index - 1] if index else None
        if isinstance(before, dict) and before["remark"] in ("keeps-contact",):
            return True
        earlier = steps[: steps.index((start, end))]
        reshaped = [a for a, b in earlier if is_reshaped(a, b)]
        return any(math.dist(a.centre, end.centre) < 0.001 for a in reshaped)

    def last_in_old_order(self, unit, steps):
        """As it stood when it began to retreat, its losses taken."""
        poses = [unit] + [end for _, end in steps]
        if "retreats-from" in self.told:  # A mob may have reformed by then.
            told = self.act.changes.index(self.told["retreats-from"])
            made = [step for step in steps if step in self.act.changes[:told]]
            del poses[: len(made)]
        there = [p for p in poses if math.dist(p.centre, self.start.centre) < 0.001]
        return next((p for p in there if p.stands == self.end.stands), self.start)

    def table_before(self, leg):
        pieces = dict(self.act.before)
        for change in self.act.changes:
            if change == leg:
                break
            if isinstance(change, tuple):
                pieces[change[1].id] = change[1]
        return pieces

    def expect(self, holds, text):
        self.referee.expect("retreat", holds, f"{self.end}, to {self.kind}, {text}")

    def ways_from(self, victor):
        """Straight away from it: along the gap, or square off a side that is touched."""
        body = self.referee.body(victor)
        far, near = nearest_points(body.block, self.stood.block)
        ways = [bearing((far.x, far.y), (near.x, near.y))] * (far.distance(near) > 0.01)
        if far.distance(near) > 0.3:
            return ways

        def apart(degrees):
            x, y = heading(degrees)
            ours, theirs = (
                [x * a + y * b for a, b in p.corners] for p in (self.stood, body)
            )
            return min(ours) - max(theirs)

        sides = [p.facing + 90 * i for p in (body, self.stood) for i in range(4)]
        widest = max(map(apart, sides))
        return ways + [side for side in sides if apart(side) > widest - 0.3]

    def aways(self):
        """More than one where a corner leaves it in doubt, and none between two victors."""
        command = self.referee.command(self.end)
        if not self.victors:
            return [command["home"] if command else self.stood.facing + 180]
        readings = []
        for ways in itertools.product(*map(self.ways_from, self.victors)):
            total = [sum(parts) for parts in zip(*map(heading, ways))]
            if math.hypot(*total) <= 0.5:
                return []
            readings.append(bearing((0, 0), total))
        return readings

    def homeward(self, away):
        command = self.referee.command(self.end)
        return turn(away, command["home"]) if command and self.kind != GIVE else 0

    def bend(self, away):
        bend = self.homeward(away)
        return max(-45, min(45, bend)) * (abs(bend) < 135)

    def bar(self, start, end):
        """What a straight leg runs into, if anything."""
        referee = self.referee
        ground = ground_covered(start, end)
        for enemy in referee.foes(self.pieces, start, math.dist(start.at, end.at) + 2):
            held = referee.held(enemy)
            gap = start.block.distance(held)
            is_victor = any(enemy.id == victor.id for victor in self.victors)
            if gap == 0:
                middle = LineString([start.centre, end.centre])
                body = (
                    middle.buffer(0.2) if self.is_mob or self.kind == ROUT else ground
                )
                passes = body.intersection(held).area > 0.02 + 0.01 * body.length
            else:
                passes = ground.distance(held) < min(gap, 0 if is_victor else 1) - SLACK
                passes |= ground.intersection(held).area > 0.02
            if passes:
                return enemy.id
        way = LineString([start.centre, end.centre])
        solid = (
            way.buffer(0.3)
            if self.is_mob or self.kind == ROUT
            else ground.buffer(-0.07)
        )
        if not referee.ground.meets(start.block, *IMPASSABLE):
            return (
                "impassable ground"
                if referee.ground.meets(solid, *IMPASSABLE)
                else None
            )
        return None

    def is_hindered(self, degrees):
        """Whether the straight way, as far as the retreat went, has anything on or near it."""
        referee, inches = self.referee, max(self.inches, 16 if self.kind != GIVE else 2)
        body = moved(
            self.stood, step(self.stood.at, degrees, inches), self.stood.facing
        )
        ground = self.stood.block.union(body.block).convex_hull
        ground = ground.buffer(1.5 if self.is_mob else 0.1)
        victors = {self.end.id, *(victor.id for victor in self.victors)}
        near = [p for p in self.pieces.values() if self.stood.is_near(p, inches + 12)]
        near = [p for p in near if p.id not in victors and referee.is_unit(p)]
        reach = 12 if self.kind == BEYOND else 1
        return (
            not referee.ground.table.covers(ground)
            or referee.ground.meets(ground, "house", *IMPASSABLE)
            or len(self.victors) > 1
            or any(
                ground.distance(p.block) <= reach * (p.side != self.end.side)
                for p in near
            )
        )

    def fault_of_direction(self, away):
        bend, is_doubtful = self.bend(away), abs(abs(self.homeward(away)) - 135) < 2
        first = turn(away, bearing(self.legs[0][0].centre, self.legs[0][1].centre))
        whole = turn(away, bearing(self.start.centre, self.end.centre))
        has_bends = len(self.legs) > 1
        is_told = any(r.startswith(REASONS) for r in self.told)
        may_turn = self.is_mob or self.referee.is_guns(self.end) or not self.victors
        if is_doubtful and min(abs(first), abs(abs(first) - 45)) < 2:
            return None
        if (has_bends or abs(first - bend) > 2) and not self.is_hindered(away + bend):
            return f"turns {first:.0f}° and not {bend:.0f}°, with nothing in its way"
        if (has_bends or abs(first) > 12) and not is_told:
            return "bends without a word"
        return None if may_turn or abs(whole) <= 92 else f"turns {whole:.0f}° unbroken"

    def check_direction(self):
        faults = [self.fault_of_direction(away) for away in self.aways() if self.legs]
        if faults:
            self.expect(not all(faults), faults[0])

    def has_reached_goal(self, piece):
        referee = self.referee
        if self.kind == GIVE:
            inches = referee.figures["charge.give-ground"]
            return math.dist(self.start.centre, piece.centre) >= inches - SLACK
        gaps = [piece.block.distance(referee.held(victor)) for victor in self.victors]
        return min(gaps, default=math.inf) >= referee.figures["close.troops"] - SLACK

    def could_stop(self, piece):
        referee = self.referee
        near = [
            p for p in self.pieces.values() if piece.is_near(p, 4) and p.id != piece.id
        ]
        room = {
            p: 0.02 if p.side == piece.side else 1.02
            for p in near
            if referee.is_unit(p)
        }
        ground = piece.block.buffer(0.02)
        gaps = [(self.stood, piece, referee.held(victor)) for victor in self.victors]
        return (
            all(piece.block.distance(referee.held(p)) > gap for p, gap in room.items())
            and all(b.block.distance(v) > a.block.distance(v) for a, b, v in gaps)
            and referee.ground.table.covers(ground)
            and not referee.ground.meets(ground, "house", *IMPASSABLE)
            and (
                self.kind == GIVE or not referee.close_enemies(self.pieces, piece, 0.1)
            )
        )

    def check_length(self):
        referee, end = self.referee, self.end
        longest = max(referee.figures["rout.open"], referee.rate(end, "open"))
        if self.kind == ROUT:
            home = (referee.command(end) or {"home": end.facing})["home"]
            ahead = moved(end, step(end.at, home, 0.5 + SLACK), end.facing)
            is_home = not referee.ground.table.covers(ahead.block)
            is_whole = self.inches >= referee.rate(end, "broken") - SLACK
            is_penned = len(self.legs) != 1 or self.is_hindered(end.facing)
            self.expect(
                is_home or is_whole or is_penned, f"runs only {self.inches:.2f}"
            )
            self.expect(self.inches <= longest + 6 + STEP, f"runs {self.inches:.2f}")
            return
        self.expect(self.has_reached_goal(end), f"stops after {self.inches:.2f}")
        self.expect(self.inches <= longest + STEP, f"goes {self.inches:.2f}")
        if self.kind == BEYOND and referee.close_enemies(self.pieces, end, -SLACK):
            away = next(iter(self.aways()), 0)
            self.expect(self.is_hindered(away), "stays in close range")
        if len(self.legs) == 1 and self.inches > STEP + 2 * SLACK:
            back = bearing(end.centre, self.start.centre)
            sooner = moved(end, step(end.at, back, STEP), end.facing)
            short = moved(end, step(end.at, back, STEP + 2 * SLACK), end.facing)
            dawdles = self.has_reached_goal(short) and self.could_stop(sooner)
            self.expect(not dawdles, f"goes {self.inches:.2f}, and could stop sooner")

    def check(self):
        referee = self.referee
        for start, end in self.legs:
            bar = self.bar(start, end)
            self.expect(not bar, f"passes {bar}")
        for enemy in referee.foes(self.act.after, self.end, 1):
            gap = self.end.block.distance(referee.held(enemy))
            self.expect(gap >= 1 - SLACK, f"ends {gap:.2f} from {enemy}")
        for victor in self.victors:
            before, after = (
                p.block.distance(referee.held(victor)) for p in (self.stood, self.end)
            )
            self.expect(after >= before - SLACK, f"ends nearer to {victor}")
        self.check_direction()
        self.check_length()
