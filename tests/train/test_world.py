from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textcond import InputError
from textcond_train.world import TOY, Thing
from textcond_train.world.captions import Captioner
from textcond_train.world.drawings import objects
from textcond_train.world.painter import paint
from textcond_train.world.schema import UNKNOWN_WORD
from textcond_train.world.vocabulary import describe

ABOUT = describe(TOY)


@pytest.fixture(scope="module")
def captioned():
    dice = Random(0)
    scenes = [TOY.imagine(dice) for _ in range(30_000)]
    return [(scene, Captioner(TOY, dice).caption(scene)) for scene in scenes]


def meanings(words, *roles):
    entries = [ABOUT["words"][word] for word in words if word != UNKNOWN_WORD]
    return tuple(entry["means"] for entry in entries if entry["role"] in roles)


def test_the_shipped_model_was_trained_on_this_world(model):
    assert {key: model.manifest[key] for key in ABOUT} == ABOUT


def test_captions_use_every_row_and_no_other_word(captioned):
    used = {word for _, words in captioned for word in words}
    assert used - {UNKNOWN_WORD} == set(ABOUT["rows"][4:])


def test_the_core_reads_every_word_as_its_row(model):
    for word, entry in model.manifest["words"].items():
        assert [read.row for read in model.read(word)[1:-1]] == [entry["row"]], word


def test_unseen_colours_are_never_painted_or_named(captioned):
    for scene, words in captioned:
        assert TOY.unseen_colours.isdisjoint((g.colour, g.thing.name) for g in scene.groups)
        neighbours = pairwise(words)
        assert TOY.unseen_colours.isdisjoint(meanings(two, "colour", "thing") for two in neighbours)


def test_a_tractor_wears_anything_but_a_hat(captioned):
    dressed = [pair for pair in captioned if pair[0].layout in ("in a hat", "in fancy dress")]
    painted = {tuple(group.thing.name for group in scene.groups) for scene, _ in dressed}
    named = {meanings(words, "thing") for _, words in dressed}
    for outfits in (painted, named):
        assert ("tractor", "hat") not in outfits
        assert {("tractor", "apple"), ("car", "hat")} <= outfits


def test_twins_change_places_but_never_into_an_unseen_outfit(captioned):
    twins = [pair for scene, _ in captioned if len(pair := TOY.twins(scene)) == 2]
    assert twins
    for scene, twin in twins:
        assert [g.spots for g in twin.groups] == [g.spots for g in scene.groups]
        assert [g.thing for g in twin.groups] == [g.thing for g in reversed(scene.groups)]
        assert tuple(g.thing.name for g in twin.groups) not in TOY.unseen_outfits


def test_a_bare_noun_is_a_picture_of_one_thing(captioned):
    layouts = {scene.layout for scene, words in captioned if words in (["dog"], ["fish"])}
    assert "alone" in layouts
    assert layouts <= {"alone", "several"}


def test_a_sign_is_never_captioned_by_unknown_words_alone(captioned):
    signs = [words for scene, words in captioned if scene.lettering]
    assert signs
    assert all(set(words) - {UNKNOWN_WORD, "a", ","} for words in signs)


def test_a_few_captions_name_the_wrong_thing(captioned):
    singles = [(s, meanings(words, "thing")) for s, words in captioned if s.layout == "alone"]
    right = Counter(named[0] == s.groups[0].thing.name for s, named in singles if named)
    assert 0.05 < right[False] / right.total() < 0.1


@given(st.integers(0, 10**6))
def test_a_seed_paints_one_picture_with_every_centre_inside(seed):
    scene = TOY.imagine(Random(seed))
    picture = paint(TOY, scene)
    assert picture.shape == (3, 128, 128)
    assert 0 <= picture.min() < picture.max() <= 1
    assert (picture == paint(TOY, TOY.imagine(Random(seed)))).all()
    assert all(0.1 < at < 0.9 for g in scene.groups for spot in g.spots for at in (spot.x, spot.y))


@given(st.integers(0, 10**6))
def test_rambling_keeps_the_caption_whole_and_within_the_limit(seed):
    words = Captioner(TOY, Random(seed)).ramble(["red", "cat"], 75)
    assert len(words) <= 75
    assert "red cat" in " ".join(words)


def test_a_new_thing_brings_its_words_and_takes_over_an_alias():
    words = describe(TOY.with_things(Thing("block", objects.cube, synonym="brick")))["words"]
    assert [words[word]["means"] for word in ("block", "blocks", "brick")] == ["block"] * 3
    assert words["blocks"]["plural"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("ice cream", "one word"), ("Bird", "a to z"), ("puppy", "already"), ("orange", "already")],
)
def test_a_name_that_a_prompt_could_not_reach_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        TOY.with_things(Thing(name, objects.ball))
