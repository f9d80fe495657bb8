"""T5's tokenizer: tidy the text, split it into words, then find each word's likeliest pieces."""

import re
import struct
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

PIECES_FILE = Path(__file__).parents[1] / "data" / "t5-pieces.txt"
TIDYING_FILE = PIECES_FILE.with_name("t5-tidying.bin")

PADDING, END, UNKNOWN = 0, 1, 2
MARKERS = {"<pad>": PADDING, "</s>": END, "<unk>": UNKNOWN}
MARKERS |= {f"<extra_id_{gap}>": 32_099 - gap for gap in range(100)}  # the gaps that T5 filled
WORD_START = "▁"
LONGEST_PIECE = 16  # characters
UNKNOWN_SCORE = -23.590115547180176  # 10 below the rarest piece's

_MARKER = re.compile("(<pad>|</s>|<unk>|<extra_id_[1-9]?[0-9]>)")
_WORD = re.compile(r"[\S\x1c-\x1f]+")  # Python counts those four as spaces, and Unicode does not
_PART = re.compile(f"{WORD_START}[^{WORD_START}]*")
_JOINERS = "\u200c\u200d\uff9e\uff9f"


def encode(text: str) -> list[int]:
    ids = []
    for part in _MARKER.split(text):
        if part in MARKERS:
            ids.append(MARKERS[part])
            continue
        for word in _WORD.findall("".join(map(_tidy, _letters(part)))):
            for run in _PART.findall(WORD_START + word.removeprefix(WORD_START)):
                ids += _split(run)
    return ids


def _split(word: str) -> list[int]:
    """The pieces whose scores add up highest. A score is the logarithm of a piece's frequency."""
    known = _scored_ids()
    # For each beginning of the word: its best total, where its last piece starts, and that piece.
    best = [(0.0, 0, UNKNOWN)]
    for end in range(1, len(word) + 1):
        ways = []
        for start in range(max(0, end - LONGEST_PIECE), end):
            if start == end - 1 or word[start:end] in known:
                token, score = known.get(word[start:end], (UNKNOWN, UNKNOWN_SCORE))
                ways.append((best[start][0] + score, start, token))
        best.append(max(ways, key=lambda way: way[0]))

    backwards: list[int] = []
    end = len(word)
    while end:
        _, end, token = best[end]
        if token != UNKNOWN or backwards[-1:] != [UNKNOWN]:  # a run of unknowns is one token
            backwards.append(token)
    return backwards[::-1]


def _letters(text: str) -> Iterator[str]:
    """Each character, together with the accents and joiners that follow it."""
    start = 0
    for end, character in enumerate(text):
        attaches = character in _JOINERS or unicodedata.category(character)[0] == "M"
        if end and not (attaches and unicodedata.category(text[end - 1]) != "Cc"):
            yield text[start:end]
            start = end
    yield text[start:]


def _tidy(letter: str) -> str:
    """Much like Unicode's NFKC. As in transformers, a short letter is replaced as a whole."""
    if len(letter.encode()) < 6 and (whole := _replacement(letter)) is not None:
        return whole
    return "".join(each if (new := _replacement(each)) is None else new for each in letter)


def _replacement(text: str) -> str | None:
    """What the table puts for the shortest beginning of `text` that it lists."""
    trie, replacements = _tidying_table()

    def children(node: int) -> int:
        return node ^ ((trie[node] >> 10) << ((trie[node] & 0x200) >> 6))

    node = 0
    for byte in text.encode():
        node = children(node) ^ byte
        if not byte or trie[node] & 0x8000_00FF != byte:
            return None
        if trie[node] & 0x100:
            start = trie[children(node)] & 0x7FFF_FFFF
            return replacements[start : replacements.index(0, start)].decode()
    return None


def piece(token: int) -> str:
    """A token as the vocabulary spells it, such as `▁cat`."""
    return _lines()[token].partition("\t")[0]


def spell(pieces: Iterable[str]) -> str:
    """The text that these pieces make."""
    return "".join(pieces).replace(WORD_START, " ").strip()


def word_places(pieces: Sequence[str]) -> list[tuple[str, list[int]]]:
    """Each word that these pieces make, and which of them are its own."""
    starts = [i for i, each in enumerate(pieces) if not i or each.startswith(WORD_START)]
    return [(spell(pieces[a:b]), list(range(a, b))) for a, b in pairwise([*starts, len(pieces)])]


@cache
def _lines() -> list[str]:
    """A piece, a tab and its score, for each id."""
    return PIECES_FILE.read_text(encoding="utf-8").splitlines()


@cache
def _scored_ids() -> dict[str, tuple[int, float]]:
    rows = (line.split("\t") for line in _lines())
    return {text: (token, float(score)) for token, (text, score) in enumerate(rows)}


@cache
def _tidying_table() -> tuple[tuple[int, ...], bytes]:
    """SentencePiece's table: a double-array trie of bytes, whose leaves point to replacements."""
    data = TIDYING_FILE.read_bytes()
    size = int.from_bytes(data[:4], "little")
    return struct.unpack_from(f"<{size // 4}I", data, 4), data[4 + size :]
