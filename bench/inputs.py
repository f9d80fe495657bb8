"""Inputs that nothing was tuned to: random words of the model's own, and fresh seeds."""

import random
from itertools import cycle

from textcond import tokenize
from textcond.models.model import shipped_model
from textcond.models.t5 import recorded
from textcond.views import view

_dice = random.Random(20)
_tokens = cycle([1, 2])  # of a recorded translation
_sizes = {False: cycle([1, 2]), True: cycle([49, 50])}  # of a quiz


def prompt(tokens: int) -> str:
    known = shipped_model().vocabulary.words
    words = [word for word in known if word.isalpha() and len(tokenize(word).ids) == 1]
    return " ".join(_dice.choices(words, k=tokens))


def params(widget: str, large: bool) -> dict[str, str]:
    """New on each call, so that nothing comes from a cache. Large is 75 tokens and 20 seeds."""
    tokens = 75 if large else 1
    offered = {
        "sentence": (max if large else min)(recorded.sentences(), key=len),
        "token": next(_tokens),
        "size": next(_sizes[large]),
        "code": f"import textcond\nprint(textcond.generate({prompt(tokens)!r}).picture.mean())",
        **{name: prompt(tokens) for name in ("prompt", "other", "caption1", "phrases")},
        "seed": _dice.randrange(10**6),
        "seeds": 20 if large else 1,
        "vectors": "learned",
        "query": f"{_dice.uniform(-3, 3):.2f},1",
    }
    return {name: str(offered[name]) for name in view(widget).parameters if name in offered}
