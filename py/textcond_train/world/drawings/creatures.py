"""The living things, and a robot. Those seen from the side face right."""

from textcond_train.world.pen import GLASS, INK, WHITE, Pen

NOSE, BEAK, SKIN, HAIR = (245, 150, 160), (250, 170, 40), (222, 170, 124), (84, 56, 40)


def cat(pen: Pen) -> None:
    pen.line([68, 88, 86, 82, 90, 58], INK, 13)
    pen.line([68, 88, 86, 82, 90, 61], pen.body, 7)
    pen.oval((22, 46, 74, 98), pen.body)
    pen.polygon([21, 32, 20, 4, 44, 16], pen.body)
    pen.polygon([75, 32, 76, 4, 52, 16], pen.body)
    pen.oval((17, 12, 79, 62), pen.body)
    pen.eyes(34, 36, 60)
    pen.oval((44, 42, 52, 49), NOSE, edge=0)
    for tip, root in ((6, 28), (90, 68)):
        pen.line([tip, 42, root, 46], INK, 2)
        pen.line([tip, 54, root, 50], INK, 2)


def dog(pen: Pen) -> None:
    pen.line([16, 56, 6, 34], INK, 12)
    pen.line([16, 56, 7, 37], pen.body, 6)
    for x in (14, 52):
        pen.box((x, 66, x + 17, 98), pen.body, radius=5)
    pen.box((10, 44, 74, 78), pen.body, radius=15)
    pen.oval((46, 8, 88, 54), pen.body)
    pen.box((70, 28, 98, 50), pen.light, radius=9)
    pen.oval((40, 10, 60, 50), pen.shade)
    pen.eyes(24, 72)
    pen.oval((89, 27, 99, 37), INK, edge=0)


def fish(pen: Pen) -> None:
    pen.polygon([34, 50, 3, 22, 3, 78], pen.shade)
    pen.polygon([42, 30, 52, 10, 70, 28], pen.shade)
    pen.oval((22, 22, 98, 80), pen.body)
    pen.eyes(44, 78)
    pen.line([60, 34, 55, 51, 60, 68], INK, 2)


def person(pen: Pen) -> None:
    for foot, hip, hand in ((38, 43, 14), (62, 57, 86)):
        pen.limb([hip, 70, foot, 93], pen.shade, 10)
        pen.limb([hip, 44, hand, 62], pen.body, 9)
        pen.disc(hand, 62, 8, SKIN)
    pen.box((31, 36, 69, 74), pen.body, radius=8)
    pen.disc(50, 21, 20, HAIR)
    pen.oval((34, 14, 66, 38), SKIN, edge=0)
    for x in (43, 57):
        pen.disc(x, 24, 3, INK, edge=0)


def horse(pen: Pen) -> None:
    pen.line([18, 46, 7, 52, 5, 76], HAIR, 9)
    for x in (18, 54):
        pen.box((x, 58, x + 14, 98), pen.body, radius=3)
        pen.box((x, 89, x + 14, 98), HAIR)
    pen.line([68, 6, 54, 18, 46, 42], HAIR, 11)
    pen.polygon([50, 48, 62, 14, 70, 2, 75, 13, 97, 30, 91, 41, 76, 35, 70, 58], pen.body)
    pen.box((14, 40, 73, 70), pen.body, radius=13)
    pen.oval((54, 30, 71, 56), pen.body, edge=0)
    pen.eyes(23, 75)


def bird(pen: Pen) -> None:
    pen.polygon([32, 56, 2, 54, 9, 78], pen.shade)
    pen.polygon([82, 36, 99, 46, 82, 54], BEAK)
    pen.oval((22, 46, 76, 84), pen.body)
    pen.disc(70, 46, 18, pen.body)
    pen.oval((40, 51, 72, 76), pen.body, edge=0)
    pen.polygon([52, 64, 30, 58, 12, 10, 34, 18, 50, 38], pen.shade)
    pen.eyes(43, 73)
    for x in (42, 56):
        pen.line([x, 82, x - 3, 96, x + 6, 96], INK, 4)


def bear(pen: Pen) -> None:
    for x in (17, 83):
        pen.disc(x, 62, 13, pen.body)
    pen.oval((20, 42, 80, 96), pen.body)
    pen.oval((36, 60, 64, 88), pen.light, edge=0)
    for ear, foot in ((26, 24), (74, 76)):
        pen.disc(ear, 13, 12, pen.shade)
        pen.disc(foot, 86, 13, pen.shade)
    pen.oval((21, 7, 79, 58), pen.body)
    pen.oval((37, 33, 63, 53), SKIN, edge=0)
    pen.oval((44, 35, 56, 44), INK, edge=0)
    pen.eyes(27, 38, 62)


def rabbit(pen: Pen) -> None:
    pen.disc(14, 80, 11, WHITE)
    pen.oval((16, 54, 74, 98), pen.body)
    for x in (44, 64):
        pen.oval((x, 1, x + 19, 48), pen.body)
        pen.oval((x + 6, 10, x + 13, 36), NOSE, edge=0)
    pen.oval((44, 35, 92, 73), pen.body)
    pen.oval((50, 84, 82, 98), pen.light)
    pen.eyes(51, 73)
    pen.disc(88, 57, 4, NOSE, edge=0)


def elephant(pen: Pen) -> None:
    for x in (7, 44):
        pen.box((x, 60, x + 23, 97), pen.body, radius=4)
    pen.oval((1, 22, 74, 80), pen.body)
    pen.limb([82, 42, 90, 60, 89, 84], pen.body, 10)
    pen.disc(73, 35, 22, pen.body)
    pen.line([82, 44, 89, 60], pen.body, 10)
    pen.oval((34, 12, 68, 62), pen.shade)
    pen.eyes(32, 79)


def frog(pen: Pen) -> None:
    for left in (1, 65):
        pen.oval((left, 54, left + 34, 94), pen.shade)
    pen.oval((22, 48, 78, 96), pen.body)
    pen.oval((36, 66, 64, 90), pen.light, edge=0)
    for x in (30, 70):
        pen.disc(x, 27, 15, pen.body)
        pen.oval((x - 19, 85, x + 19, 98), pen.body)
    pen.oval((11, 27, 89, 68), pen.body)
    for x in (30, 70):
        pen.disc(x, 28, 9, WHITE, edge=0)
        pen.disc(x, 28, 5, INK, edge=0)
    pen.line([27, 48, 39, 55, 61, 55, 73, 48])


def duck(pen: Pen) -> None:
    pen.polygon([26, 58, 3, 42, 9, 76], pen.body)
    pen.oval((6, 48, 84, 97), pen.body)
    pen.oval((70, 27, 99, 44), BEAK)
    pen.disc(57, 29, 24, pen.body)
    pen.oval((24, 60, 62, 84), pen.shade)
    pen.eyes(24, 64)


def dinosaur(pen: Pen) -> None:
    for x, y in ((12, 70), (26, 58), (36, 42), (42, 24)):
        pen.polygon([x - 3, y + 8, x - 10, y - 9, x + 10, y - 5], BEAK)
    pen.box((48, 70, 67, 98), pen.shade, radius=4)
    pen.polygon([2, 82, 32, 54, 48, 22, 70, 30, 73, 62, 62, 82, 34, 87], pen.body)
    pen.box((30, 72, 49, 98), pen.body, radius=4)
    pen.limb([66, 54, 81, 59], pen.body, 5)
    pen.box((45, 4, 98, 39), pen.body, radius=11)
    pen.box((72, 25, 96, 30), WHITE, edge=0)
    pen.eyes(17, 63)


def robot(pen: Pen) -> None:
    pen.line([50, 16, 50, 6], INK, 4)
    pen.disc(50, 6, 6, BEAK)
    for arm, leg in ((7, 29), (77, 53)):
        pen.box((arm, 48, arm + 16, 78), pen.shade)
        pen.box((leg, 76, leg + 18, 98), pen.shade)
    pen.box((22, 44, 78, 82), pen.body)
    pen.box((37, 54, 63, 72), GLASS)
    pen.box((26, 14, 74, 46), pen.body, radius=4)
    pen.box((32, 22, 68, 38), INK, edge=0)
    for x in (41, 59):
        pen.disc(x, 30, 5, GLASS, edge=0)
