"""Inside the denoiser: each block's map, a word's share over time, and a late change of prompt."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, TypedDict

import numpy as np

from textcond.generation import Recipe
from textcond.models.denoiser import HEADS, SIDES
from textcond.sampler import PROMPT, REFERENCE
from textcond.views.common.params import Choice, ChosenWord, Into, Number, Prompt, Seed, Swap
from textcond.views.common.results import SMALL_MODEL, Progress, Shown, drawing_script, rounded
from textcond.views.common.runs import Run, draw, run, traced_run
from textcond.views.common.words import Chip, Swapped, chips, choose, swapped

STEPS = Recipe.steps


class Block(TypedDict):
    side: int
    heads: int
    map: list[float]  # the chosen word's share in each patch, as a mean over heads


class Denoiser(Shown):
    words: list[Chip]
    chosen: int
    step: int
    steps: int
    blocks: list[Block]
    top: float
    over_time: list[list[float]]  # [word][step]: its mean share over blocks, heads and patches
    encoder_calls: int
    denoiser_calls: int
    lookups: int
    swapped: Swapped


def denoiser(
    prompt: Prompt = "a red cat in a room",
    seed: Seed = 1,
    show: Annotated[str, Choice("What to look at.", ("blocks", "time", "switch"))] = "blocks",
    word: ChosenWord = "cat",
    step: Annotated[int, Number("The step on show, or at which to switch.", 1, STEPS)] = 2,
    swap: Swap = "red",
    into: Into = "green",
) -> Iterator[Progress | Denoiser]:
    recipe = Recipe(prompt, seed)
    change = swapped(prompt, swap, into)
    runs, labels = [traced_run(recipe)], [prompt]
    if show == "switch":
        runs.append(run(replace(recipe, switch=(step, change["prompt"]))))
        runs.append(run(replace(recipe, prompt=change["prompt"])))
        labels = [
            f"“{change['word']}” throughout",
            f"“{into}” from step {step}",
            f"“{into}” throughout",
        ]
    yield from draw(runs)

    words = runs[0].words
    chosen = choose(word, words)
    maps = [runs[0].shares(step - 1, b).mean(axis=0)[:, chosen] for b in range(len(SIDES))]
    over_time = _over_time(runs[0])
    first, last = over_time[chosen][0], over_time[chosen][-1]
    branches = len((REFERENCE, PROMPT))
    summaries = {
        "blocks": f"By step {step} the encoder has run {branches} times and the denoiser "
        f"{branches * step} times.",
        "time": f"“{words[chosen].text}” gets {first:.1%} of the attention at the first step, "
        f"and {last:.1%} at the last.",
        "switch": "".join(f"With {labels[1]} the judge sees {r.seen}." for r in runs[1:2]),
    }
    yield Denoiser(
        source=SMALL_MODEL,
        summary=summaries[show],
        pictures=[drawing.picture(label) for drawing, label in zip(runs, labels, strict=True)],
        python=drawing_script([drawing.recipe for drawing in runs]),
        words=chips(words),
        chosen=chosen,
        step=step,
        steps=STEPS,
        blocks=[
            Block(side=side, heads=heads, map=rounded(shares, 3))
            for side, heads, shares in zip(SIDES, HEADS, maps, strict=True)
        ],
        top=rounded(max(map(max, maps)), 3),
        over_time=over_time,
        encoder_calls=branches,
        denoiser_calls=branches * step,
        lookups=branches * step * len(SIDES),
        swapped=change,
    )


def _over_time(drawing: Run) -> list[list[float]]:
    shares = [
        [drawing.shares(step, block).mean(axis=(0, 1)) for block in range(len(SIDES))]
        for step in range(STEPS)
    ]
    return list(rounded(np.mean(shares, axis=1).T))
