"""Everything that the lesson's model has ever seen."""

from functools import partial
from random import Random

from textcond_train.world import layouts
from textcond_train.world.drawings import creatures, objects, scenery
from textcond_train.world.schema import Layout, Place, Thing, World

THINGS = (
    Thing("cat", creatures.cat, synonym="kitten", odds=3),
    Thing("dog", creatures.dog, synonym="puppy", odds=2, head=0.16),
    Thing("hat", objects.hat),
    Thing("sofa", objects.sofa, synonym="couch", odds=1.5, bulk=1.3, seat=0.06, brim=0.28),
    Thing("apple", objects.apple, odds=1.5),
    Thing("ball", objects.ball),
    Thing("cube", objects.cube, synonym="box", room=4),
    Thing("car", objects.car, room=2, seat=0.28, brim=0.26),
    Thing("tractor", objects.tractor),
    Thing("tree", objects.tree, room=1),
    Thing("house", objects.house, room=1),
    Thing("fish", creatures.fish, plural="fish", seat=0.26, brim=0.22),
    Thing("person", creatures.person, plural="people", odds=1.5, brim=0.38),
    Thing("horse", creatures.horse, bulk=1.15, seat=0.14, brim=0.36, head=0.22),
    Thing("bird", creatures.bird, seat=0.22, brim=0.14, head=0.2),
    Thing("bear", creatures.bear),
    Thing("rabbit", creatures.rabbit, seat=0.3, brim=0.2, head=0.16),
    Thing("elephant", creatures.elephant, bulk=1.15, seat=0.28, brim=0.3, head=0.2),
    Thing("frog", creatures.frog, seat=0.28, brim=0.26),
    Thing("duck", creatures.duck, brim=0.36, head=0.07),
    Thing("dinosaur", creatures.dinosaur, brim=0.38, head=0.2),
    Thing("robot", creatures.robot),
    Thing("pizza", objects.pizza),
    Thing("banana", objects.banana, seat=0.1, brim=0.3, head=0.26),
    Thing("flower", objects.flower),
    Thing("chair", objects.chair, bulk=1.2, seat=0.08, brim=0.4),
    Thing("table", objects.table, bulk=1.15, seat=0.22, brim=0.2),
    Thing("truck", objects.truck, room=2, seat=0.34, brim=0.3),
)

COLOURS = {
    "red": (226, 48, 48),
    "orange": (250, 145, 30),
    "yellow": (252, 222, 48),
    "green": (44, 176, 80),
    "blue": (48, 104, 232),
    "purple": (146, 66, 204),
    "pink": (250, 146, 198),
    "brown": (142, 90, 50),
    "white": (248, 248, 248),
    "black": (62, 62, 70),
}

# fmt: off
PLACES = (
    #     name     sky              horizon          ground
    Place("plain", (232, 228, 220), (232, 228, 220), (232, 228, 220), ("on a plain background",)),
    Place("grass", (176, 218, 246), (120, 186, 104), (150, 206, 120),
          ("on the grass", "on grass", "in a field", "in the park")),
    Place("beach", (190, 230, 248), (70, 164, 208), (240, 218, 164),
          ("on the beach", "at the beach", "on sand")),
    Place("snow", (178, 190, 210), (214, 224, 238), (238, 243, 250), ("in the snow", "on snow")),
    Place("night", (28, 34, 86), (52, 58, 112), (84, 92, 128), ("at night", "in the night")),
    Place("room", (244, 224, 196), (250, 246, 238), (190, 150, 112),
          ("in a room", "in the room", "at home")),
    Place("city", (204, 222, 238), (204, 222, 238), (150, 150, 156),
          ("in the city", "in a city", "in the street", "on the street"), scenery.skyline),
    Place("space", (40, 20, 66), (58, 32, 92), (78, 46, 116), ("in space",), scenery.stars),
    Place("ocean", (96, 196, 214), (64, 170, 198), (44, 142, 176),
          ("in the ocean", "in the sea", "under the sea"), scenery.bubbles),
)

# A "?" is a word that the model does not know. Like people, captions mostly list from the left.
LAYOUTS = {
    "alone": Layout(16, layouts.alone, {"{0}": 1}),
    "several": Layout(16, layouts.several, {"{0}": 1}),
    "side by side": Layout(16, layouts.side_by_side, {
        "{0} to the left of {1}": 4, "{0} left of {1}": 1,
        "{1} to the right of {0}": 4, "{1} right of {0}": 1,
        "{0} and {1}": 4, "{0} next to {1}": 1.5, "{0} beside {1}": 1, "{0} with {1}": 1.5,
        "{1} and {0}": 1, "{1} next to {0}": 0.5, "{1} beside {0}": 0.3, "{1} with {0}": 0.3,
        "{0} , {1}": 0.5, "{0} ? {1}": 6, "{0} ? at {1}": 0.5, "{0} ? to {1}": 0.5,
    }),
    "three kinds": Layout(8, layouts.three_kinds, {
        "{0} , {1} and {2}": 5, "{0} , {1} , and {2}": 1, "{0} and {1} and {2}": 2,
        "{0} , {1} , {2}": 1, "{0} {1} and {2}": 1, "{0} with {1} and {2}": 1,
        "{0} and {1} next to {2}": 0.5, "{0} and {1} with {2}": 0.5, "{0} and {1} ? {2}": 1,
    }),
    "pair and one": Layout(2, layouts.pair_and_one, {
        "{0} and {1}": 3, "{1} and {0}": 3, "{0} with {1}": 1, "{1} with {0}": 1, "{0} ? {1}": 1,
    }),
    "stacked": Layout(13, layouts.stacked, {
        "{0} on {1}": 7, "{0} on top of {1}": 1, "{0} above {1}": 1,
        "{1} under {0}": 2, "{1} below {0}": 1, "{0} and {1}": 0.5, "{0} ? {1}": 0.5,
    }),
    "inside": Layout(7, layouts.inside, {"{0} in {1}": 1}),
    "behind": Layout(6, layouts.behind, {"{0} behind {1}": 1, "{1} in front of {0}": 1}),
    "chase": Layout(5, layouts.chase, {"{0} chasing {1}": 4, "{1} chased by {0}": 1}),
    "in a hat": Layout(5, layouts.in_a_hat, {
        "{0} wearing {1}": 6, "{0} with {1}": 2, "{0} in {1}": 1, "{0} with {1} on": 0.5,
    }),
    "in fancy dress": Layout(3, layouts.in_fancy_dress, {"{0} wearing {1}": 1}),
    "sign": Layout(3, layouts.signpost, {
        "{0} that says {lettering}": 4, "{0} that reads {lettering}": 2,
        "{0} says {lettering}": 2, "{0}": 1.5,
    }),
}

RELATIONS = (
    "on", "under", "in", "next to", "to the left of", "to the right of",
    "behind", "in front of", "chasing", "wearing",
)

# From common to rare, so that the model spells some well and some badly.
SIGN_WORDS = (
    "open", "stop", "cafe", "exit", "sale", "shop", "park", "home", "love", "milk", "gift", "jazz",
)

ALIASES = {
    "kitten": "kitty", "cats": "kittens kitties", "puppy": "pup doggy", "dogs": "puppies pups",
    "sofas": "couches", "cube": "block", "cubes": "boxes blocks", "fish": "fishes goldfish",
    "car": "automobile", "house": "cottage", "houses": "cottages",
    "person": "human man woman boy girl child kid", "people": "humans men women children kids",
    "horse": "pony", "horses": "ponies", "rabbit": "bunny", "rabbits": "bunnies",
    "duck": "duckling", "ducks": "ducklings", "frog": "toad", "dinosaur": "dino",
    "table": "desk", "truck": "lorry", "trucks": "lorries",
    "purple": "violet", "yellow": "golden", "orange": "ginger",
    "one": "1 single", "two": "2", "three": "3", "four": "4", "five": "5",
    "big": "large huge giant", "small": "little tiny",
    "picture": "image painting", "photo": "photograph", "drawing": "cartoon illustration",
    "blurry": "blurred blur", "says": "saying", "and": "&",
    "field": "garden meadow lawn", "beach": "seaside", "snow": "snowy winter",
    "room": "bedroom indoors", "city": "town", "street": "road", "ocean": "underwater",
    "beside": "near", "under": "beneath underneath", "above": "over", "in": "inside",
    "chasing": "chases chase following follows", "wearing": "wears",
}
# fmt: on


def scribbles(count: int) -> list[str]:
    dice = Random(0)
    return ["".join(dice.choices("aabcdeefghiklmnooprstuvy", k=4)) for _ in range(count)]


TOY = World(
    things=THINGS,
    sign=Thing("sign", partial(objects.sign, text="")),
    colours=COLOURS,
    places=PLACES,
    layouts=LAYOUTS,
    relations=RELATIONS,
    sign_words={word: 0.3**rank for rank, word in enumerate(SIGN_WORDS)},
    sign_scribbles=dict.fromkeys(scribbles(200), 0.002),
    aliases={alias: word for word, aliases in ALIASES.items() for alias in aliases.split()},
    # Never painted and never captioned, to see whether the model can combine what it knows.
    unseen_colours=frozenset({("purple", "dog"), ("yellow", "sofa"), ("blue", "apple")}),
    unseen_outfits=frozenset({("tractor", "hat")}),
)
