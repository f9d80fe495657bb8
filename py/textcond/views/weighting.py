"""Weights on words: the shares and the picture, before and after."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, TypedDict

from textcond.generation import Recipe, read_weighted
from textcond.views.common.params import Choice, Flag, Scale, Seed, Text
from textcond.views.common.results import (
    SMALL_MODEL,
    Progress,
    Shown,
    drawing_script,
    percentages,
    rounded,
)
from textcond.views.common.runs import draw, model, run
from textcond.views.common.words import Chip, chips
from textcond.weighting import METHODS, weighted_texts

LABELS = {"plain": "Weighted", "a1111": "AUTOMATIC1111’s sums", "comfyui": "ComfyUI’s sums"}


class Term(TypedDict):
    text: str
    weight: float


class Weighting(Shown):
    terms: list[Term]  # the prompt word by word, for the sliders
    words: list[Chip]
    before: list[float]  # each word's percentage of the attention at the first step
    after: list[float]
    note: str | None


def weighting(
    prompt: Annotated[str, Text("A prompt with weights, such as (red:1.5).")] = "a (red:1.5) cat",
    method: Annotated[str, Choice("Whose syntax and arithmetic to use.", METHODS)] = "plain",
    tools: Annotated[bool, Flag("Draw the prompt by all three methods.")] = False,
    guidance: Scale = 1,
    seed: Seed = 32,
) -> Iterator[Progress | Weighting]:
    stretches = weighted_texts(prompt, method)
    weighted = Recipe(prompt, seed, guidance, weighting=method)
    unweighted = replace(weighted, prompt=" ".join(t.strip() for t, _ in stretches), weighting=None)
    before, after = run(unweighted), run(weighted)
    shown = {
        LABELS[each]: run(replace(weighted, weighting=each))
        for each in (METHODS if tools else [method])
    }
    runs = {"No weights": before, **shown}
    yield from draw(list(runs.values()))

    # At the first step both runs look at the same static, so only the weights differ.
    was, now = percentages(before.first_shares), percentages(after.first_shares)
    words, weights = read_weighted(prompt, method, model())
    changes = [
        f"At weight {weight:.3g}, “{word.text}” goes from {old}% of the attention to {new}%. "
        for word, weight, old, new in zip(words, weights, was, now, strict=True)
        if weight != 1
    ]
    yield Weighting(
        source=SMALL_MODEL,
        summary="".join(changes[:3]) + f"The judge sees {after.seen}.",
        pictures=[drawing.picture(label) for label, drawing in runs.items()],
        python=drawing_script([drawing.recipe for drawing in runs.values()]),
        terms=[
            Term(text=text, weight=rounded(weight))
            for stretch, weight in stretches
            for text in stretch.split()
        ],
        words=chips(words),
        before=was,
        after=now,
        note=_misread(prompt, [text for text, _ in stretches]),
    )


def _misread(prompt: str, stretches: list[str]) -> str | None:
    """The real tools take these slips in silence. We do as they do, and say so."""
    for stretch in stretches:
        if slip := re.search(r":\S{0,20}", stretch):
            return f"“{slip[0]}” was read as text, and not as a weight. Write it like (red:1.5)."
    bare = re.sub(r"\\.", "", prompt)
    if bare.count("(") != bare.count(")"):
        return "The round brackets do not pair up, so the weights may not be those you meant."
    return None
