"""Did the picture do as it was told? Holds what the judge sees against what a prompt asks."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from textcond.arrays import Array, cosines
from textcond.models.vision import Scene, Thing
from textcond.models.vocabulary import NAMELESS, Vocabulary, Word

CLEARLY_APART = 3  # cells, of 16 across


class Wish(NamedTuple):
    """One thing that a prompt names, with the words that lead up to it."""

    kind: str
    colour: str | None
    number: int | None
    side: str | None  # the thing before it is to be on this side of it


class Check(NamedTuple):
    asked: str
    met: bool


def wishes(words: Sequence[Word]) -> Iterator[Wish]:
    said: dict[str, str] = {}
    for word in words:
        if word.role == "thing":
            count = int(said["number"]) if "number" in said else None
            yield Wish(word.means, said.get("colour"), count, said.get("side"))
            said = {}
        else:
            said["side" if word.means in ("left", "right") else word.role] = word.means


def checks(words: Sequence[Word], scene: Scene) -> list[Check]:
    """Each thing, colour, count, side and place that the words ask for, and whether it is there."""

    def all_of(kind: str) -> list[Thing]:
        return [thing for thing in scene.things if thing.kind == kind]

    found = []
    asked = list(wishes(words))
    for wish in asked:
        found.append(Check(wish.kind, bool(all_of(wish.kind))))
        if wish.colour:
            coloured = any(thing.colour == wish.colour for thing in all_of(wish.kind))
            found.append(Check(f"{wish.colour} {wish.kind}", coloured))
        if wish.number:
            total = sum(other.number or 1 for other in asked if other.kind == wish.kind)
            found.append(Check(f"exactly {total}", len(all_of(wish.kind)) == total))
    for first, second in pairwise(asked):
        if second.side:
            direction = 1 if second.side == "left" else -1
            gaps = [b.x - a.x for a in all_of(first.kind) for b in all_of(second.kind)]
            placed = any(direction * gap > CLEARLY_APART for gap in gaps)
            found.append(Check(f"{first.kind} on the {second.side}", placed))
    places = {word.means for word in words if word.role == "place"}
    return found + [Check(place, place == scene.place) for place in sorted(places)]


def describe(scene: Scene, vocabulary: Vocabulary) -> str:
    """A scene in words, such as "a blue sofa and two red cats, in a room"."""

    def group(colour: str, kind: str, count: int) -> str:
        article = "an" if colour[0] in "aeiou" else "a"
        number = vocabulary.say("number", str(count)) if count > 1 else article
        if kind == NAMELESS:
            some = f"{number} {colour} things" if count > 1 else f"something {colour}"
            return f"{some} that it can’t name"
        return f"{number} {colour} {vocabulary.say('thing', kind, plural=count > 1)}"

    left_to_right = sorted(scene.things, key=lambda thing: thing.x)
    counts = Counter((thing.colour, thing.kind) for thing in left_to_right)
    groups = [group(colour, kind, count) for (colour, kind), count in counts.items()]
    place = vocabulary.place_phrases[vocabulary.places.index(scene.place)]
    return f"{listed(groups) or 'nothing it can name'}, {place}" + ", blurry" * scene.blurry


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def variety(vectors: Array) -> float:
    """How unlike some pictures are: 1 minus the mean cosine between their picture vectors."""
    count = len(vectors)
    return 1 - float(cosines(vectors, vectors).sum() - count) / (count * (count - 1))


def interval(right: int, tries: int) -> tuple[float, float]:
    """Where the true rate lies with 95% confidence (Wilson's score interval)."""
    z = 1.96
    centre = (right + z**2 / 2) / (tries + z**2)
    reach = z * math.sqrt(right * (tries - right) / tries + z**2 / 4) / (tries + z**2)
    return max(0.0, centre - reach), min(1.0, centre + reach)
