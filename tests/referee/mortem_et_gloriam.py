"""Mortem et Gloriam on the ground, by docs/rules/mortem-et-gloriam.md."""

import math

from shapely.affinity import translate
from shapely.geometry import Point

import sweeps
from battle import BRUSH, heading, step, turn
from blocks import SLACK, BlockReferee
from fights import BRIDGED, HOUSES

DIFFICULT = ("swamp", "woods")
ROUGH = ("garden", "orchard", "sand", "wet-ground", "brush", "stream", "fence")
ROUGH += ("hedge", "ditch", "low-wall", "camp")
GOINGS = ("good", "rough", "difficult")
MOUNTED = ("cavalry", "camelry", "chariots", "battle-chariots", "elephants")
SKULL, WOUND, S = 1, 2, 3


def has(piece, characteristic):
    return characteristic in piece.state["characteristics"]


def kind_of(piece):
    return "infantry" if piece.state["dismounted"] else piece.state["troop-type"]


def is_sug(piece):
    return piece.state["order"] == "skirmish" or kind_of(piece) == "artillery"


def row_of(piece):
    """Its row in the table of moves."""
    kind, order = kind_of(piece), piece.state["order"]
    if (
        kind == "infantry"
        and has(piece, "dismountable")
        and not piece.state["dismounted"]
    ):
        return "loose-horse"
    order = "skirmish" if has(piece, "fleet-of-foot") else order
    rows = {"infantry": f"{order}-foot", "elephants": "elephants"}
    rows |= dict.fromkeys(("cavalry", "camelry"), f"{order}-horse")
    return rows.get(kind, "chariots" if "chariots" in kind else "wagons")


class MortemEtGloriam(BlockReferee):
    CHARGE_ARC = 60

    def __init__(self, setup):
        super().__init__(setup)
        self.bw = self.figures["base.width"]
        self.worst, self.circled, self.expended = {}, set(), set()
        self.responses = {}

    def leaders_move(self):
        return self.figures["bw.general"] * self.bw

    def closed_to(self, piece):
        if piece.is_leader or self.figures[f"move.{row_of(piece)}-difficult"]:
            return BRIDGED
        return BRIDGED + DIFFICULT

    def going_of(self, ground):
        if self.ground.meets(ground, *DIFFICULT):
            return 2
        return int(self.ground.meets(ground, *ROUGH))

    def going_over(self, a, b, path):
        return 0 if self.keeps_to_road(a, b) else self.going_of(path)

    def widths(self, piece, going):
        move = self.figures[f"move.{row_of(piece)}-{GOINGS[going]}"]
        if piece.state.get("formation") == "orb":
            move = self.figures["bw.orb-move"]
        return max(0, move - piece.state["slowed"])

    def variable_move(self, act, piece):
        """In BW, by the going where it stands."""
        change = ("short", "even", "long").index(act.roll["result"]) - 1
        going = self.going_of(Point(piece.centre))
        if not going and self.ground.meets(
            Point(piece.centre).buffer(0.25), "hedge", "fence", "low-wall"
        ):
            going = 1
        return self.widths(piece, going) + change * self.figures["bw.variable"]

    def moves_engaged(self, act):
        return act.procedure in ("charge-move", "evade", "turn-to-face")

    def check_leg(self, act, a, b, now):
        target = self.remarked(act, a.id, "contacts")
        if act.procedure == "evade":
            return
        if self.remarked(act, a.id, "pushed"):
            return self.check_push(act, a, b, now)
        if act.procedure in ("turn-to-face", "change-frontage"):
            return self.check_reforming(act, a, b, now)
        if target:
            return self.check_charge(act, a, b, now, now[target])
        path, inches = sweeps.path(a, b), sweeps.inches(a, b)
        if act.procedure == "man-works":
            path, inches = sweeps.charge_path(a, b), math.dist(a.centre, b.centre)
        self.check_way(a, b, now, path)
        going = self.going_over(a, b, path)
        if act.procedure == "break-off":
            return
        if act.procedure in ("pursue", "charge-move"):
            is_straight = sweeps.slip(a, b, a.facing)[1] < SLACK
            self.expect("allowance", is_straight, f"{a} does not go straight on")
            pursues = act.procedure == "pursue"
            limit = self.variable_move(act, a) if pursues else self.widths(a, going)
            return self.expect_within(a, inches, limit * self.bw)
        if a.state.get("formation") in ("cantabrian", "african"):
            self.circled.add(a.id)
        self.worst[a.id] = max(going, self.worst.get(a.id, 0))
        self.moved[a.id] += inches
        limit = self.widths(a, self.worst[a.id])
        limit -= self.figures["bw.circling"] * (a.id in self.circled)
        is_timely = act.moment[1:] == (a.side, "movement")
        self.expect_within(a, self.moved[a.id], max(0, limit) * self.bw * is_timely)

    def check_push(self, act, a, b, now):
        """A SuG gives way straight before a TuG, and no farther than it must."""
        pusher = act.after[self.remarked(act, a.id, "pushed")]
        is_due = is_sug(a) and not is_sug(pusher) and not a.engaged
        self.expect("retreat", is_due, f"{a} is not to be pushed by {pusher}")
        self.check_way(a, b, now, sweeps.straight_path(a, b))
        is_close = b.block.distance(pusher.block) < self.bw / 2
        is_fair = is_close and abs(turn(a.facing, b.facing)) < 0.1
        self.expect("retreat", is_fair, f"{a} is pushed astray")

    def check_reforming(self, act, a, b, now):
        self.expect_within(a, math.dist(a.centre, b.centre), a.radius + b.radius)
        self.check_way(a, b, now, sweeps.straight_path(b, b))
        if act.procedure == "turn-to-face":
            enemy = now[self.remarked(act, a.id, "faces")]
            is_facing = self.face_struck(b, enemy) == "front"
            self.expect("face", is_facing, f"{a} has not turned to face {enemy}")

    def check_charge(self, act, a, b, now, target):
        inches = self.check_impact(a, b, now, target, self.bw)
        self.check_approach(act, a, b, target)
        limit = self.widths(a, self.going_over(a, b, sweeps.charge_path(a, b)))
        if act.procedure == "pursue":
            limit = self.variable_move(act, a)
        if act.procedure == "respond":
            limit = min(limit, self.figures["bw.intercept"])
        self.expect_within(a, inches, limit * self.bw)

    def turn_of_charges(self):
        return self.moment[:2] if self.moment[2] == "charges" else self.moment

    def check_roll(self, act):
        if act.is_new_phase:
            self.check_debts()
            for record in (self.moved, self.worst, self.circled):
                record.clear()
        for remark in act.remarks():
            self.note(act, remark["remark"], remark["unit"], remark["other"])
        if not act.roll or not act.roll["actors"]:
            return
        unit, target = act.before[act.roll["actors"][0]], act.before.get(
            act.roll["target"]
        )
        if act.procedure == "combat":
            self.check_combat(act, unit, target)
        elif act.procedure == "shoot":
            self.check_volley(act, unit, target)
        elif act.procedure == "evade":
            self.check_evasion(act, unit, target)
        elif act.procedure == "break-off":
            back, aside = sweeps.slip(unit, act.after[unit.id], unit.facing + 180)
            is_fair = abs(back - self.figures["bw.break-off"] * self.bw) + aside < BRUSH
            self.expect("retreat", is_fair, f"{unit} breaks off by {back:.2f}")
        elif act.procedure == "kab":
            self.owed[unit.id] += {SKULL: 2, WOUND: 1}.get(act.roll["dice"][0], 0)

    def note(self, act, remark, unit, other):
        if remark in ("declares", "intercepts"):
            self.begin_charge(act, unit, other)
        if remark in ("intercepts", "slowed", "misses"):
            checked = other if remark == "intercepts" else unit
            for charge in self.charges:
                charge.is_checked |= charge.unit == checked
        elif remark in ("skirmishes", "runs", "breaks-off"):
            self.responses[unit] = remark
            self.withdraw(unit)
        elif remark == "expended":
            self.expended.add(unit)

    def may_part(self, piece, other):
        """A file that stood before a second enemy may have been lost, or have closed up."""
        return (
            bool(piece.engaged or other.engaged)
            and piece.stands + other.stands > 0
            and bool(self.shrunk)
        )

    def check_combat(self, act, unit, target):
        self.check_melee(unit, target)
        for party, own, enemy, die in (
            ("attacker", unit, target, act.roll["dice"][0]),
            ("defender", target, unit, act.roll["dice"][1]),
        ):
            is_claimed = bool(act.modifiers("claim.uphill", party))
            is_right = is_claimed in self.is_higher(own, enemy)
            self.expect("slope", is_right, f"{own} mistakes its height over {enemy}")
            kills = any(r["remark"] == "kills" for r in act.remarks(own.id))
            self.owed[enemy.id] += {SKULL: 2, WOUND: 1, S: 2 * kills}.get(die, 0)
        face = self.face_struck(unit, target)
        if not face and any(
            self.face_struck(unit, act.before[i]) for i in unit.engaged
        ):
            # Square to one enemy, it meets his neighbour in a bent line askew.
            face = "front" if target.face_toward(unit.at) == "front" else None
        is_turned = face != "front" and target.state.get("formation") != "orb"
        is_turned &= not (face == "flank" and has(target, "kiel"))
        claims = [m for m in act.roll["modifiers"] if m["id"].startswith("claim.flank")]
        parties = [modifier["party"] for modifier in claims]
        may_face = face == "flank" and has(target, "kiel")
        is_right = parties == ["attacker"] * is_turned or may_face
        self.expect(
            "face", face and is_right, f"{unit} mistakes the {face} of {target}"
        )

    def files_bearing(self, pieces, unit, target):
        missile = unit.state["missile"]
        is_mounted_bow = missile == "bow" and kind_of(unit) in MOUNTED
        name = "mounted-bow" if is_mounted_bow else missile
        reach = self.figures.get(f"range.{name}", 0) * self.bw
        count = 0
        for stand in unit.outlines[: min(unit.state["files"], unit.stands)]:
            eye = step(stand[0], unit.facing + 90, self.bw / 2)
            mark = sweeps.nearest(target, eye)
            arc = sweeps.arc(*stand[:2], unit.facing, self.figures["range.arc"])
            count += (
                math.dist(eye, mark) <= reach + SLACK
                and arc.covers(Point(mark))
                and self.is_clear(pieces, unit, target, eye, mark, sees_over=False)
            )
        return count

    def check_volley(self, act, unit, target):
        dice = act.roll["dice"]
        self.owed[target.id] += 2 * dice.count(SKULL) + dice.count(WOUND)
        if act.moment[2] == "charges" and act.moment[1] != unit.side:
            is_charged = any(charge.unit == target.id for charge in self.charges)
            is_frontal = "front" in sweeps.faces_approached(target, unit)
            files = unit.state["files"] if is_charged and is_frontal else 0
        else:
            files = self.files_bearing(act.before, unit, target)
        text = f"{unit} shoots {len(dice)} files at {target}, and {files} bear"
        self.expect("shot", len(dice) <= files, text)
        declared = [{charge.unit, charge.target} for charge in self.charges]
        for piece in (unit, target):
            is_free = all({piece.id, i} in declared for i in piece.engaged)
            self.expect("shot", is_free, f"{unit} shoots while {piece} is in combat")

    def check_evasion(self, act, unit, charger):
        """To its rear, or ahead of a charge from behind; through friends, and no farther."""
        skirmishes = self.responses.get(unit.id) == "skirmishes"
        widths = (
            self.variable_move(act, unit) - self.figures["bw.skirmish"] * skirmishes
        )
        due = max(0, widths) * self.bw
        faces = sweeps.faces_approached(charger, unit)
        ways = [unit.facing + (0 if face == "rear" else 180) for face in faces]
        end = act.after[unit.id]
        if not end.on_table:
            leaves = any(self.runs_off(act, unit, way, due) for way in ways)
            return self.expect("retreat", leaves, f"{unit} is lost, far from the edge")
        way = max(ways, key=lambda degrees: sweeps.slip(unit, end, degrees)[0])
        inches, aside = sweeps.slip(unit, end, way)
        facing = unit.facing if skirmishes else way
        is_away = (
            inches > -SLACK and aside < SLACK and abs(turn(end.facing, facing)) < 0.1
        )
        self.expect("retreat", is_away, f"{unit} evades the wrong way")
        self.check_way(unit, end, act.before, sweeps.straight_path(unit, end))
        is_forced = inches <= due + SLACK or self.is_taken(act, unit, way, due)
        self.expect("retreat", is_forced, f"{unit} runs too far")
        is_barred = inches >= due - SLACK or self.is_taken(
            act, unit, way, inches + 0.45
        )
        self.expect("retreat", is_barred, f"{unit} stops short")

    def block_at(self, unit, way, inches):
        x, y = heading(way)
        return translate(unit.block, x * inches, y * inches)

    def is_taken(self, act, unit, way, inches):
        block = self.block_at(unit, way, inches)
        others = (p for p in act.before.values() if p.on_table and not p.is_leader)
        return self.ground.meets(block, *HOUSES, *self.closed_to(unit)) or any(
            p.id != unit.id and block.intersects(p.block) for p in others
        )

    def runs_off(self, act, unit, way, inches):
        while self.ground.table.covers(self.block_at(unit, way, inches + 0.1)):
            if not self.is_taken(act, unit, way, inches):
                return False
            inches += 0.1
        return True

    def is_broken(self, piece, owed):
        lost = piece.facts["full_stands"] - piece.stands
        lost += (piece.state["wounded"] + owed) / 2
        share = self.figures["break.sug" if is_sug(piece) else "break.tug"]
        return lost > piece.facts["full_stands"] * share

    def check_losses(self, act):
        for piece in {a.id for a, _ in act.steps()}:
            was = act.before[piece]
            is_actor = act.roll and piece in act.roll["actors"]
            if not was.is_leader:
                leaves = is_actor and act.procedure == "evade"
                is_spent = piece in self.expended and has(was, "expendable")
                breaks = self.is_broken(was, self.owed[piece])
                self.check_wounds(act, piece, leaves or is_spent or breaks)
            elif act.after[piece].stands != was.stands:
                falls = is_actor and act.roll["result"] == "falls"
                is_massacred = was.attached and any(
                    r["remark"] == "dies" for r in act.remarks(was.attached)
                )
                self.expect(
                    "losses", falls or is_massacred, f"{was} falls with no roll"
                )

    def check_score(self):
        armies = [[u for u in self.units_of(s) if not is_sug(u)] for s in self.sides]
        lost = [
            [u for u in a if not u.stands and u.id not in self.expended] for a in armies
        ]
        losses = [(len(gone), len(army)) for gone, army in zip(lost, armies)]
        self.check_armies(losses, self.figures["break.army"])
