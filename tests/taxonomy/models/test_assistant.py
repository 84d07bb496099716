import gzip
import json

import numpy as np
import pytest
from taxonomy.models.assistant.fitting.training_set import TrainingSet
from taxonomy.models.assistant.teachers import teachers
from taxonomy.models.assistant.vectors import encode, unencoded

from taxonomy.concepts import Concept, build_hierarchy
from taxonomy.guidelines import Cited, Text
from taxonomy.mesh.edition import mesh, ngc_tree
from taxonomy.mesh.links import covering, linked_heading
from taxonomy.models.assistant import assistant
from taxonomy.models.assistant.assistant import Assistant
from taxonomy.models.assistant.encoder import NoEncoderError, choose_encoder
from taxonomy.models.assistant.network import Network, as_rows, sigmoid
from taxonomy.models.snapshot import Document, Example, Snapshot
from taxonomy.progress import silent
from tests.samples import ASTHMA, GUIDELINES, SHARED, STROKE, needs_shared

INFARCTION, HEART_DISEASES = "D009203", "D006331"


def document(key, title="", references=(), **parts):
    text = Text(title, **parts)
    return Document(key, text.digest(), text, references)


LIBRARY = [document(g["id"], g["title"], summary=g["abstract"]) for g in GUIDELINES]


def flat(*concepts):
    return build_hierarchy(
        "own", [c if isinstance(c, Concept) else Concept(c, c) for c in concepts], []
    )[0]


def scores(guideline, hierarchy, documents=LIBRARY, examples=(), cited=None):
    ranked = Assistant().rank(Snapshot(hierarchy, documents, examples, cited or {}), 100, silent)
    return {found.concept: found.score for found in ranked.for_guideline(guideline)}


def test_it_suggests_mesh_with_no_label_and_no_encoder():
    found = scores("g1", mesh())
    assert found[INFARCTION] > 0.6 > found.get(ASTHMA, 0)


def test_a_broad_heading_takes_what_falls_under_it():
    assert scores("g1", flat(mesh().concepts[HEART_DISEASES]))[HEART_DISEASES] > 0.6


def test_a_heading_covers_only_its_places_that_agree_with_the_hierarchy():
    covers, social_sciences = covering(ngc_tree("Treatment/Intervention")), "D012942"
    assert social_sciences in mesh().with_ancestors(["D004467"])
    assert covers[social_sciences] == {social_sciences}
    assert "D004467" not in covers


def test_a_concept_that_names_a_heading_inherits_from_it_until_unlinked():
    concept, texts = Concept("c", "Miscarriage"), [document("x", "Spontaneous abortion")]
    assert linked_heading(concept).name == "Abortion, Spontaneous"
    assert scores("x", flat(concept), texts)["c"] > 0.5
    assert scores("x", flat(concept._replace(unlinked=True)), texts)["c"] < 0.3


def test_what_a_guideline_excludes_is_no_support():
    def score(sentence):
        text = document("x", "Lung cancer", conditions=f"Lung cancer\n{sentence}")
        return scores("x", flat("Mesothelioma"), [text])["Mesothelioma"]

    assert score("The guideline also addresses mesothelioma.") > 0.3
    assert score("The guideline does not address mesothelioma.") < 0.1


def test_the_subject_is_found_deep_in_a_long_text():
    filler = "The committee met and graded the quality of each study that it had found.\n" * 2000
    body = filler + "Gout is treated early. Urate is lowered to prevent gout.\n" * 60 + "Asthma."
    found = scores("x", flat("Gout", "Asthma"), [document("x", "Report 12", body=body)])
    assert found["Gout"] > 0.7 and found["Asthma"] < 0.2


def test_it_learns_a_concept_that_no_text_names():
    topics = ["inhaled steroids for wheezing", "warfarin for an irregular pulse"]
    texts = [document(f"d{n}", f"{topics[n % 2]}, edition {n // 2}") for n in range(22)]
    examples = [Example(d, (f"Clinic {n % 2}",), finished="now") for n, d in enumerate(texts[:20])]
    hierarchy = flat("Clinic 0", "Clinic 1")
    ranked = Assistant().rank(Snapshot(hierarchy, texts, examples), 5, silent)
    first, second = ranked.for_guideline("d21")
    assert (first.concept, first.likely, second.likely) == ("Clinic 1", True, False)
    assert {int(other[1:]) % 2 for other in ranked.resembling("d21")} == {1}


def test_a_guidelines_own_labels_do_not_flatter_its_score():
    hierarchy = flat("Asthma", "Zebra")
    alone = scores("g2", hierarchy)["Zebra"]
    labelled = scores("g2", hierarchy, examples=[Example(LIBRARY[1], ("Zebra",))])["Zebra"]
    assert labelled == pytest.approx(alone, abs=1e-3)


def test_undecided_is_not_rejected_until_done():
    def score(finished):
        return scores(
            "g5",
            flat("Asthma", "Wheezing"),
            examples=[Example(LIBRARY[1], ("Wheezing",), finished=finished)],
        )["Asthma"]

    assert score("") == pytest.approx(scores("g5", flat("Asthma", "Wheezing"))["Asthma"], abs=1e-3)
    assert score("now") < score("") - 0.01


def test_training_records_raise_what_they_carry():
    records = [
        Example(document(f"r{n}", f"Trial {n}: {LIBRARY[n % 5].text.title}"), h, headings=h)
        for n in range(50)
        for h in [(STROKE,) if n % 5 == 0 else (ASTHMA,)]
    ]
    assert scores("g1", mesh(), examples=records)[STROKE] > scores("g1", mesh())[STROKE] + 0.02


def test_references_speak_for_a_guideline_in_another_language():
    swedish = (
        "Riktlinjerna ger rekommendationer om vård vid långvariga besvär från luftvägarna hos "
        "barn och vuxna. De omfattar utredning, behandling med läkemedel, uppföljning och "
        "utbildning av patienter, och vänder sig till beslutsfattare inom hälso- och sjukvården."
    )
    cited = dict.fromkeys("1234", Cited((ASTHMA,)))
    bare, worded = (
        scores("x", mesh(), [document("x", "Riktlinjer", tuple("12345"), summary=text)], (), cited)
        for text in ("", swedish)
    )
    assert bare[ASTHMA] > 0.5 and worded[ASTHMA] == pytest.approx(bare[ASTHMA], abs=0.02)


def test_references_suggest_what_goes_with_their_headings_and_recent_ones_count_for_more():
    text = document("x", "Report", tuple("1234"))._replace(year=2020)
    cited = {
        **dict.fromkeys("12", Cited((ASTHMA,), 2019)),
        **dict.fromkeys("34", Cited((STROKE,), 1995)),
    }
    found = scores("x", mesh(), [text], cited=cited)
    assert found[ASTHMA] > found[STROKE] + 0.1 and found["D006801"] > 0.3  # Humans


def test_editing_a_concept_does_not_read_the_library_again():
    assistant, activities = Assistant(), set()
    assistant.rank(Snapshot(flat("Asthma"), LIBRARY), 5, silent)
    assistant.rank(Snapshot(flat("Asthma", "Gout"), LIBRARY), 5, lambda a, _: activities.add(a))
    assert "Matching" in activities and "Reading words" not in activities


def test_the_encoder_finds_meaning_without_shared_words(encoder):
    names = ["Trouble breathing", "Broken bones", "Low mood"]
    texts = [document("x", "Fractures of the hip and femur", summary="Surgical fixation.")]
    snapshot = Snapshot(flat(*names), texts)
    encode(unencoded(snapshot), encoder, silent)
    assert unencoded(snapshot) == []
    assert next(iter(scores("x", snapshot.hierarchy, texts))) == "Broken bones"


def test_a_folder_without_an_encoder_is_refused(tmp_path):
    with pytest.raises(NoEncoderError, match=r"does not hold tokenizer\.json"):
        choose_encoder(str(tmp_path))


def test_a_fitted_network_gives_calibrated_odds_though_wrong_rows_are_thinned():
    random = np.random.default_rng(0)
    signal = random.normal(size=(2000, 50))
    truth, rows = sigmoid(2 * signal - 3), TrainingSet(random)
    rows.add(
        {"x": signal},
        random.random(truth.shape) < truth,
        np.broadcast_to(np.arange(50), truth.shape),
    )
    odds, _ = Network(list(rows.fit("n", (8,), 1, silent).values())).run(as_rows({"x": signal}))
    assert np.abs(sigmoid(odds) - truth.ravel()).mean() < 0.01


@needs_shared
def test_quality_floor_on_records_that_the_starter_has_not_seen():
    with gzip.open(SHARED / "medline/train.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(next(lines)) for _ in range(200)]
    texts = [document(r["pmid"], r["title"], summary=r["abstract"]) for r in records]
    likely = Assistant().rank(Snapshot(mesh(), texts), 40, silent).likely_concepts()
    hits = sum(len(set(r["mesh"]).intersection(likely[r["pmid"]])) for r in records)
    assert 2 * hits / sum(len(r["mesh"]) + len(likely[r["pmid"]]) for r in records) > 0.56


def test_a_library_too_large_to_keep_in_memory_gets_the_same_scores(monkeypatch):
    texts = [
        document(f"d{n}", f"{LIBRARY[n % 5].text.title} {n}", ("7",) * (n == 3)) for n in range(30)
    ]
    examples = [
        Example(d, ("Asthma",) * (n % 5 == 1), finished="now") for n, d in enumerate(texts[:9])
    ]
    snapshot = Snapshot(flat("Asthma", "Stroke", "Lung"), texts, examples, {"7": Cited((STROKE,))})
    monkeypatch.setattr(assistant, "SHELF_SIZE", 10)
    kept = Assistant().rank(snapshot, 3, silent)
    monkeypatch.setattr(assistant, "_SHELVES_KEPT", 2)
    for _ in ("worked out", "read from the cache"):
        assert Assistant().rank(snapshot, 3, silent).values == pytest.approx(kept.values, abs=1e-4)


def test_what_stage_two_learns_from_stays_the_same_from_one_decision_to_the_next():
    def example(n):
        moment = f"{n:05}"
        return Example(Document(moment, moment, Text("")), ("a",), finished=moment, decided=moment)

    examples = list(map(example, range(2202)))
    ids = {each.document.id for each in examples}
    before, after = teachers(examples[:-1], ids), teachers(examples, ids)
    assert before.records == after.records and after.labelled[0] == examples[-1]
    assert {*after.records, *after.labelled} == set(examples)
