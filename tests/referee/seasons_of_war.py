"""Seasons of War on the ground, by docs/rules/seasons-of-war.md."""

import math
from collections import Counter, defaultdict

from shapely.affinity import translate
from shapely.geometry import MultiPoint, Point
from shapely.ops import nearest_points

import sweeps
from battle import BRUSH, heading, turn
from blocks import SLACK, BlockReferee
from fights import BRIDGED, HOUSES

ROUGH = ("garden", "orchard", "sand", "wet-ground", "swamp", "brush", "woods")
ROUGH += ("stream", "fence", "hedge", "ditch", "low-wall")
CATCHES = ("rides-down", "catches")


class SeasonsOfWar(BlockReferee):
    # One that is caught in a chase is fought in the next player's turn.
    PATIENCE = 2

    def __init__(self, setup):
        super().__init__(setup)
        self.moves = {}  # that its Discipline Test allows
        self.rolled, self.ran = {}, {}  # inches of a retreat or a chase
        self.dangers = defaultdict(list)
        self.fought = set()
        self.budget = Counter()  # spent in the roll in hand

    def leaders_move(self):
        return self.figures["move.mounted"]

    def move_over(self, a, b, path, bonus=0):
        move = self.figures["move.mounted" if a.state["mounted"] else "move.foot"]
        is_rough = self.ground.meets(path, *ROUGH) and not self.keeps_to_road(a, b)
        return (move + bonus) * (self.figures["move.rough"] if is_rough else 1)

    def share_of_move(self, a, b, path):
        gait = sweeps.gait(a, b)
        if gait == "about":
            return self.figures["move.about-face"]
        cost = self.figures["move.awkward"] if gait in ("sideways", "backward") else 1
        return cost * sweeps.inches(a, b) / self.move_over(a, b, path)

    def check_leg(self, act, a, b, now):
        target = self.remarked(act, a.id, "charges", *CATCHES)
        if act.procedure == "retreat-move":
            return
        if act.procedure == "reform":
            was = act.before[a.id]
            return self.expect_within(a, math.dist(was.centre, b.centre), 0)
        if target:
            return self.check_charge(act, a, b, now, now[target])
        path = sweeps.path(a, b)
        self.check_way(a, b, now, path)
        if act.procedure == "feigned-flight":
            back, aside = sweeps.slip(a, b, a.facing + 180)
            is_fair = 0 < back <= act.roll["total"] + SLACK and aside < SLACK
            self.expect("retreat", is_fair, f"{a} does not fall back its retreat move")
        elif act.procedure == "chase-move":
            self.budget[a.id] += sweeps.inches(a, b)
            self.expect_within(a, self.budget[a.id], self.rolled.get(a.id, 0))
        elif act.roll:
            self.budget[a.id] += self.share_of_move(a, b, path)
            self.expect_within(a, self.budget[a.id], 1)
        else:
            self.moved[a.id] += self.share_of_move(a, b, path)
            self.expect_within(a, self.moved[a.id], self.moves.get(a.id, 0))

    def check_charge(self, act, a, b, now, target):
        inches = self.check_impact(a, b, now, target, self.figures["base.width"] / 2)
        if self.remarked(act, a.id, *CATCHES) == target.id:
            self.expect_within(a, self.ran.get(target.id, 0), self.rolled.get(a.id, 0))
            is_rear = sweeps.face_against(b, target) == "rear"
            return self.expect(
                "face", is_rear, f"{a} catches {target}, not by its rear"
            )
        self.check_approach(act, a, b, target)
        if act.procedure == "chase-move":
            return self.expect_within(a, inches, self.rolled.get(a.id, 0))
        bonus = act.roll["dice"][0] if act.procedure == "charge" else 0
        self.expect_within(
            a, inches, self.move_over(a, b, sweeps.charge_path(a, b), bonus)
        )

    def check_roll(self, act):
        self.budget.clear()
        if act.is_new_phase:
            self.check_debts()
            for record in (self.moved, self.moves, self.fought):
                record.clear()
        for remark in act.remarks():
            if remark["remark"].startswith(("charges", *CATCHES)):
                self.begin_charge(act, remark["unit"], remark["other"])
        if not act.roll or not act.roll["actors"]:
            return
        unit, target = act.before[act.roll["actors"][0]], act.before.get(
            act.roll["target"]
        )
        if act.procedure == "discipline":
            moves = {"rash": 0, "simple": 1, "strategic": self.figures["move.forced"]}
            self.moves[unit.id] = moves[act.roll["result"]]
        elif act.procedure in ("retreat", "chase"):
            self.rolled[unit.id] = act.roll["total"]
        elif act.procedure == "retreat-move":
            self.withdraw(unit.id)
            self.check_retreat(act, unit)
        elif act.procedure == "chase-move" and act.roll["result"] == "ridden-down":
            self.owed[target.id] += unit.stands - target.stands
        elif act.procedure == "fight":
            self.check_strengths(act, unit)
        elif act.procedure in ("attack", "shoot"):
            self.check_attack(act, unit, target)

    def check_attack(self, act, unit, target):
        self.owed[target.id] += act.roll["total"]
        if act.procedure == "shoot":
            reach = self.figures.get(f"range.{unit.state['missile']}", 0)
            self.check_shot(act.before, unit, target, reach)
            self.expect("shot", not target.engaged, f"{unit} shoots into a fight")
            self.dangers[target.id] = [unit]
            part = nearest_points(unit.block, Point(target.centre))[0]
            fronts = {face == "front" for face in target.faces_toward((part.x, part.y))}
        else:
            self.check_melee(unit, target)
            self.dangers[unit.id] = [act.before[i] for i in unit.engaged]
            fronts = {self.face_struck(unit, target) in ("front", None)}
        is_claimed = bool(act.modifiers("attack.shieldwall", "defender"))
        is_right = is_claimed in {f and target.state["shieldwall"] for f in fronts}
        self.expect("face", is_right, f"{unit} mistakes the Shieldwall of {target}")

    def check_strengths(self, act, first):
        members, queue = {}, [first]
        while queue:
            unit = queue.pop()
            members[unit.id] = unit
            fresh = set(unit.engaged) - self.fought - set(members)
            queue += [act.before[i] for i in fresh]
        self.fought |= set(members)
        for party in ("attacker", "defender"):
            units = [
                unit
                for unit in members.values()
                if (unit.side == first.side) == (party == "attacker")
                and not unit.state["helpless"]
            ]
            foes = [[(u, act.before[i]) for i in u.engaged] for u in units]
            heights = [set().union(*(self.is_higher(*p) for p in ps)) for ps in foes]
            self.expect_count(act, "slope", "strength.uphill", party, heights)
            faces = [
                {self.face_struck(*p) for p in ps} - {None} or {None} for ps in foes
            ]
            for face in ("flank", "rear"):
                answers = [{f == face for f in struck} for struck in faces]
                self.expect_count(act, "face", f"strength.{face}", party, answers)

    def expect_count(self, act, check, figure, party, answers):
        """A unit with two enemies may have two answers."""
        claimed = sum(abs(m["value"]) for m in act.modifiers(figure, party))
        count = claimed / self.figures[figure]
        is_right = sum(map(min, answers)) <= count <= sum(map(max, answers))
        self.expect(check, is_right, f"the {party} claims {figure} {count:g} times")

    def ways_out(self, act, unit):
        """To its rear, or ahead when the danger is behind."""
        dangers = self.dangers[unit.id]
        dangers = dangers + [
            act.before[d.id] for d in dangers if act.before[d.id].on_table
        ]
        faces = set().union(*(unit.faces_toward(danger.at) for danger in dangers))
        return {unit.facing + (0 if face == "rear" else 180) for face in faces}

    def check_retreat(self, act, unit):
        case, legs = act.roll["result"], act.legs(unit.id)
        other = act.before.get(self.remarked(act, unit.id, ""))
        end = legs[0][1] if legs else unit
        is_away = any(
            abs(turn(end.facing, way)) < 0.1 for way in self.ways_out(act, unit)
        )
        inches, aside = sweeps.slip(unit, end, end.facing)
        self.expect("retreat", is_away and aside < SLACK, f"{unit} runs the wrong way")
        self.check_way(unit, end, act.before, sweeps.straight_path(unit, end))
        self.ran[unit.id], rolled = inches, self.rolled.get(unit.id, 0)
        if other:
            self.dangers[other.id] = self.dangers[other.id] + self.dangers[unit.id]
            self.check_collision(act, unit, end, other, rolled)
        else:
            self.check_free_run(act, unit, end, inches, rolled)
        is_off = not self.ground.table.buffer(-0.001).covers(end.block)
        is_lost = not act.after[unit.id].stands
        self.expect(
            "retreat", is_off or case == "destroyed" or not is_lost, f"{unit} is lost"
        )

    def check_free_run(self, act, unit, end, inches, rolled):
        self.expect("retreat", inches <= rolled + SLACK, f"{unit} runs too far")
        is_barred = self.ground.meets(end.block.buffer(0.2), *HOUSES, *BRIDGED)
        self.expect(
            "retreat", inches > rolled - SLACK or is_barred, f"{unit} stops short"
        )
        path = sweeps.straight_path(unit, end)
        for piece in self.units_of(unit.side):
            piece = act.before[piece.id]
            if piece.id != unit.id and piece.on_table:
                self.expect(
                    "retreat", path.disjoint(piece.core), f"{unit} meets {piece}"
                )

    def check_collision(self, act, unit, end, other, rolled):
        x, y = heading(end.facing)
        run = translate(unit.block, x * rolled, y * rolled)
        lane = MultiPoint([*unit.corners, *run.exterior.coords]).convex_hull
        self.expect(
            "retreat", lane.distance(other.block) < BRUSH, f"{unit} misses {other}"
        )
        if other.side != unit.side:
            cases = ("destroyed", "stopped")
        elif other.state["shieldwall"]:
            cases = ("shieldwall", "shakes-shieldwall")
        else:
            cases = ("through-friend", "bursts-through")
        due = cases[unit.stands > other.stands]
        self.expect("retreat", act.roll["result"] == due, f"{unit} should end as {due}")
        passes = "through" in due and not self.remarked(act, unit.id, "hemmed-in")
        beyond = translate(end.block, x * 0.3, y * 0.3).union(end.block).convex_hull
        if passes:
            ahead = end.local(other.centre)[1]
            is_past = ahead < 0 or beyond.disjoint(other.core)
            self.expect("retreat", is_past, f"{unit} does not get past {other}")
        else:
            is_short = self.ran[unit.id] <= rolled + SLACK
            self.expect("retreat", is_short, f"{unit} does not stop at {other}")
        if due == "stopped" and act.moment[2] == "fight":
            self.fought.add(unit.id)

    def check_losses(self, act):
        for piece in {a.id for a, _ in act.steps()}:
            was = act.before[piece]
            if not was.is_leader:
                runs = act.procedure == "retreat-move" and piece in act.roll["actors"]
                self.check_wounds(act, piece, runs)
            elif act.after[piece].stands != was.stands:
                falls = was.attached and not act.after[was.attached].stands
                self.expect("losses", falls, f"{was} falls without his unit")

    def check_score(self):
        armies = [self.units_of(side) for side in self.sides]
        losses = [(sum(not unit.stands for unit in army), len(army)) for army in armies]
        self.check_armies(losses, self.figures["army.break"])
