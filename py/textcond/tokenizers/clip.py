"""CLIP's tokenizer: split text into words, spell each in bytes, then merge neighbours."""

import heapq
import re
import unicodedata
from array import array
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

MERGES_FILE = Path(__file__).parents[1] / "data" / "clip-merges.txt"

START, END = 49406, 49407
MARKERS = {"<|startoftext|>": START, "<|endoftext|>": END}
WORD_END = "</w>"

# Each byte has a printable symbol: itself if it prints, else one borrowed from past Latin-1.
_PRINTING = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BORROWING = [byte for byte in range(256) if byte not in _PRINTING]
_SYMBOL = {byte: chr(byte) for byte in _PRINTING}
_SYMBOL |= {byte: chr(256 + place) for place, byte in enumerate(_BORROWING)}
_BYTE = {symbol: byte for byte, symbol in _SYMBOL.items()}

# The first 512 ids are the symbols, plain and word-final. Each merge adds one more.
_ALPHABET = [*_SYMBOL.values(), *(symbol + WORD_END for symbol in _SYMBOL.values())]
_ALPHABET_ID = {symbol: token for token, symbol in enumerate(_ALPHABET)}

_MARKER = re.compile(f"({'|'.join(map(re.escape, MARKERS))})")
_WORD = re.compile(r"'(?:s|t|re|ve|m|ll|d)|[a-z]+|0|[^a-z0 ]+", re.IGNORECASE)


def encode(text: str) -> list[int]:
    ids = []
    for part in _MARKER.split(text):
        if part in MARKERS:
            ids.append(MARKERS[part])
            continue
        # One character at a time: lowering a whole string would give Greek words a final sigma.
        lowered = "".join(map(str.lower, _composed(part)))
        for start, end in word_spans(lowered):
            ids += _merge(lowered[start:end])
    return ids


def _composed(text: str) -> str:
    """Unicode's NFC. We sort the accents first: Python takes quadratic time over a pile of them."""
    apart = "".join(unicodedata.normalize("NFD", character) for character in text)
    runs = groupby(apart, key=lambda character: unicodedata.combining(character) > 0)
    ordered = "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
    return unicodedata.normalize("NFC", ordered)


def word_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where the words are: contractions, runs of letters, single digits, runs of anything else."""
    # `re` knows no Unicode categories, so it searches a copy with an ASCII stand-in for each.
    outline = text.translate({ord(character): _stand_in(character) for character in set(text)})
    return (match.span() for match in _WORD.finditer(outline))


def _stand_in(character: str) -> str:
    if character.isspace() and not "\x1c" <= character <= "\x1f":
        return " "
    kind = unicodedata.category(character)[0]
    if kind == "L":
        return character if character.isascii() else "x"
    return "0" if kind == "N" else "'" if character == "'" else "."


def _merge(word: str) -> list[int]:
    """Joins neighbouring pieces, the earliest-learned merge first, until none applies."""
    merged_id = _merged_ids()
    pieces = [_SYMBOL[byte] for byte in word.encode()]
    pieces[-1] += WORD_END
    ids = [_ALPHABET_ID[symbol] for symbol in pieces]

    # The pieces are a linked list, and each merge is made everywhere at once. The heap holds no
    # merge twice, so it stays small however long the word is. Arrays keep it all in the cache.
    size = len(pieces)
    after, before = array("i", range(1, size + 1)), array("i", range(-1, size))
    waiting: list[int] = []
    places: dict[int, array[int]] = {}

    def merge_at(left: int) -> int | None:
        if left < 0 or after[left] == size:
            return None
        return merged_id.get(f"{pieces[left]} {pieces[after[left]]}")

    def offer(left: int) -> None:
        if (token := merge_at(left)) is not None:
            if token not in places:
                heapq.heappush(waiting, token)
                places[token] = array("i")
            places[token].append(left)

    for left in range(size):
        offer(left)
    while waiting:
        token = heapq.heappop(waiting)
        joined = piece(token)
        for left in sorted(places.pop(token)):
            if merge_at(left) == token:  # else a neighbour was merged in the meantime
                right = after[left]
                pieces[left], pieces[right], ids[left] = joined, "", token
                after[left], before[after[right]] = after[right], left
                offer(before[left])
                offer(left)
    return [token for token, remaining in zip(ids, pieces, strict=True) if remaining]


def piece(token: int) -> str:
    """A token as the vocabulary spells it, such as `cat</w>`."""
    if token >= START:
        return list(MARKERS)[token - START]
    if token < len(_ALPHABET):
        return _ALPHABET[token]
    return _merges()[token - len(_ALPHABET)].replace(" ", "")


def ends_word(token: int) -> bool:
    return token >= START or piece(token).endswith(WORD_END)


def spell(*tokens: int) -> str:
    """The text of these tokens. Bytes that are only part of a character show in hexadecimal."""
    symbols = "".join(piece(token).removesuffix(WORD_END) for token in tokens)
    return bytes(_BYTE[symbol] for symbol in symbols).decode(errors="backslashreplace")


@cache
def _merges() -> list[str]:
    return MERGES_FILE.read_text(encoding="utf-8").splitlines()


@cache
def _merged_ids() -> dict[str, int]:
    return dict(zip(_merges(), range(len(_ALPHABET), START), strict=True))
