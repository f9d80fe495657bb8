"""From a scene to its picture."""

from functools import cache, lru_cache, partial

import numpy as np
from PIL import Image, ImageFilter

from textcond.arrays import Array, Pixels
from textcond_train.world.drawings import objects, scenery
from textcond_train.world.pen import INK, Drawing, Pen, Rgb
from textcond_train.world.schema import Scene, Spot, World

PIXELS = 128


def paint(world: World, scene: Scene) -> Array:
    """(3, 128, 128), in 0..1."""
    picture = backdrop(scene)
    if scene.place.scenery:
        stamp(picture, scene.place.scenery, INK, Spot(0.5, scene.horizon, 1))
    figures = [(spot, group) for group in scene.groups for spot in group.spots]
    for spot, group in sorted(figures, key=lambda figure: -figure[0].depth):
        if spot.running:
            trail = Spot(spot.x - spot.size / 2 - 0.05, spot.y, 0.18)
            stamp(picture, scenery.speed_lines, INK, trail)
        drawing = lettered(scene.lettering) if scene.lettering else group.thing.draw
        stamp(picture, drawing, world.colours[group.colour], spot)
    if scene.blurry:
        picture = BLUR @ picture @ BLUR.T
    return picture.clip(0, 1)


def photograph(world: World, scene: Scene) -> Pixels:
    """The painting in the form that the numpy core takes."""
    return (255 * paint(world, scene) + 0.5).astype(np.uint8).transpose(1, 2, 0)


def backdrop(scene: Scene) -> Array:
    place = scene.place
    below = np.arange(PIXELS) + 0.5 - scene.horizon * PIXELS
    bands = np.transpose([place.sky, place.horizon, place.horizon, place.ground])
    column = np.array([np.interp(below, [-10, -9, 0, 1], channel) for channel in bands])
    return np.repeat((column * scene.brightness / 255).astype(np.float32)[..., None], PIXELS, 2)


def stamp(picture: Array, drawing: Drawing, colour: Rgb, spot: Spot) -> None:
    size = round(spot.size * PIXELS)
    left, top = (round(centre * PIXELS - size / 2) for centre in (spot.x, spot.y))
    bottom = min(PIXELS, top + round(size * (1 - spot.sunk)))
    visible = sprite(drawing, size)[:, max(0, -top) : bottom - top, max(0, -left) : PIXELS - left]
    fixed, tint, alpha = visible[:3], visible[3], visible[4]
    under = picture[:, max(0, top) : bottom, max(0, left) : left + size]
    under *= 1 - alpha
    under += fixed + tint * np.array(colour, np.float32)[:, None, None] / 255


@cache
def lettered(text: str) -> Drawing:
    return partial(objects.sign, text=text)


@lru_cache(4096)
def sprite(drawing: Drawing, size: int) -> Array:
    """(5, size, size): the fixed red, green and blue, how much tint to add, and alpha."""
    small = size < PIXELS / 2
    soften = ImageFilter.GaussianBlur(0.8 if small else 0)  # or thin lines would flicker
    shrink = (96 / size, 0, 0, 0, 96 / size, 0)
    black, white = (
        np.array(
            [
                band.filter(soften).transform(
                    (size, size), Image.Transform.AFFINE, shrink, Image.Resampling.BILINEAR
                )
                for band in sheet(drawing, grey).split()
            ],
            np.float32,
        )
        for grey in (0, 255)
    )
    return np.concatenate([black[:3], white[:1] - black[:1], black[3:]]) / np.float32(255)


@cache
def sheet(drawing: Drawing, grey: int) -> Image.Image:
    pen = Pen(grey)
    drawing(pen)
    return pen.sheet.convert("RGBa").resize((96, 96), Image.Resampling.LANCZOS)


def blur_matrix() -> Array:
    """Averages each pixel with the three on either side, twice over."""
    near = abs(np.subtract.outer(range(PIXELS), range(PIXELS))) <= 3
    return np.linalg.matrix_power(near / near.sum(1, keepdims=True), 2).astype(np.float32)


BLUR = blur_matrix()
