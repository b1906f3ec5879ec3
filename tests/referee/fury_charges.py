"""Charges, from going in to the end of the combat."""

import math

from shapely.geometry import LineString, Point, Polygon

from battle import CONTACT, FACES, Piece, bearing, turn
from fury_moves import HALF, HOLD
from fury_table import IMPASSABLE, SLACK, Table

WON = ("hard-pressed", "driven-back", "swept")
GOES_ON = ("desperate-struggle", "breach", "last-stand")


class Charge:
    def __init__(self, target, faces):
        self.target, self.faces, self.is_fought = target, faces, False
        self.course, self.is_square, self.is_hemmed_in = [], False, False


def front_of(piece):
    return LineString(piece.corners[:2])


class Charges(Table):
    def __init__(self, setup):
        super().__init__(setup)
        self.charges = {}

    def body(self, piece):
        """A garrison's is its building, facing along the first of its walls."""
        _, walls = self.post(piece)
        if walls is None:
            return piece
        ring = list(walls.minimum_rotated_rectangle.exterior.coords)
        pose = {
            "x": walls.centroid.x,
            "y": walls.centroid.y,
            "facing": bearing(*ring[:2]),
        }
        return Piece(piece.facts | pose | {"outlines": [ring[:4]]})

    def face_flush_with(self, charger, body):
        quarters = (charger.facing + 180 - body.facing) % 360 / 90
        is_square = abs(quarters - round(quarters)) < 0.001
        return FACES[round(quarters) % 4] if is_square else None

    def check_onset(self, act):
        target = act.before[act.roll["target"]]
        body = self.body(target)
        for charger in map(act.before.get, act.roll["actors"]):
            charge = self.charges[charger.id] = Charge(
                target.id, body.faces_toward(charger.at)
            )
            told = [
                r for r in act.remarks(charger.id) if r["remark"].startswith("strikes")
            ]
            blow = act.changes.index(told[0]) if told else len(act.changes)
            legs = [
                leg for leg in act.legs(charger.id) if act.changes.index(leg) < blow
            ]
            self.check_rush(act, charger, legs)
            touched, ended = legs[-1][1] if legs else charger, act.after[charger.id]
            gap = ended.shape.distance(body.shape)
            self.expect("charge", gap <= CONTACT, f"{charger} stops {gap:.2f} short")
            trail = self.trails.setdefault(charger.id, [charger])
            trail.append(ended)
            charge.course = [pose.at for pose in trail]
            self.check_squaring(act, touched, ended, body, charge)
        if self.is_fortified(target):
            sides = [c.faces for c in self.charges.values() if c.target == target.id]
            sure = [face for faces in sides if len(faces) == 1 for face in faces]
            self.expect("face", len(set(sure)) == len(sure), "two storm one side")

    def check_rush(self, act, charger, legs):
        swing = sum(abs(turn(start.facing, end.facing)) for start, end in legs)
        drift = [abs(a.local(b.at)[0]) for a, b in legs if a.facing == b.facing]
        holds = (
            swing <= self.figures["move.oblique"] + 0.01
            and max(drift, default=0) < SLACK
        )
        self.expect("charge", holds, f"{charger} does not wheel and go straight")
        if act.moment[2] == "charge":
            self.broke_through.add(charger.id)
        for start, end in legs:
            self.spend(act, start, end)
            self.check_way(act.before, start, end, 0)

    def check_squaring(self, act, touched, ended, body, charge):
        face = self.face_flush_with(ended, body)
        charge.is_square = face in charge.faces
        if charge.is_square:
            overlap, whole = self.overlap(ended, body, face)
            holds = overlap >= whole - SLACK or touched.at == ended.at
            self.expect("charge", holds, f"{ended} has no whole stand in contact")
            return
        self.expect("face", touched.at == ended.at, f"{ended} squares up to the {face}")
        reach = 2 * (ended.limits[1] + 0.75) + 1.5
        around = ended.block.buffer(reach)
        others = [p for p in act.after.values() if p.id not in (ended.id, body.id)]
        is_crowded = (
            self.ground.meets(around, "house", *IMPASSABLE)
            or not self.ground.table.covers(around)
            or any(ended.is_near(p, reach) for p in others if self.is_unit(p))
        )
        self.expect(
            "charge", is_crowded, f"{ended} has room to square up, and does not"
        )

    def overlap(self, charger, body, face):
        """How much of a face a charger is against, and the most that one stand could be."""
        first = FACES.index(face)
        edge = LineString([body.corners[first], body.corners[(first + 1) % 4]])
        touching = edge.intersection(front_of(charger).buffer(SLACK / 3, cap_style=2))
        stands = [Polygon(s) for s in body.outlines]
        manned = sum(edge.intersection(s.buffer(0.001)).length for s in stands)
        return touching.length, min(self.figures["stand.width"], manned)

    def combat_of(self, pieces, target):
        """The attackers and defenders that charges join to a target."""
        side, found = pieces[target].side, [target]
        for unit in found:
            found += [other for other in pieces[unit].engaged if other not in found]
        fighting = [pieces[unit] for unit in found]
        return [p for p in fighting if p.side != side], [
            p for p in fighting if p.side == side
        ]

    def check_combat(self, act):
        attackers, defenders = self.combat_of(act.before, act.roll["target"])
        named = set(act.roll["actors"])
        holds = named == {a.id for a in attackers} and named <= set(self.charges)
        self.expect("charge", holds, f"{sorted(named)} are not those who charged")
        for attacker in attackers if holds else []:
            self.charges[attacker.id].is_fought = True
            self.check_contact(act, attacker, defenders)
        if holds and act.procedure == "charge":
            self.check_face(act, attackers)
            self.check_slope(act, attackers)
        if act.roll["result"] not in GOES_ON:
            for attacker in attackers:
                self.charges.pop(attacker.id, None)
        for attacker in attackers:
            goes_on = (
                act.roll["result"] in WON[1:] and attacker.id not in self.broke_through
            )
            self.give(attacker.id, HALF if goes_on else HOLD)
            if act.roll["result"] in WON:
                self.trails.pop(attacker.id, None)
                self.check_follow_up(act, attacker)

    def check_follow_up(self, act, victor):
        told = [r for r in act.remarks(victor.id) if r["remark"] == "takes-ground"]
        for start, end in act.legs(victor.id)[-1:] if told else []:
            self.trails[victor.id] = [start, end]
            self.spent[victor.id] = math.dist(start.at, end.at) / self.rate(
                start, "open"
            )
            self.check_way(act.after, start, end, self.figures["move.stand-off"])

    def check_contact(self, act, attacker, defenders):
        is_hemmed_in = self.charges[attacker.id].is_hemmed_in
        for enemy in self.foes(act.before, attacker, 1):
            gap = attacker.shape.distance(self.body(enemy).shape)
            if enemy.id in attacker.engaged:
                holds = gap <= CONTACT or is_hemmed_in
                self.expect(
                    "charge", holds, f"{attacker} fights {gap:.2f} from {enemy}"
                )
            elif gap < SLACK / 3:
                front = front_of(attacker).buffer(SLACK / 3, cap_style=2)
                against = front.intersection(self.body(enemy).block.boundary).length
                self.expect("charge", against < 0.25, f"{attacker} touches {enemy} too")
        near = any(attacker.is_near(self.body(d), CONTACT) for d in defenders)
        self.expect("charge", near or is_hemmed_in, f"{attacker} fights at a distance")

    def check_face(self, act, attackers):
        claims = act.modifiers("charge.exposed", "defender")
        claimed = any(c["cause"] in ("outflanked-by", "rear-by") for c in claims)
        charges = [self.charges[a.id] for a in attackers]
        in_field = [c for c in charges if not self.post(act.before[c.target])[0]]
        may = any(c.faces != {"front"} for c in in_field)
        must = any("front" not in c.faces for c in in_field)
        self.expect("face", may if claimed else not must, f"outflanked is {claimed}")

    def climb(self, course):
        """The inches of slope that it climbs, and how much higher it ends than it began."""
        way = LineString(course + course[-1:])
        count = max(1, math.ceil(way.length * 10))
        spots = [way.interpolate(way.length * i / count) for i in range(count + 1)]
        spots = [(s.x, s.y) for s in spots] if way.length else course
        heights = [self.ground.height(spot) for spot in spots]
        gains = (max(0, b - a) for a, b in zip(heights, heights[1:]))
        return sum(gains) * self.ground.slope_width, heights[-1] - heights[0]

    def check_slope(self, act, attackers):
        leads = [r["unit"] for r in act.remarks() if r["remark"] == "leads"]
        leading = act.before[leads[0]] if leads else attackers[0]
        climb, rise = self.climb(self.charges[leading.id].course[:-1] + [leading.at])
        least = self.figures["charge.climb"]
        others = ("stream", "woods", "sunken-road", "building")
        if act.modifiers("charge.slope", "defender"):
            holds = climb >= least - 0.25 and rise >= -0.02
        else:
            holds = climb < least + 0.25 or rise < 0.02
            holds |= any(act.modifiers(f"charge.{o}", "defender") for o in others)
        self.expect(
            "slope", holds, f"{leading} climbs {climb:.2f} and rises {rise:.2f}"
        )

    def check_hemmed_in(self, act, charger, target):
        """Only the enemy's losses open a gap, and only something in the way keeps it open."""
        way = charger.block.union(target.block).convex_hull.buffer(SLACK)
        others = (p for p in act.after.values() if p.id not in (charger.id, target.id))
        is_barred = self.ground.meets(way, "house", *IMPASSABLE) or any(
            self.is_unit(p) and p.on_table and way.intersects(p.block) for p in others
        )
        self.expect("charge", is_barred, f"{charger} could close up to {target}")
        self.judged["hemmed in"] += not self.charges[charger.id].is_hemmed_in
        self.charges[charger.id].is_hemmed_in = True

    def follow_charges(self, act):
        """A charger whose target falls goes on against another that it touches."""
        for told in act.remarks():
            if told["remark"] == "hemmed-in" and told["unit"] in self.charges:
                self.check_hemmed_in(
                    act, *map(act.after.get, (told["unit"], told["other"]))
                )
        if act.is_new_phase and act.moment[2] == "maneuver":
            stated = {ending["unit"] for ending in self.entry["ended"]}
            for unit in set(self.charges) - stated:
                self.expect("charge", False, f"the charge of {unit} is never fought")
                del self.charges[unit]
        for unit, charge in self.charges.items():
            charger = act.after[unit]
            if charger.engaged and charge.target not in charger.engaged:
                target = act.after[charger.engaged[0]]
                quarters = round((charger.facing + 180 - target.facing) % 360 / 90)
                charge.target, charge.faces = target.id, {FACES[quarters % 4]}

    def check_ending(self, ending):
        charger, target = self.pieces[ending["unit"]], self.pieces[ending["target"]]
        volleys = [r for r in self.entry["rolls"] if r["target"] == charger.id]
        holds = {
            "checked": any(r["result"] in ("telling", "withering") for r in volleys),
            "target-gone": not target.on_table or self.entry["umpire"],
            "charger-gone": not charger.on_table or self.entry["umpire"],
            "umpire": self.entry["umpire"],
        }[ending["why"]]
        self.expect("charge", holds, f"nothing bears out {ending}")
        if ending["why"] == "checked" and charger.on_table and target.on_table:
            gap = charger.block.distance(self.held(target))
            holds = gap >= self.figures["move.stand-off"] - SLACK
            # With other enemies round it, it can only go back along its way.
            way = LineString(self.charges[charger.id].course * 2)
            is_penned = len(self.foes(self.pieces, charger, 2)) > 1 and gap > CONTACT
            holds |= is_penned and way.distance(Point(charger.at)) < SLACK
            self.expect("charge", holds, f"{charger} is checked {gap:.2f} short")

    def check_charges_stand(self):
        for ending in self.entry["ended"]:
            self.check_ending(ending)
            charge = self.charges.pop(ending["unit"], None)
            holds = charge and not charge.is_fought
            self.expect("charge", holds, f"{ending['unit']} had no charge to end")
        for unit, charge in list(self.charges.items()):
            if not self.pieces[unit].engaged:
                self.expect(
                    "charge", charge.is_fought, f"the charge of {unit} vanishes"
                )
                del self.charges[unit]
