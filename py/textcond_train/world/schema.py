"""What a world is made of, and what one scene of it holds."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from textcond import InputError
from textcond.models.vocabulary import NAMELESS
from textcond_train.world.pen import Drawing, Rgb

T = TypeVar("T")
Odds = Mapping[T, float]
UNKNOWN_WORD = "?"  # in a caption, any word that is not in the vocabulary


def choose(dice: Random, odds: Odds[T]) -> T:
    return dice.choices(list(odds), list(odds.values()))[0]


@dataclass(frozen=True)
class Thing:
    """`seat`, `brim` and `head` are measured from the drawing's centre, as parts of its size."""

    name: str
    draw: Drawing
    plural: str = ""  # if not the name with an s
    synonym: str = ""  # gets a vector of its own, which has to learn that it means the same
    odds: float = 1  # how often it turns up
    room: float = 0  # how often it is the one with something inside
    bulk: float = 1  # how much bigger it is when something sits on it
    seat: float = 0.42  # how high that something sits
    brim: float = 0.33  # how high a hat sits
    head: float = 0  # and how far to the right

    @property
    def several(self) -> str:
        return self.plural or f"{self.name}s"

    @property
    def words(self) -> list[str]:
        return [word for word in (self.name, self.synonym, self.several) if word]


@dataclass(frozen=True)
class Place:
    name: str
    sky: Rgb
    horizon: Rgb
    ground: Rgb
    phrases: tuple[str, ...]  # each ends in a word for the place
    scenery: Drawing | None = None


@dataclass(frozen=True)
class Spot:
    """A centre and a size, as parts of the picture's width."""

    x: float
    y: float
    size: float
    depth: int = 0  # deeper things are covered by nearer ones
    running: bool = False
    sunk: float = 0  # how much of it, from the bottom up, is out of sight


@dataclass(frozen=True)
class Group:
    """What one noun is about: a red cat, or three red cats."""

    thing: Thing
    colour: str
    spots: tuple[Spot, ...]


@dataclass(frozen=True)
class Layout:
    odds: float
    arrange: Callable[[Random, "World"], list[Group]]
    captions: Odds[str]  # {0}, {1} and {2} stand for the groups that `arrange` returns


@dataclass(frozen=True)
class Scene:
    layout: str
    groups: list[Group]
    place: Place
    horizon: float
    brightness: float
    blurry: bool
    lettering: str  # what a sign says, if there is one


@dataclass(frozen=True)
class World:
    things: tuple[Thing, ...]
    sign: Thing
    colours: Mapping[str, Rgb]
    places: tuple[Place, ...]
    layouts: Mapping[str, Layout]
    relations: tuple[str, ...]  # the phrases that the lesson offers to its reader
    sign_words: Odds[str]
    sign_scribbles: Odds[str]
    aliases: Mapping[str, str]  # other spellings of a word, which share its vector
    unseen_colours: frozenset[tuple[str, str]]
    unseen_outfits: frozenset[tuple[str, str]]

    @property
    def kinds(self) -> list[str]:
        """What the judge can answer."""
        return [*(thing.name for thing in (*self.things, self.sign)), NAMELESS]

    @property
    def place_words(self) -> dict[str, str]:
        """Each word for a place, and the name of that place."""
        return {
            phrase.split()[-1]: place.name
            for place in self.places
            for phrase in (place.name, *place.phrases)
        }

    @property
    def lettering_only(self) -> list[str]:
        """Words that mean nothing but their letters."""
        meaningful = {*self.place_words, *self.kinds}
        return [word for word in self.sign_words if word not in meaningful]

    def with_things(self, *things: Thing) -> "World":
        taken = {*self.colours, *self.place_words}
        for thing in (*self.things, self.sign, *things):
            for word in thing.words:
                if not re.fullmatch("[a-z]+", word):
                    raise InputError(f"{word!r} must be one word, in the letters a to z.")
                if word in taken:
                    raise InputError(f"{word!r} already names a thing, a colour or a place.")
            taken.update(thing.words)
        return replace(self, things=self.things + things)

    def twins(self, scene: Scene) -> list[Scene]:
        """A scene and, if it has two groups, the same scene with the two changing places."""
        if len(scene.groups) != 2:
            return [scene]
        first, second = scene.groups
        if (second.thing.name, first.thing.name) in self.unseen_outfits:
            return [scene]
        swapped = [replace(second, spots=first.spots), replace(first, spots=second.spots)]
        return [scene, replace(scene, groups=swapped)]

    def imagine(self, dice: Random) -> Scene:
        layout = choose(dice, {name: layout.odds for name, layout in self.layouts.items()})
        groups = self.layouts[layout].arrange(dice, self)
        has_sign = groups[0].thing is self.sign
        return Scene(
            layout,
            groups,
            place=dice.choice(self.places),
            horizon=dice.uniform(0.45, 0.62),
            brightness=dice.uniform(0.94, 1.03),
            blurry=dice.random() < 0.1,
            lettering=choose(dice, {**self.sign_words, **self.sign_scribbles}) if has_sign else "",
        )
