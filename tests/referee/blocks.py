"""What the three systems share whose units are blocks that fight edge to edge."""

import math
from collections import Counter

import sweeps
from battle import BRUSH, CONTACT
from fights import HOUSES, FightReferee, line, walk

SLACK = 0.03
# A unit is higher when its middle is this much of a level above the other's.
RISE = 0.1


class BlockReferee(FightReferee):
    CHARGE_ARC = 90

    def __init__(self, setup):
        super().__init__(setup)
        self.ground.slope_width = self.figures["sight.slope"]
        self.ground.woods_depth = self.figures.get(
            "sight.woods", self.figures.get("sight.forest")
        )
        self.moved = Counter()  # in this turn, in the system's own measure
        self.owed = Counter()  # wounds that have been rolled and not yet taken
        self.shrunk = set()  # pairs whose fight has had losses, near or far
        self.has_losses = False  # in this entry
        self.leavers = set()  # units that have run or broken off in this entry

    def check_act(self, act):
        self.check_roll(act)
        actor = act.roll["actors"][0] if act.roll and act.roll["actors"] else None
        for a, b, now in walk(act):
            if a.is_leader:
                self.check_leader(act, a, b, now)
            elif a.engaged and not (a.id == actor and self.moves_engaged(act)):
                self.check_closing_up(act, a, b, now)
            else:
                self.check_leg(act, a, b, now)
        self.check_losses(act)
        if act.losses():
            self.note_losses(act)

    def moves_engaged(self, act):
        """Whether a roll moves its actor although that is engaged."""
        return False

    def remarked(self, act, unit, *starts):
        """The other party to the first such remark about a unit, or None."""
        said = (r for r in act.remarks(unit) if r["remark"].startswith(starts))
        return next((remark["other"] for remark in said), None)

    # Moving

    def keeps_to_road(self, a, b):
        return self.roads.covers(line(a.centre, b.centre))

    def check_way(self, a, b, now, path, but=None):
        for enemy in self.enemies(now, a, math.dist(a.centre, b.centre) + 2 * a.radius):
            is_clear = enemy.id == but or not path.intersects(enemy.core)
            self.expect("through", is_clear, f"{a} passes through {enemy}")
        kinds = HOUSES + (() if self.keeps_to_road(a, b) else self.closed_to(a))
        is_open = not self.ground.meets(path, *kinds)
        self.expect("through", is_open, f"{a} crosses impassable ground")

    def expect_within(self, piece, spent, limit):
        text = f"{piece} moves {spent:.2f} of {limit:.2f}"
        self.expect("allowance", spent <= limit + SLACK, text)

    def check_impact(self, a, b, now, target, free):
        """Gives the inches that a charge took, of which `free` go to squaring up."""
        self.check_way(a, b, now, sweeps.charge_path(a, b), but=target.id)
        is_clear = not line(a.at, b.at).intersects(target.core.buffer(-BRUSH))
        self.expect("through", is_clear, f"{a} goes through {target} to reach it")
        touches = b.block.distance(target.block) <= CONTACT
        self.expect("charge", touches, f"{a} charges {target}, and is not in contact")
        return max(a.block.distance(target.block), math.dist(a.at, b.at) - free)

    def check_approach(self, act, a, b, target):
        ahead = sweeps.arc(*a.corners[:2], a.facing, self.CHARGE_ARC)
        self.expect("charge", ahead.intersects(target.block), f"{target} is behind {a}")
        face = sweeps.face_against(b, target)
        is_fair = face in sweeps.faces_approached(a, target)
        self.expect("face", is_fair, f"{a} was not off the {face} of {target}")

    def check_closing_up(self, act, a, b, now):
        """The only move of a unit in a fight is to follow an enemy that has shrunk."""
        gaps = [b.block.distance(now[i].block) for i in a.engaged if now[i].on_table]
        closes = (self.shrunk or act.losses()) and min(gaps, default=1) <= CONTACT
        self.expect("allowance", closes, f"{a} moves while it is in a fight")
        widest = max(2 * now[i].radius for i in a.engaged if now[i].on_table)
        self.expect_within(a, math.dist(a.at, b.at), widest + 2 * a.radius)
        self.check_way(a, b, now, sweeps.straight_path(b, b))

    def is_displaced(self, leader, now):
        others = (p for p in now.values() if p.id != leader.id and leader.is_near(p, 0))
        return (
            not self.ground.table.covers(leader.shape)
            or self.ground.meets(leader.shape.buffer(0.05), *HOUSES)
            or self.ground.meets(leader.shape.buffer(0.2), *self.closed_to(leader))
            or any(leader.shape.distance(p.block) < 0.01 for p in others)
        )

    def check_leader(self, act, a, b, now):
        """He is carried by his unit, joins one, moves, or steps from under another piece."""
        was = act.before[a.id]
        if b.attached and was.attached == b.attached:
            return
        first = next(leg for leg in act.legs(a.id))
        joins = b.attached and first[0] is a
        if joins:
            way = line(a.centre, sweeps.nearest(now[b.attached], a.centre))
            spent = a.shape.distance(now[b.attached].block)
            for enemy in self.enemies(now, a, way.length):
                self.expect("through", way.disjoint(enemy.core), f"{a} crosses {enemy}")
        elif (act.roll or first[0] is not a) and self.is_displaced(a, now):
            return
        elif self.is_displaced(a, now) and a.id not in self.leaders_moving(act):
            return
        else:
            self.check_way(a, b, now, sweeps.path(a, b))
            spent = sweeps.inches(a, b)
        self.moved[a.id] += spent
        self.expect_within(a, self.moved[a.id], self.leaders_move())

    def leaders_moving(self, act):
        """One who is moved by order goes before any unit's leg has put him out."""
        legs = act.legs()
        return {legs[0][0].id} if legs and not act.is_new_phase else set()

    # Fighting

    def note_losses(self, act):
        self.shrunk |= {(p.id, i) for p in act.after.values() for i in p.engaged}

    def check_entry(self, before):
        self.has_losses = any(
            p.stands < before[i].stands for i, p in self.pieces.items()
        )
        super().check_entry(before)
        pairs = {(p.id, i) for p in self.pieces.values() for i in p.engaged}
        for piece in self.pieces.values():
            for other in set(before[piece.id].engaged) - set(piece.engaged):
                self.check_parting(piece, self.pieces[other])
        self.shrunk &= pairs
        self.leavers = set()

    def is_crowded_out(self, piece, other):
        may_be = self.has_losses and piece.on_table and other.on_table
        return may_be and piece.block.distance(other.block) > 0.04

    def is_gone(self, charge, unit):
        pair = self.pieces[charge.unit], self.pieces[charge.target]
        return super().is_gone(charge, unit) or self.is_crowded_out(*pair)

    def withdraw(self, unit):
        super().withdraw(unit)
        self.leavers.add(unit)

    def check_parting(self, piece, other):
        has_cause = (
            not (piece.on_table and other.on_table)
            or {piece.id, other.id} & self.leavers
            or self.entry["umpire"]
            or self.entry["ended"]
            or self.is_crowded_out(piece, other)
            or self.may_part(piece, other)
        )
        self.expect("charge", has_cause, f"the fight of {piece} and {other} dissolves")

    def may_part(self, piece, other):
        return False

    def check_melee(self, unit, target):
        is_recorded = target.id in unit.engaged
        self.expect("charge", is_recorded, f"{unit} fights {target} without engaging")
        touches = unit.block.distance(target.block) <= CONTACT
        self.expect("charge", touches, f"{unit} fights {target} out of contact")
        self.come_to_blows(unit.id, target.id)

    def face_struck(self, unit, target):
        """The face of `target` that a unit's front is against: front, flank, rear or None."""
        is_against = line(*unit.corners[:2]).distance(target.block) <= CONTACT
        face = sweeps.face_against(unit, target) if is_against else None
        return "flank" if face in ("left", "right") else face

    def is_higher(self, unit, other):
        """Both answers, where it is too close to call."""
        rise = self.ground.height(unit.centre) - self.ground.height(other.centre)
        return {rise > RISE - 0.02, rise > RISE + 0.02}

    def is_clear(self, pieces, shooter, target, eye, mark, sees_over=True):
        sight = line(eye, mark)
        for other in pieces.values():
            if other.is_leader or other.id in (shooter.id, target.id):
                continue
            if shooter.is_near(other, sight.length) and sight.intersects(other.core):
                is_below = self.ground.level(other.centre) < self.ground.level(eye)
                if not (sees_over and is_below):
                    return False
        return self.ground.sees(eye, mark)

    def check_shot(self, pieces, shooter, target, reach):
        """From the middle of its front, to any part of the target."""
        eye = shooter.at
        marks = sweeps.marks(target, eye)
        near = [mark for mark in marks if math.dist(eye, mark) <= reach + SLACK]
        self.expect("shot", near, f"{target} is out of the range of {shooter}")
        arc = sweeps.arc(
            *shooter.corners[:2], shooter.facing, self.figures["range.arc"]
        )
        is_ahead = arc.intersects(target.block)
        self.expect("shot", is_ahead, f"{target} is out of the arc of {shooter}")
        sees = any(self.is_clear(pieces, shooter, target, eye, mark) for mark in near)
        self.expect("shot", sees or not near, f"{shooter} cannot see {target}")
        self.expect("shot", not shooter.engaged, f"{shooter} shoots from a fight")

    # Losses

    def check_wounds(self, act, piece, may_be_removed):
        """A base is two wounds, and none is taken that was not rolled."""
        was, now = act.before[piece], act.after[piece]
        left = [2 * p.stands - bool(p.state.get("wounded")) for p in (was, now)]
        taken = left[0] - max(0, left[1])
        if was.stands and taken > 0:
            is_rolled = taken <= self.owed[piece] or may_be_removed and not now.stands
            self.expect("losses", is_rolled, f"{was} loses more than was rolled")
            self.owed[piece] = max(0, self.owed[piece] - taken) if now.stands else 0
        self.expect("losses", now.stands <= was.stands, f"{was} gains a base")

    def check_debts(self):
        for piece, wounds in self.owed.items():
            is_paid = not wounds or not self.pieces[piece].stands
            self.expect("losses", is_paid, f"{piece} never takes {wounds} wounds")
        self.owed.clear()

    def check_armies(self, armies, share):
        """Each army is (units lost, units in all)."""
        tallies = [(lost, max(1, math.ceil(count * share))) for lost, count in armies]
        self.expect_tallies("army-broken", tallies)
        broken = [lost >= limit for lost, limit in tallies]
        merits = [-min(1, lost / limit) for lost, limit in tallies]
        self.expect_verdict(self.better(merits), any(broken))
