"""The things without faces."""

from textcond_train.world.pen import GLASS, INK, WHITE, Pen

WOOD, LEAF, TYRE = (120, 80, 45), (60, 150, 60), (55, 55, 62)
CRUST, POLLEN, SALAMI = (214, 160, 92), (255, 236, 150), (150, 36, 40)


def hat(pen: Pen) -> None:
    pen.polygon([50, 14, 84, 94, 16, 94], pen.body)
    pen.box((10, 84, 90, 98), pen.shade, radius=6)
    pen.oval((39, 2, 61, 24), WHITE)


def sofa(pen: Pen) -> None:
    for x in (12, 78):
        pen.box((x, 76, x + 10, 90), WOOD)
    pen.box((10, 18, 90, 62), pen.shade, radius=12)
    pen.box((14, 50, 86, 80), pen.body, radius=5)
    pen.line([50, 20, 50, 78], INK, 2)
    for x in (1, 81):
        pen.box((x, 40, x + 18, 80), pen.body, radius=8)


def apple(pen: Pen) -> None:
    pen.line([50, 30, 46, 6], WOOD, 7)
    pen.oval((52, 4, 80, 20), LEAF)
    for box in ((8, 20, 64, 96), (36, 20, 92, 96)):
        pen.oval(box, pen.body)
    pen.oval((24, 27, 76, 89), pen.body, edge=0)
    pen.oval((20, 36, 32, 56), pen.light, edge=0)


def ball(pen: Pen) -> None:
    pen.oval((5, 5, 95, 95), pen.shade)
    pen.oval((9, 8, 84, 82), pen.body, edge=0)
    pen.oval((24, 20, 42, 38), WHITE, edge=0)


def cube(pen: Pen) -> None:
    pen.polygon([6, 28, 70, 28, 70, 94, 6, 94], pen.body)
    pen.polygon([6, 28, 30, 6, 94, 6, 70, 28], pen.light)
    pen.polygon([70, 28, 94, 6, 94, 72, 70, 94], pen.shade)


def wheel(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.disc(x, y, radius, TYRE)
    pen.disc(x, y, radius / 2.4, WHITE, edge=0)


def car(pen: Pen) -> None:
    pen.polygon([16, 48, 28, 20, 66, 20, 82, 48], pen.body)
    pen.polygon([27, 46, 34, 28, 62, 28, 72, 46], GLASS)
    pen.box((1, 45, 99, 76), pen.body, radius=9)
    wheel(pen, 25, 76, 13)
    wheel(pen, 75, 76, 13)


def tractor(pen: Pen) -> None:
    pen.box((72, 20, 81, 48), TYRE)
    pen.box((12, 6, 56, 60), pen.body, radius=4)
    pen.box((21, 15, 47, 38), GLASS)
    pen.box((40, 42, 97, 76), pen.body, radius=6)
    wheel(pen, 28, 72, 26)
    wheel(pen, 80, 83, 15)


def tree(pen: Pen) -> None:
    pen.box((41, 58, 59, 98), WOOD)
    for box in ((6, 28, 54, 72), (46, 28, 94, 72), (22, 2, 78, 54)):
        pen.oval(box, pen.body)
    pen.oval((18, 26, 82, 64), pen.body, edge=0)


def house(pen: Pen) -> None:
    pen.box((14, 42, 86, 98), pen.body)
    pen.polygon([3, 46, 50, 4, 97, 46], pen.shade)
    pen.box((24, 62, 46, 98), WOOD)
    pen.box((55, 58, 77, 80), GLASS)


def sign(pen: Pen, text: str) -> None:
    pen.box((44, 56, 56, 98), WOOD)
    pen.box((1, 14, 99, 66), pen.body, radius=5)
    pen.box((6, 24, 94, 56), WHITE, radius=2, edge=0)
    for i, letter in enumerate(text.upper()):
        pen.letter(18.5 + 21 * i, 40, letter)


def pizza(pen: Pen) -> None:
    pen.polygon([11, 22, 89, 22, 50, 97], pen.body)
    pen.box((4, 6, 96, 28), CRUST, radius=10)
    for x, y in ((37, 42), (63, 44), (50, 66)):
        pen.disc(x, y, 8, SALAMI, edge=2)


def banana(pen: Pen) -> None:
    pen.line([79, 22, 76, 4], WOOD, 9)
    outside = [84, 18, 95, 38, 94, 60, 82, 81, 60, 94, 34, 95, 14, 87, 4, 74]
    pen.polygon([*outside, 24, 68, 46, 63, 62, 51, 71, 35, 74, 18], pen.body)
    pen.line([82, 32, 80, 54, 67, 72, 46, 81, 22, 80], pen.shade, 4)
    pen.disc(6, 75, 5, WOOD, edge=0)


def flower(pen: Pen) -> None:
    pen.limb([50, 56, 50, 95], LEAF, 5)
    pen.oval((52, 74, 84, 91), LEAF)
    for x, y in ((50, 17), (71, 32), (63, 56), (37, 56), (29, 32)):
        pen.disc(x, y, 16, pen.body)
    pen.disc(50, 39, 13, POLLEN)


def chair(pen: Pen) -> None:
    for x in (20, 66):
        pen.box((x, 6, x + 14, 98), pen.shade)
    pen.box((17, 2, 83, 36), pen.body, radius=7)
    pen.box((12, 52, 88, 72), pen.body, radius=5)


def table(pen: Pen) -> None:
    for x in (9, 74):
        pen.box((x, 44, x + 17, 94), pen.shade)
    pen.polygon([16, 20, 84, 20, 97, 38, 3, 38], pen.light)
    pen.box((1, 36, 99, 54), pen.body)


def truck(pen: Pen) -> None:
    pen.polygon([62, 32, 86, 32, 97, 54, 97, 78, 62, 78], pen.shade)
    pen.polygon([70, 39, 82, 39, 89, 54, 70, 54], GLASS)
    pen.box((1, 14, 65, 78), pen.body, radius=3)
    for x in (21, 78):
        wheel(pen, x, 81, 13)
