"""Where things stand. Each layout returns its groups in the order that its captions number them."""

from random import Random

from textcond_train.world.schema import Group, Spot, Thing, World, choose

# The ways that a number of things can stand, on the cells   0 1 2
#                                                            3 4 5
#                                                            6 7 8
PATTERNS: dict[int, list[tuple[int, ...]]] = {
    2: [(3, 5), (6, 8), (3, 8), (5, 6)],
    3: [(4, 6, 8), (6, 7, 8), (3, 4, 5), (3, 5, 7)],
    4: [(3, 5, 6, 8), (1, 3, 5, 7), (4, 6, 7, 8)],
    5: [(1, 3, 5, 6, 8), (3, 4, 5, 6, 8), (3, 5, 6, 7, 8), (0, 2, 4, 6, 8)],
}


def any_thing(dice: Random, world: World) -> Thing:
    return dice.choices(world.things, [thing.odds for thing in world.things])[0]


def put(dice: Random, world: World, thing: Thing, *spots: Spot) -> Group:
    colours = [name for name in world.colours if (name, thing.name) not in world.unseen_colours]
    return Group(thing, dice.choice(colours), spots)


def fill(dice: Random, world: World, *spots: Spot) -> list[Group]:
    """Any thing at all in each spot."""
    return [put(dice, world, any_thing(dice, world), spot) for spot in spots]


def around(dice: Random, x: float, y: float, size: float) -> tuple[float, float, float]:
    x, y, size = (value + dice.uniform(-0.02, 0.02) for value in (x, y, size))
    return x, y, size


def alone(dice: Random, world: World) -> list[Group]:
    size = choose(dice, {0.41: 1, 0.58: 3, 0.73: 1})
    return fill(dice, world, Spot(*around(dice, dice.uniform(0.44, 0.56), 0.58, size)))


def several(dice: Random, world: World) -> list[Group]:
    cells = dice.choice(PATTERNS[dice.randint(2, 5)])
    centres = [(0.19 + 0.31 * (cell % 3), 0.19 + 0.31 * (cell // 3)) for cell in cells]
    spots = (Spot(*around(dice, x, y, 0.3)) for x, y in centres)
    return [put(dice, world, any_thing(dice, world), *spots)]


def side_by_side(dice: Random, world: World) -> list[Group]:
    y = dice.uniform(0.48, 0.7)
    spots = (Spot(x + dice.uniform(-0.02, 0.02), y, dice.uniform(0.4, 0.46)) for x in (0.25, 0.75))
    return fill(dice, world, *spots)


def triangle(dice: Random) -> list[Spot]:
    """Left, middle and right; the middle one stands further back."""
    corners = (0.21, 0.76), (0.5, 0.38), (0.79, 0.76)
    return [Spot(*around(dice, x, y, 0.39), depth=y < 0.5) for x, y in corners]


def three_kinds(dice: Random, world: World) -> list[Group]:
    return fill(dice, world, *triangle(dice))


def pair_and_one(dice: Random, world: World) -> list[Group]:
    left, middle, right = triangle(dice)
    return [put(dice, world, any_thing(dice, world), left, right), *fill(dice, world, middle)]


def stacked(dice: Random, world: World) -> list[Group]:
    base = any_thing(dice, world)
    x, size, top_size = dice.uniform(0.35, 0.65), dice.uniform(0.48, 0.56), dice.uniform(0.38, 0.43)
    y = dice.uniform(0.94, 0.98) - size / 2
    size *= base.bulk
    top = Spot(x + dice.uniform(-0.02, 0.02), y - size * base.seat - top_size * 0.46, top_size)
    return [*fill(dice, world, top), put(dice, world, base, Spot(x, y, size, depth=1))]


def inside(dice: Random, world: World) -> list[Group]:
    """One thing looks out of the top of another."""
    holder = dice.choices(world.things, [thing.room for thing in world.things])[0]
    x, size = dice.uniform(0.42, 0.58), dice.uniform(0.62, 0.68)
    y = dice.uniform(0.94, 0.98) - size / 2
    held = Spot(x - 0.04, y - size * 0.23 - 0.09, 0.44, sunk=0.3)
    return [*fill(dice, world, held), put(dice, world, holder, Spot(x, y, size, depth=1))]


def behind(dice: Random, world: World) -> list[Group]:
    """Further away is up and to the right, as on the cube."""
    far = Spot(*around(dice, 0.63, 0.47, 0.48), depth=1)
    return fill(dice, world, far, Spot(*around(dice, 0.4, 0.69, 0.52)))


def chase(dice: Random, world: World) -> list[Group]:
    """To the right, which is the way that the drawings face. The one ahead leaps."""
    chaser = Spot(*around(dice, 0.34, 0.74, 0.41), running=True)
    return fill(dice, world, chaser, Spot(*around(dice, 0.77, 0.46, 0.41), running=True))


def dress(dice: Random, world: World, worn: Thing) -> list[Group]:
    wearer = any_thing(dice, world)
    while wearer is worn or (wearer.name, worn.name) in world.unseen_outfits:
        wearer = any_thing(dice, world)
    x, size = dice.uniform(0.35, 0.65), dice.uniform(0.54, 0.62)
    y = dice.uniform(0.92, 0.98) - size / 2
    on_head = Spot(x + size * wearer.head, y - size * wearer.brim - 0.15, 0.32)
    return [put(dice, world, wearer, Spot(x, y, size, depth=1)), put(dice, world, worn, on_head)]


def in_a_hat(dice: Random, world: World) -> list[Group]:
    return dress(dice, world, next(thing for thing in world.things if thing.name == "hat"))


def in_fancy_dress(dice: Random, world: World) -> list[Group]:
    return dress(dice, world, any_thing(dice, world))


def signpost(dice: Random, world: World) -> list[Group]:
    spot = Spot(dice.uniform(0.45, 0.55), dice.uniform(0.48, 0.55), dice.uniform(0.8, 0.88))
    return [put(dice, world, world.sign, spot)]
