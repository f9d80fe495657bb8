"""Find the centre, kind and colour of each thing, and name the place."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits, cross_entropy

from textcond_train.examples import centred
from textcond_train.machine import Batch
from textcond_train.stages.setting import Exercise, Setting
from textcond_train.world.drawings.lumps import lump
from textcond_train.world.schema import Group, Scene, Thing, World

CELLS = 16
SPREAD = 0.055  # of the bump that marks a centre
LUMPY = 0.1  # how often a thing is swapped for a lump
LUMPS = 1000


def spoil(dice: Random, scene: Scene, nameless: Sequence[Thing]) -> Scene:
    def lumpy(group: Group) -> Group:
        if scene.layout == "alone" and dice.random() < 0.5:  # a heavy weight fills the picture
            group = replace(group, spots=(replace(group.spots[0], size=dice.uniform(0.7, 1.4)),))
        return replace(group, thing=dice.choice(nameless))

    odds = LUMPY * (2 if scene.layout == "alone" else not scene.lettering)
    return replace(scene, groups=[lumpy(g) if dice.random() < odds else g for g in scene.groups])


def roughen(pictures: Tensor) -> Tensor:
    """Softer, dimmer and grainier, since the judge's real work is on imperfect pictures."""
    softness, light, grain = torch.rand(3, len(pictures), 1, 1, 1, device=pictures.device)
    soft = pictures.lerp(avg_pool2d(pictures, 3, stride=1, padding=1), softness)
    return soft * (0.9 + 0.3 * light) + 0.2 * grain * torch.randn_like(pictures[0])


def answers(world: World, scenes: Sequence[Scene]) -> Tensor:
    """(3, batch, y, x): how near each cell is to a centre, and that thing's kind and colour."""
    cells = (np.arange(CELLS) + 0.5) / CELLS
    kinds, colours = world.kinds, list(world.colours)
    maps = []
    for scene in scenes:
        x, y, kind, colour = np.transpose(
            [
                (spot.x, spot.y, kinds.index(group.thing.name), colours.index(group.colour))
                for group in scene.groups
                for spot in group.spots
            ]
        )
        apart = (cells - x[:, None, None]) ** 2 + (cells[:, None] - y[:, None, None]) ** 2
        nearest = apart.argmin(0)
        maps.append([np.exp(-apart.min(0) / (2 * SPREAD**2)), kind[nearest], colour[nearest]])
    return torch.from_numpy(np.stack(maps, 1, dtype=np.float32))


def prepare(setting: Setting) -> Exercise:
    examples, world = setting.examples, setting.examples.world
    nameless = [lump(world.things, seed) for seed in range(LUMPS)]

    def batch(dice: Random) -> Batch:
        scenes = [spoil(dice, s, nameless) for s in examples.scenes(dice, setting.course.batch)]
        facts = [(world.places.index(scene.place), scene.blurry) for scene in scenes]
        return examples.pixels(scenes), answers(world, scenes), torch.tensor(facts)

    def loss(pixels: Tensor, maps: Tensor, facts: Tensor) -> Tensor:
        (nearness, kind, colour), (place, blurry) = maps, facts.T
        cells, whole = setting.networks.judge(roughen(centred(pixels)))
        centres, kinds, colours = cells.split([1, len(world.kinds), len(world.colours)], 1)
        misnamed = cross_entropy(kinds, kind.long(), reduction="none")
        misnamed += cross_entropy(colours, colour.long(), reduction="none")
        return (
            20 * binary_cross_entropy_with_logits(centres[:, 0], nearness)
            + (misnamed * nearness).sum() / nearness.sum()
            + cross_entropy(whole[:, :-1], place)
            + binary_cross_entropy_with_logits(whole[:, -1], blurry.float())
        )

    return Exercise(batch, loss)
