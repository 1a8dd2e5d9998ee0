"""Which row of a sheet is its header."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

ID = "id"
HEADER_ROWS = 50
"""How far down the header is looked for."""

_USUAL = {
    ID: "id, code, identifier, 아이디, 코드",
    "name": "name, title, card, 이름, 카드명, 명칭, 제목, 카드",
    "text": "text, rules text, rule text, rules, rule, description, desc, ability, abilities, ability text, "
    "effects, effect text, body, body text, game text, power text, 텍스트, 효과, 설명, 능력, 내용",
    "copies": "copies, qty, quantity, count, number of copies, no of copies, of copies, num copies, "
    "number of cards, of cards, in deck, deck count, 수량, 매수, 장수, 개수",
    "kind": "kind, type, category, class, deck, 종류, 유형, 타입, 분류",
    "flavor": "flavor, flavour, flavor text, flavour text, lore, quote, 플레이버",
    "notes": "notes, note, comments, comment, remarks, design notes, designer notes, 비고, 메모",
}
"""Best first. Each may have "card" in front. "# of copies" comes to "of copies"."""
MEANINGS = {
    word.replace(" ", ""): (column, rank)
    for column, words in _USUAL.items()
    for rank, word in enumerate(words.split(", "))
}
TRANSLATION = re.compile(r"(name|text|flavor)_\([\w-]+\)")
"""The key of a column that is there to be read, such as `text (ko)`."""
INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


def heading_key(heading: str) -> str:
    """Capitals, spaces and a trailing colon do not matter."""
    words = INVISIBLE.sub("", unicodedata.normalize("NFKC", heading)).casefold().strip().rstrip(":*")
    key = "_".join(words.split())
    return {"flavour": "flavor"}.get(key, key)


@dataclass(frozen=True)
class Header:
    index: int
    has_id: bool
    understood: frozenset[str]
    """Those of the columns that every card has which are in it."""


def find_header(rows: Iterable[Sequence[str]]) -> Header | None:
    """A title may stand above it. It is the row that reads most like one, down to the first with an `id`."""
    found = []
    for index, row in enumerate(itertools.islice(rows, HEADER_ROWS)):
        cells = [cell for cell in row if 0 < len(cell) < 100]
        meant = {MEANINGS[word][0] for cell in cells for word in spellings(cell) if word in MEANINGS}
        has_id = any(heading_key(cell) == ID for cell in cells)
        if ID in meant or "name" in meant:
            header = Header(index, has_id, frozenset(meant))
            found.append(((len(meant), has_id, len(cells) > 1, -index), header))
        if has_id:
            break
    return max(found, key=lambda each: each[0])[1] if found else None


def spellings(heading: str) -> tuple[str, ...]:
    """Without capitals, spaces, punctuation and any remark in brackets; then without "card" in front."""
    key = heading_key(heading)
    word = "" if TRANSLATION.fullmatch(key) else re.sub(r"\([^()]*\)$|[\W_]", "", key)
    # "Card #" holds a number, and no name.
    return () if not word or key.endswith("#") else (word, re.sub(r"^(card|카드)(?=.)", "", word))
