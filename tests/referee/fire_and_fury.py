"""Fire and Fury on the ground, by docs/rules/fire-and-fury.md."""

from referee import Referee


class FireAndFury(Referee):
    FORBIDDEN = ("house", "pond", "building", "wall", "river", "rapids", "cliff")
