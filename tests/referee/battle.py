"""What `replay` prints, as pieces with shapes and the acts that change them."""

import math
from dataclasses import dataclass, field
from functools import cached_property

from shapely.geometry import MultiPoint, Polygon
from shapely.ops import unary_union

# Figures may brush one another, or a model, by this much.
BRUSH = 0.07
CONTACT = 0.1
FACES = ("front", "right", "rear", "left")


def heading(degrees):
    return math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))


def bearing(start, end):
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def turn(start, end):
    """The shorter way from one facing to another, clockwise positive."""
    return (end - start + 180) % 360 - 180


def step(point, degrees, inches):
    x, y = heading(degrees)
    return point[0] + x * inches, point[1] + y * inches


class Piece:
    """A unit or leader at one instant."""

    def __init__(self, facts):
        self.facts = facts
        self.id, self.side, self.type = facts["id"], facts["side"], facts["type"]
        self.stands, self.on_table = facts["stands"], facts["on_table"]
        self.at, self.facing = (facts["x"], facts["y"]), facts["facing"]
        self.state, self.engaged = facts["state"], facts["engaged"]
        self.attached, self.outlines = facts["attached"], facts["outlines"]
        self.is_leader = self.type == "leader"

    def __str__(self):
        return self.id

    def local(self, point):
        """Inches to its right, and ahead of it."""
        dx, dy = point[0] - self.at[0], point[1] - self.at[1]
        ax, ay = heading(self.facing)
        return -ay * dx + ax * dy, ax * dx + ay * dy

    def to_table(self, right, ahead):
        return step(step(self.at, self.facing + 90, right), self.facing, ahead)

    @cached_property
    def limits(self):
        """Its left, right, rear and front, in its own frame."""
        xs, ys = zip(*(self.local(p) for stand in self.outlines for p in stand))
        return min(xs), max(xs), min(ys), max(ys)

    @cached_property
    def corners(self):
        left, right, rear, front = self.limits
        spots = (left, front), (right, front), (right, rear), (left, rear)
        return [self.to_table(*spot) for spot in spots]

    @cached_property
    def centre(self):
        left, right, rear, front = self.limits
        return self.to_table((left + right) / 2, (rear + front) / 2)

    @cached_property
    def radius(self):
        return math.dist(self.centre, self.corners[0])

    @cached_property
    def shape(self):
        return unary_union([Polygon(stand) for stand in self.outlines])

    @cached_property
    def block(self):
        """The rectangle round its stands."""
        return self.shape if self.is_leader else Polygon(self.corners)

    @cached_property
    def core(self):
        """Its stands, less what they may brush."""
        return unary_union([Polygon(s).buffer(-BRUSH, 1) for s in self.outlines])

    def is_near(self, other, inches):
        if not other.on_table:
            return False
        reach = self.radius + other.radius + inches
        return math.dist(self.centre, other.centre) <= reach

    def face_toward(self, point, slack=0.0):
        """Lines at 45° from the corners part the faces. `slack` widens front and rear."""
        left, right, rear, front = self.limits
        x, y = self.local(point)
        if max(y - front, rear - y) + slack >= max(x - right, left - x):
            return "front" if y >= (front + rear) / 2 else "rear"
        return "right" if x > 0 else "left"

    def faces_toward(self, point):
        """Both, for a point too near a dividing line to tell."""
        return {self.face_toward(point, slack) for slack in (0.0005, 0.002)}


def swept(before, after):
    """The ground that a piece passes over in going straight."""
    corners = [p for piece in (before, after) for s in piece.outlines for p in s]
    return MultiPoint(corners).convex_hull


@dataclass
class Act:
    """One roll and what came of it, or else a move or a change of phase."""

    roll: dict
    moment: tuple
    before: dict
    is_new_phase: bool = False
    after: dict = field(default_factory=dict)
    changes: list = field(default_factory=list)  # of (before, after), and remarks

    @property
    def procedure(self):
        return self.roll["procedure"] if self.roll else None

    def remarks(self, unit=None):
        said = (c for c in self.changes if isinstance(c, dict))
        return [r for r in said if unit in (None, r["unit"])]

    def steps(self, unit=None):
        pairs = (c for c in self.changes if isinstance(c, tuple))
        return [(a, b) for a, b in pairs if unit in (None, a.id)]

    def legs(self, unit=None):
        return [
            (a, b)
            for a, b in self.steps(unit)
            if a.on_table and b.on_table and (a.at, a.facing) != (b.at, b.facing)
        ]

    def losses(self):
        changed = {a.id for a, _ in self.steps()}
        lost = {i: self.before[i].stands - self.after[i].stands for i in changed}
        return {unit: count for unit, count in lost.items() if count}

    def modifiers(self, name, party=None):
        return [
            m for m in self.roll["modifiers"] if m["id"] == name and m["party"] == party
        ]


def moment_of(facts):
    return facts["turn"], facts["side"], facts["phase"]


def acts_of(entry, pieces, moment):
    """Splits an entry at each roll and each change of phase."""
    acts = [Act(None, moment, pieces, after=dict(pieces))]
    for change in entry["changes"]:
        act = acts[-1]
        if "roll" in change:
            roll = entry["rolls"][change["roll"]]
            acts.append(Act(roll, act.moment, act.after, after=dict(act.after)))
        elif "phase" in change:
            acts.append(Act(None, moment_of(change), act.after, True, dict(act.after)))
        elif "remark" in change:
            act.changes.append(change)
        elif "id" in change:
            was = act.after[change["id"]]
            act.after[was.id] = Piece(was.facts | change)
            act.changes.append((was, act.after[was.id]))
    return [a for a in acts if a.roll or a.changes or a.is_new_phase] or acts
