"""Volleys and bombardments: range, arc and sight, stand by stand."""

import math
from collections import Counter

from shapely.geometry import LineString
from shapely.ops import nearest_points

from battle import Piece, bearing, step, turn
from fury_table import SLACK, Table


def spot(point):
    return point.x, point.y


def middle(start, end):
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def nearest_on(start, end, point):
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (
        dx**2 + dy**2
    )
    share = max(0, min(1, share))
    return start[0] + share * dx, start[1] + share * dy


def moved(piece, at, facing):
    """The same stands at another pose."""
    pose = Piece(piece.facts | {"x": at[0], "y": at[1], "facing": facing})
    outlines = [[pose.to_table(*piece.local(p)) for p in s] for s in piece.outlines]
    return Piece(pose.facts | {"outlines": outlines})


class Fire(Table):
    def __init__(self, setup):
        super().__init__(setup)
        self.fired_at = set()

    def muzzles(self, pieces, firer, target):
        _, walls = self.post(firer, pieces)
        if walls is not None:
            near = nearest_points(walls.centroid, target.shape)[1]
            return [spot(nearest_points(walls.exterior, near)[0])] * firer.stands
        ranks = 1 if self.formation(firer) == "march-column" else 2
        depth = math.dist(*firer.outlines[0][1:3])
        fronts = [firer.local(s[0]) for s in firer.outlines]
        half = math.dist(*firer.outlines[0][:2]) / 2
        firing = (x for x, y in fronts if -y < (ranks - 0.5) * depth)
        return [firer.to_table(round(x + half, 4), 0) for x in firing]

    def points_at(self, pieces, firer, inches):
        weapon = self.traits[firer.id]["weapon"]
        weather = self.state["weather"]
        if weather != "clear" and inches > self.figures[f"{weather}.range"]:
            return 0
        ladder = "musket" if weapon == "musket" else "gun"
        for band in range(1, 3 if weapon == "musket" else 6):
            if inches <= self.figures[f"{ladder}.range-{band}"]:
                host = pieces[firer.attached] if firer.attached else firer
                marks = ("low-ammunition", "damaged")
                hampered = host.state.get("disordered") or any(
                    map(firer.state.get, marks)
                )
                share = self.figures[f"{ladder}.hampered"] if hampered else 1
                return self.figures[f"{weapon}.points-{band}"] * share
        return 0

    def marks(self, muzzle, target):
        _, walls = self.post(target)
        rings = target.outlines if walls is None else [walls.exterior.coords[1:]]
        found = set()
        for ring in rings:
            edges = list(zip(ring, ring[1:] + ring[:1]))
            found |= {tuple(corner) for corner in ring}
            found |= {nearest_on(*edge, muzzle) for edge in edges}
            found |= {middle(*edge) for edge in (edges if walls else [ring[::2]])}
        return sorted(found, key=lambda mark: math.dist(muzzle, mark))

    def is_masked(self, pieces, firer, target, line):
        storming = target.engaged if self.is_fortified(target) else []
        aside = (firer.id, firer.attached, target.id, *storming)
        return any(
            math.dist(other.centre, nearest_on(*line, other.centre)) < other.radius
            and self.is_unit(other)
            and other.id not in aside
            and LineString(line).intersects(other.core)
            for other in pieces.values()
            if other.on_table
        )

    def score_of(self, pieces, firer, muzzle, target, slack):
        """The points of one stand's best shot. `slack` stretches its range and arc."""
        all_round = self.post(firer, pieces)[0]
        for mark in self.marks(muzzle, target):
            inches = math.dist(muzzle, mark)
            points = self.points_at(pieces, firer, inches - slack)
            if not points or inches < SLACK:
                return points
            aside = abs(turn(firer.facing, bearing(muzzle, mark)))
            if all_round or aside <= self.figures["stand.arc"] + 10 * slack:
                if not self.is_masked(pieces, firer, target, (muzzle, mark)):
                    if self.ground.sees(muzzle, mark):
                        return points
        return 0

    def meet_head_on(self, pieces, firer, target):
        host = pieces[firer.attached] if firer.attached else firer
        is_opposite = abs(turn(host.facing, target.facing + 180)) <= 45
        return is_opposite and target.id in host.engaged

    def volley(self, act, target, slack):
        """The points that could be had, and those of them that are from flank or rear."""
        points = flanking = 0
        for firer in map(act.before.get, act.roll["actors"]):
            for muzzle, stands in Counter(
                self.muzzles(act.before, firer, target)
            ).items():
                scored = stands * self.score_of(
                    act.before, firer, muzzle, target, slack
                )
                points += scored
                if not self.meet_head_on(act.before, firer, target):
                    flanking += scored * (target.face_toward(muzzle, 0.001) != "front")
        return points, flanking

    def places(self, act, target):
        """Where it stands, and in defensive fire places along the way that it came."""
        yield target
        trail = (
            self.trails.get(target.id, []) if act.moment[2] == "defensive-fire" else []
        )
        yield from (moved(target, pose.at, pose.facing) for pose in trail)
        poses = [*trail[:-1], target]
        legs = [(a, b, math.dist(a.at, b.at)) for a, b in zip(poses, poses[1:])]
        length = sum(inches for _, _, inches in legs)
        for per_inch in (1, 5) if length else ():
            count = per_inch * math.ceil(length)
            for i in reversed(range(count)):
                yield self.place_along(target, legs, length * i / count)

    def place_along(self, target, legs, along):
        for start, end, inches in legs:
            if along < inches:
                at = step(start.at, bearing(start.at, end.at), along)
                swing = turn(start.facing, end.facing) * along / inches
                return moved(target, at, start.facing + swing)
            along -= inches
        return target

    def may_fire(self, act, firer):
        host = act.before[firer.attached] if firer.attached else firer
        is_ready = self.is_formed(host) and not firer.state.get("silenced")
        its_turn = (firer.side == act.moment[1]) == (act.moment[2] == "offensive-fire")
        return is_ready and its_turn and act.moment[2].endswith("fire")

    def check_volley(self, act):
        target = act.before[act.roll["target"]]
        self.expect(
            "shot", target.id not in self.fired_at, f"{target} is fired at twice"
        )
        self.fired_at.add(target.id)
        for firer in map(act.before.get, act.roll["actors"]):
            self.expect("shot", self.may_fire(act, firer), f"{firer} may not fire")
        claimed = next(
            m["n"] for m in act.roll["modifiers"] if m["id"].startswith("rung")
        )
        claims = act.modifiers("fire.enfiladed")
        is_flanked = any(claim["cause"] != "unformed" for claim in claims)
        is_exempt = target.state["unformed"] or self.post(target)[0]
        had_points = False
        for place in self.places(act, target):
            slack = 0.002 if place is target else 0.3
            points, flanking = self.volley(act, place, slack)
            if 0 < claimed <= points + 1e-6:
                had_points = True
                # Stands that have fired at another target may be among those that could.
                spare = points - claimed
                least, most = max(0, flanking - spare), min(flanking, claimed)
                holds = 2 * most >= claimed if is_flanked else 2 * least < claimed
                if holds or is_exempt:
                    break
        else:
            holds = False
        self.expect("shot", had_points, f"no {claimed} points reach {target}")
        if had_points and not is_exempt:
            self.expect("face", holds, f"enfilade of {target}: {is_flanked}")
