"""What each kind of signal adds: stage one is fitted without it, and scored on held-out records."""

import numpy as np
from taxonomy.models.assistant.candidates import gather
from taxonomy.models.assistant.fitting.rankers import fit_text, lessons
from taxonomy.models.assistant.text_stage import score_text
from taxonomy.models.assistant.vectors import encode, missing, text_vector

from taxonomy.models.assistant.assistant import LIKELY
from taxonomy.models.assistant.encoder import fetch_encoder, load_encoder
from taxonomy.models.assistant.fitting.fit import indexed_records
from taxonomy.models.assistant.fitting.knowledge import Corpus, learn
from taxonomy.models.assistant.fitting.practice import hold_out
from taxonomy.models.assistant.network import sigmoid
from taxonomy.models.assistant.starter import Starter, load_starter
from taxonomy.progress import silent
from tests.samples import SHARED


def micro_f1(course, starter):
    hits = size = 0
    for lesson in course:
        columns, odds = score_text(iter(lesson.parts), starter).candidates
        likely = sigmoid(odds) >= LIKELY
        hits += gather(lesson.right, columns)[likely].sum()
        size += likely.sum() + lesson.right.sum()
    return 2 * hits / size


def main():
    records = indexed_records([SHARED / "medline/train.jsonl.gz"])[0]
    encoder, shipped = load_encoder(fetch_encoder(silent)), load_starter()
    encode(missing(text_vector(record.document) for record in records), encoder, silent)
    corpus = Corpus.read(records, shipped, silent)
    held = hold_out(corpus, shipped, np.random.default_rng(1))[:5]
    seen = corpus.rows(np.setdiff1d(np.arange(len(records)), np.concatenate(held)))
    known = shipped.arrays | learn(seen, shipped, silent)
    course = list(lessons(list(map(corpus.rows, held)), Starter(known), encoder, silent))
    scored = [lesson for lesson in course if lesson.library < 2 and lesson.is_encoded]
    in_mesh = [lesson for lesson in scored if lesson.task.profile.is_mesh]
    own = [lesson for lesson in scored if len(lesson.task.profile.own)]
    for left_out in ("", "words", "meaning", "starter", "tree", "collection"):
        ranker = fit_text([lesson for lesson in course if lesson.library >= 2], silent, left_out)
        figures = (micro_f1(part, Starter(known | ranker)) for part in (in_mesh, own))
        print(
            f"without {left_out or 'nothing':12}",
            "MeSH {:.3f}, own concepts {:.3f}".format(*figures),
            flush=True,
        )


if __name__ == "__main__":
    main()
