"""Finds the words of a prompt that the model will not understand, and what to type instead."""

import difflib
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from textcond.models.vocabulary import Vocabulary, Word
from textcond.tokenizers.clip import word_spans

# What students type, under the nearest word that the lesson's model knows.
STAND_INS = {
    "cat": "feline lion tiger leopard fox",
    "dog": "doggie hound poodle wolf animal",
    "horse": "cow sheep pig goat donkey zebra deer giraffe unicorn",
    "bird": "owl eagle parrot pigeon butterfly",
    "duck": "chicken goose swan penguin",
    "bear": "teddy panda koala monkey",
    "rabbit": "hare mouse squirrel hamster",
    "elephant": "mammoth rhino hippo",
    "frog": "turtle",
    "dinosaur": "dragon lizard crocodile monster",
    "fish": "shark whale dolphin salmon",
    "person": "astronaut wizard knight princess king queen student teacher baby",
    "robot": "android alien machine",
    "hat": "cap helmet crown bonnet beanie cone",
    "sofa": "settee armchair bench bed",
    "chair": "seat stool throne",
    "apple": "fruit pear peach cherry tomato strawberry lemon",
    "pizza": "food cake pie burger sandwich taco",
    "ball": "sphere circle globe balloon football basketball moon sun planet",
    "cube": "square dice die brick crate package",
    "car": "vehicle taxi jeep bike bicycle",
    "truck": "van bus train",
    "tractor": "digger bulldozer tank",
    "tree": "bush plant oak pine forest",
    "flower": "rose tulip daisy sunflower blossom",
    "house": "building cabin hut castle barn tower",
    "red": "crimson scarlet maroon",
    "yellow": "gold",
    "green": "lime emerald",
    "blue": "navy cyan teal turquoise",
    "purple": "lilac magenta",
    "brown": "tan beige",
    "white": "silver",
    "black": "grey gray",
    "small": "mini",
    "beach": "shore desert",
    "snow": "ice",
    "night": "dark evening midnight",
    "room": "kitchen",
    "ocean": "water lake river",
    "space": "galaxy universe stars",
}
_STAND_IN_FOR = {typed: known for known, many in STAND_INS.items() for typed in many.split()}
_NEGATIONS = {"no", "not", "without"}
_EVERYDAY = {"are", "but", "can", "for", "had", "has", "her", "his", "its", "sat", "very", "what"}


class Doubt(NamedTuple):
    start: int  # where it stands in the prompt
    end: int
    why: str
    instead: str | None


def doubts(prompt: str, vocabulary: Vocabulary) -> Iterator[Doubt]:
    spans = list(word_spans(prompt))
    has_sign = any(prompt[start:end].lower() == "sign" for start, end in spans)
    for start, end in spans:
        typed = prompt[start:end].lower()
        known = vocabulary.words.get(typed)
        if known is None:
            yield Doubt(start, end, *_about_unknown(typed, vocabulary))
        elif known.role == "lettering" and not has_sign:
            yield Doubt(start, end, "known only as lettering on a sign", None)


def _about_unknown(typed: str, vocabulary: Vocabulary) -> tuple[str, str | None]:
    if typed in _NEGATIONS:
        return "unknown, so what follows is drawn anyway; use a negative prompt", None
    if not typed.isalnum():
        meant = [name for symbol in typed if (name := _from_symbol(symbol, vocabulary))]
        return ("an emoji", " ".join(dict.fromkeys(meant))) if meant else ("unknown", None)
    if word := _nearest(typed, vocabulary):
        return "unknown, but a known word comes near", word.text
    for ending in ("s", "es"):
        if (word := _nearest(typed.removesuffix(ending), vocabulary)) and word.role == "thing":
            return "an unknown plural", vocabulary.say("thing", word.means, plural=True)
    if spelling := _respelled(typed, vocabulary):
        return "unknown; perhaps a typo", spelling
    return "unknown", None


def _nearest(typed: str, vocabulary: Vocabulary) -> Word | None:
    return vocabulary.words.get(typed) or vocabulary.words.get(_STAND_IN_FOR.get(typed, ""))


def _from_symbol(symbol: str, vocabulary: Vocabulary) -> str | None:
    """An emoji's Unicode name often holds the word: 🐶 is DOG FACE."""
    if unicodedata.category(symbol) != "So":
        return None
    named = [_nearest(part, vocabulary) for part in unicodedata.name(symbol, "").lower().split()]
    things = [word.means for word in named if word and word.role == "thing"]
    return things[-1] if things else None


def _respelled(typed: str, vocabulary: Vocabulary) -> str | None:
    if not 3 <= len(typed) <= 12 or typed in _EVERYDAY:
        return None
    options = [w.text for w in vocabulary.words.values() if w.role not in ("glue", "lettering")]
    shuffled = [option for option in options if sorted(option) == sorted(typed)]
    close = difflib.get_close_matches(typed, options, n=1, cutoff=0.66 if len(typed) == 3 else 0.75)
    return next(iter(shuffled + close), None)
