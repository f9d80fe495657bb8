"""Things that have no name, like those that the model draws when it is confused.

Only the judge is shown them, so that it can say so.
"""

from collections.abc import Sequence
from functools import partial
from random import Random

from PIL import Image, ImageDraw

from textcond.models.vocabulary import NAMELESS
from textcond_train.world.pen import GLASS, WHITE, Drawing, Pen
from textcond_train.world.schema import Thing


def doodle(seed: int, pen: Pen) -> None:
    """A heap of shapes, perhaps with an eye."""
    dice = Random(seed)
    for _ in range(dice.randint(3, 6)):
        x, y = dice.uniform(28, 72), dice.uniform(28, 72)
        wide, tall = dice.uniform(10, 28), dice.uniform(10, 28)
        fill = dice.choices([pen.body, pen.shade, pen.light, WHITE, GLASS], [12, 3, 1, 1, 1])[0]
        bounds, edge = (x - wide, y - tall, x + wide, y + tall), dice.choice([3, 3, 0])
        if dice.random() < 0.7:
            pen.oval(bounds, fill, edge)
        else:
            pen.box(bounds, fill, dice.randint(2, 9), edge)
    if dice.random() < 0.5:
        pen.oval((28, 28, 72, 72), pen.body, edge=0)
    for _ in range(dice.choice([0, 0, 3, 8])):  # scraps of outline
        x, y = dice.uniform(20, 55), dice.uniform(25, 80)
        pen.line([x, y, x + dice.uniform(0, 30), y + dice.uniform(-4, 4)], width=dice.randint(1, 2))
    pen.eyes(dice.uniform(30, 60), *(dice.uniform(30, 70) for _ in range(dice.randint(0, 2))))


def patchwork(drawings: Sequence[Drawing], seed: int, pen: Pen) -> None:
    """A wedge from each of several things."""
    dice = Random(seed)
    pieces, start = dice.sample(drawings, dice.randint(3, 4)), dice.uniform(0, 360)
    side, angle = pen.sheet.width, 360 / len(pieces)
    for number, drawing in enumerate(pieces):
        other, wedge = Pen(pen.body[0]), Image.new("1", pen.sheet.size)
        drawing(other)
        edge = start + number * angle
        ImageDraw.Draw(wedge).pieslice((-side, -side, 2 * side, 2 * side), edge, edge + angle, 1)
        pen.sheet.paste(other.sheet, mask=wedge)


def lump(things: Sequence[Thing], seed: int) -> Thing:
    drawings = [thing.draw for thing in things]
    drawing = partial(patchwork, drawings, seed) if seed % 2 else partial(doodle, seed)
    return Thing(NAMELESS, drawing)
