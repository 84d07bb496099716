"""Terms as arrays of words, so that a keystroke is compared with all of them at once."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from taxonomy.cache import load_arrays, save_arrays, versioned_folder
from taxonomy.mesh.edition import mesh
from taxonomy.mesh.terms import drug_names, heading_terms
from taxonomy.models.matrices import numbered
from taxonomy.progress import Progress
from taxonomy.text.mentions import Kind
from taxonomy.text.words import words

FILLERS = frozenset({"and", "by", "for", "in", "of", "on", "or", "s", "the", "to", "with"})
_MOST_WORDS, _MOST_WORDS_OF_A_SYNONYM = 16, 8
_SEAM = re.compile(r"(?<=\w)[-'](?=\w)|(?<=\b[A-Z]) (?=\d)")
"""People leave out the hyphen of pre-eclampsia, the apostrophe of Crohn's and the space of B 12."""


class Source(IntEnum):
    """Where a term comes from. The first four are the kinds of `heading_terms`."""

    NAME = Kind.NAME
    SYNONYM = Kind.SYNONYM
    WORDING = Kind.WORDING
    MEMBER = Kind.MEMBER
    RARER_SENSE = 4
    """Of a wording that stands for several headings."""
    ID = 5


class Term(NamedTuple):
    owner: int
    text: str
    source: Source
    generic: str = ""
    """The drug of which it is a brand."""


def key_words(text: str) -> list[str]:
    found = words(text)
    return [word for word in found if word not in FILLERS] or found


def initials_key(letters: Iterable[str]) -> int:
    """A number for up to seven letters, or else 0."""
    code = "".join(letters).encode()
    return int.from_bytes(code) if len(code) < 8 else 0


def _distinct(terms: Iterable[Term], progress: Progress) -> Iterator[tuple[Term, list[str]]]:
    """Each spelling's words. Of a concept's terms that have the same words, the first is kept."""
    seen: dict[int, set[int]] = defaultdict(set)
    for count, term in enumerate(terms):
        if count % 64 == 0:
            progress("Indexing concepts", 0)
        if (text := hash(term.text.lower())) in (own := seen[term.owner]):
            continue
        own.add(text)
        most = _MOST_WORDS if term.source is Source.NAME else _MOST_WORDS_OF_A_SYNONYM
        for spelling in dict.fromkeys((term.text, _SEAM.sub("", term.text))):
            parts = key_words(spelling)
            is_short = len(parts) <= most or term.source is Source.NAME
            if parts and is_short and (line := hash(tuple(parts[:most]))) not in own:
                own.add(line)
                yield term, parts[:most]


class Lexicon:
    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        self.arrays = arrays
        self.vocabulary = arrays["vocabulary"].tobytes().decode().split()
        """In alphabetical order."""
        self.number = numbered(self.vocabulary).get
        self.words = arrays["words"]
        """A row for each term, filled up with the length of the vocabulary."""
        self.owners, self.sources = arrays["owners"], arrays["sources"]
        self.initials, self.lengths = arrays["initials"], arrays["lengths"]
        self._by_length = np.argsort(self.lengths, kind="stable")
        self._shortest_first = [self.vocabulary[number] for number in self._by_length.tolist()]
        self.sizes = arrays["sizes"]
        """How many words each term has."""
        self.counts = np.diff(arrays["starts"])
        """How many terms have each word."""

    @classmethod
    def of(cls, terms: Iterable[Term], progress: Progress) -> "Lexicon":
        """No object is kept for a term: freeing them all at once would stall the window."""
        numbers: dict[str, int] = {}
        flat, facts, texts = array("i"), array("q"), bytearray()
        for term, parts in _distinct(terms, progress):
            flat.extend(numbers.setdefault(word, len(numbers)) for word in parts)
            texts += f"{term.text}\0{term.generic}".encode(errors="replace")
            initials = initials_key(word[0] for word in parts)
            facts.extend((term.owner, term.source, len(parts), initials, len(texts)))
        owners, sources, size, all_initials, ends = np.array(facts).reshape(-1, 5).T
        vocabulary = sorted(numbers)
        progress("Indexing concepts", 1)
        held = np.argsort([numbers[word] for word in vocabulary]).astype(np.int32)[np.array(flat)]
        rows = np.full((len(size), size.max(initial=1)), len(vocabulary), np.int32)
        rows[np.arange(rows.shape[1]) < size[:, None]] = held
        holders = np.repeat(np.arange(len(size), dtype=np.int32), size)
        return cls(
            {
                "vocabulary": np.frombuffer(" ".join(vocabulary).encode(), np.uint8),
                "lengths": np.array([len(word) for word in vocabulary], np.int32),
                "words": rows,
                "sizes": size.astype(np.int8),
                "holders": holders[np.argsort(held, kind="stable")],
                "starts": np.append(0, np.bincount(held, minlength=len(vocabulary)).cumsum()),
                "owners": owners.astype(np.int32),
                "sources": sources.astype(np.int8),
                "initials": all_initials.copy(),
                "texts": np.frombuffer(texts, np.uint8),
                "text_starts": np.append(0, ends),
            }
        )

    def term(self, number: int) -> Term:
        start, end = self.arrays["text_starts"][number : number + 2]
        text, _, generic = self.arrays["texts"][start:end].tobytes().decode().rpartition("\0")
        return Term(int(self.owners[number]), text, Source(self.sources[number]), generic)

    def of_lengths(self, least: int, most: int) -> tuple[list[str], np.ndarray]:
        """The words that have so many letters, and their numbers."""
        span = slice(*(bisect_left(self._shortest_first, n, key=len) for n in (least, most + 1)))
        return self._shortest_first[span], self._by_length[span]

    def beginning(self, start: str) -> slice:
        """The numbers of the words that begin so."""
        return slice(*(bisect_left(self.vocabulary, start + end) for end in ("", "\U0010ffff")))

    def holders(self, numbers: np.ndarray) -> np.ndarray:
        """The terms that have one of these words. A term may come more than once."""
        counts = self.counts[numbers]
        shifts = np.repeat(self.arrays["starts"][numbers] - counts.cumsum() + counts, counts)
        return np.asarray(self.arrays["holders"][shifts + np.arange(len(shifts))])


def _mesh_terms() -> Iterator[Term]:
    numbers = numbered(list(mesh().concepts))
    senses: dict[str, str] = {}
    for heading, text, kind in heading_terms():
        is_rarer = kind is Kind.WORDING and senses.setdefault(text, heading) != heading
        yield Term(numbers[heading], text, Source.RARER_SENSE if is_rarer else Source(kind))
    for heading, name, brands, is_class in drug_names():
        source = Source.MEMBER if is_class else Source.WORDING
        yield Term(numbers[heading], name, source)
        yield from (Term(numbers[heading], brand, source, name) for brand in brands)


def mesh_lexicon(progress: Progress) -> Lexicon:
    """Every term for the shipped headings, which are numbered in the edition's order."""
    path = versioned_folder("lexicon", __name__) / "mesh.npz"
    if arrays := load_arrays(path):
        return Lexicon(arrays)
    lexicon = Lexicon.of(_mesh_terms(), progress)
    save_arrays(path, lexicon.arrays)
    return lexicon
