"""Fire and Fury on the ground, by docs/rules/fire-and-fury.md."""

from fury_charges import Charges
from fury_fire import Fire
from fury_moves import Moves
from fury_retreats import Retreats
from fury_score import Score


class FireAndFury(Charges, Fire, Moves, Retreats, Score):
    def check_act(self, act):
        if act.is_new_phase:
            self.begin_phase(act)
        if act.procedure in ("fire", "bombardment"):
            self.check_volley(act)
        elif act.procedure == "declare-charge":
            self.check_onset(act)
        elif act.procedure in ("charge", "storming"):
            self.check_combat(act)
        elif act.procedure in ("maneuver", "surprise"):
            self.take_orders(act)
        self.check_retreats(act)
        self.check_moves(act)
        self.check_losses(act)
        self.follow_charges(act)

    def check_entry(self, before):
        self.check_charges_stand()
        self.check_score()
