"""A library of any size, made from the 34,229 PubMed records."""

import gzip
import json
import random
from itertools import cycle, islice

from tests.samples import SHARED


def records(count):
    """Past the first round, sentences are shuffled so that no two are alike. Half are indexed."""
    with gzip.open(SHARED / "medline/train.jsonl.gz", "rt", encoding="utf-8") as lines:
        real = list(map(json.loads, lines))
    shuffler = random.Random(0)
    shuffler.shuffle(real)
    for number, record in enumerate(islice(cycle(real), count)):
        title, sentences = record["title"], record["abstract"].split(". ")
        if edition := number // len(real):
            title = f"{title} Edition {edition + 1}"
            shuffler.shuffle(sentences)
        yield {
            "id": f"g{number}",
            "title": title,
            "abstract": ". ".join(sentences),
            "year": record["year"],
            "developer": f"{number // 2 % 10} Society {number % 37}",
            "mesh": record["mesh"],
        }


def write_library(path, count):
    """Returns each guideline's real headings."""
    headings = {}
    with path.open("w", encoding="utf-8") as out:
        for number, record in enumerate(records(count)):
            headings[record["id"]] = record["mesh"] if number % 2 else record.pop("mesh")
            out.write(json.dumps(record) + "\n")
    return headings
