"""What is drawn behind the things. A place's sheet has the horizon across its middle."""

from textcond_train.world.pen import Pen


def speed_lines(pen: Pen) -> None:
    for start, y in ((14, 22), (2, 50), (14, 78)):
        pen.line([start, y, 98, y], width=8)


def skyline(pen: Pen) -> None:
    for left, top, right in ((0, 22, 18), (20, 8, 40), (42, 28, 58), (60, 14, 80), (82, 24, 100)):
        pen.box((left, top, right, 50), (146, 156, 182), radius=0, edge=0)
        for y in range(top + 4, 42, 10):
            pen.box((left + 4, y, right - 4, y + 4), (222, 230, 240), radius=0, edge=0)


def stars(pen: Pen) -> None:
    for x, y in ((8, 12), (30, 7), (22, 30), (52, 16), (64, 34), (92, 38), (6, 42)):
        pen.disc(x, y, 1.3, (250, 246, 214), edge=0)
    pen.disc(82, 16, 7, (224, 170, 130), edge=0)
    pen.line([70, 20, 94, 12], (246, 222, 186), 2)


def bubbles(pen: Pen) -> None:
    for x, y, radius in ((10, 34, 2), (14, 24, 3), (9, 13, 3.5), (88, 28, 2), (84, 16, 3)):
        pen.disc(x, y, radius, (190, 234, 244), edge=0)
