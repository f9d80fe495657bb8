import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textcond import InputError, fill_slots, tokenize
from textcond.tokenizers import clip

ORACLE = Path(__file__).parents[1] / "oracles" / "tokens.jsonl"


def test_every_row_equals_the_real_tokenizers():
    rows = [json.loads(line) for line in ORACLE.read_bytes().splitlines()]
    assert len(rows) > 100
    assert [row["text"] for row in rows if tokenize(row["text"], "clip").ids != row["clip"]] == []


def test_pieces_are_spelled_as_in_the_vocabulary():
    assert tokenize("a red cat") == ([320, 736, 2368], ["a</w>", "red</w>", "cat</w>"])


@given(st.text())
def test_nothing_is_lost_but_case_and_spaces(text):
    lowered = "".join(map(str.lower, unicodedata.normalize("NFC", text)))
    kept = "".join(c for c in lowered if not c.isspace() or "\x1c" <= c <= "\x1f")
    assert clip.spell(*tokenize(text).ids) == kept


def merged_the_slow_way(word):
    """Byte-pair encoding as it is defined, for lower-case ASCII."""
    ranks = clip._merged_ids()
    pieces = [*word[:-1], word[-1] + "</w>"]
    while pairs := [
        (ranks[pair], i)
        for i in range(len(pieces) - 1)
        if (pair := " ".join(pieces[i : i + 2])) in ranks
    ]:
        _, i = min(pairs)
        pieces[i : i + 2] = [pieces[i] + pieces[i + 1]]
    return pieces


@given(st.text("aaehlnorst", min_size=1, max_size=60))
def test_the_heap_merges_as_the_definition_does(word):
    assert tokenize(word).pieces == merged_the_slow_way(word)


def test_a_merge_uses_only_pieces_from_earlier_merges():
    """So making one merge everywhere can never call for an earlier one."""
    made_by = {clip.piece(token): token for token in range(clip.START)}
    assert len(made_by) == clip.START
    for pair, token in clip._merged_ids().items():
        assert max(made_by[half] for half in pair.split(" ")) < token


@given(st.text("aé\u0301\u0323\u0344\u0f73\u1100\u1161\u212b", max_size=20) | st.text())
def test_accents_are_composed_as_unicode_says(text):
    assert clip._composed(text) == unicodedata.normalize("NFC", text)


def test_one_endless_word_is_tokenized_whole():
    word = "supercalifragilistic" * 5000
    assert clip.spell(*tokenize(word).ids) == word


@given(st.lists(st.integers(0, 49405), max_size=200))
def test_the_slots_keep_the_first_75_tokens_between_the_markers(ids):
    slots, kept = fill_slots(ids), min(len(ids), 75)
    assert slots == [49406, *ids[:kept], *[49407] * (76 - kept)]


def test_a_red_cat_a_hundred_times():
    ids = tokenize("a red cat " * 100).ids
    assert (len(ids), len(fill_slots(ids))) == (300, 77)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("a \ud83d",), "lone surrogate.* character 3"),
        ((None,), "must be text"),
        (("a", "bert"), "clip"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        tokenize(*arguments)
