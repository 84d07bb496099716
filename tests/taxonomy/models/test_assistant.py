import gzip
import json

import pytest

from taxonomy.concepts import Concept, build_hierarchy
from taxonomy.guidelines import Cited, Text
from taxonomy.mesh.edition import mesh, ngc_tree
from taxonomy.mesh.links import covering
from taxonomy.models.assistant.assistant import Assistant
from taxonomy.models.assistant.starter import load_starter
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


def test_it_suggests_mesh_with_no_label():
    found = scores("g1", mesh())
    assert found[INFARCTION] > 0.6 > found.get(ASTHMA, 0)


def test_a_broad_heading_takes_what_falls_under_it():
    assert scores("g1", flat(mesh().concepts[HEART_DISEASES]))[HEART_DISEASES] > 0.6


def test_a_heading_covers_only_its_places_that_agree_with_the_hierarchy():
    sciences, social_sciences, economics = "D001525", "D012942", "D004467"
    concepts = [mesh().concepts[heading] for heading in (sciences, social_sciences)]
    assert covering(flat(concepts[1]))[economics] == {social_sciences}
    assert economics not in covering(
        build_hierarchy("", concepts, [(sciences, social_sciences)])[0]
    )


def test_headings_and_own_concepts_give_way_to_narrower_ones_of_the_other_kind():
    concepts = [Concept("lung", "Lung problems"), Concept("rhythm", "Irregular heartbeat")]
    concepts += [mesh().concepts[ASTHMA], mesh().concepts[HEART_DISEASES]]
    mixed = build_hierarchy("", concepts, [("lung", ASTHMA), (HEART_DISEASES, "rhythm")])[0]
    assert likely(LIBRARY[1], mixed) == {"Asthma"}
    assert likely(LIBRARY[3], mixed) == {"Irregular heartbeat"}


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
    assert found["Gout"] > 0.5 and found["Asthma"] < 0.2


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


@needs_shared
def test_quality_floor_on_records_that_the_starter_has_not_seen():
    with gzip.open(SHARED / "medline/train.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(next(lines)) for _ in range(200)]
    texts = [document(r["pmid"], r["title"], summary=r["abstract"]) for r in records]
    likely = Assistant().rank(Snapshot(mesh(), texts), 40, silent).likely_concepts()
    hits = sum(len(set(r["mesh"]).intersection(likely[r["pmid"]])) for r in records)
    assert 2 * hits / sum(len(r["mesh"]) + len(likely[r["pmid"]]) for r in records) > 0.56


def likely(text, hierarchy):
    ranked = Assistant().rank(Snapshot(hierarchy, [text]), 100, silent)
    return {hierarchy.name_of(found.concept) for found in ranked.likely_for(text.id)}


TRANSPLANT = document(
    "x",
    "Preventing cytomegalovirus disease after a kidney transplant",
    conditions="Cytomegalovirus (CMV) infection in transplant recipients",
    interventions="• Intravenous ganciclovir\n• Oral valganciclovir\n• Apixaban for clots\n"
    "• Full blood count (FBC)",
    summary="Treatment outcome and survival rate in randomized controlled trials",
    body="Offer ganciclovir for 100 days. The evidence came from cohort studies.",
)


def test_what_a_guideline_lists_is_likely_and_nothing_that_only_sounds_like_it():
    found = likely(TRANSPLANT, ngc_tree("Treatment/Intervention"))
    assert {"Ganciclovir", "Valganciclovir", "Blood Cell Count", "Factor Xa Inhibitors"} <= found
    assert not [name for name in found if "Vaccine" in name]


def test_the_most_specific_condition_is_likely_and_its_ancestors_are_not():
    found = likely(TRANSPLANT, ngc_tree("Disease/Condition"))
    assert "Cytomegalovirus Infections" in found
    assert not found & {"Herpesviridae Infections", "Virus Diseases", "Infections"}


def test_outcomes_and_study_designs_are_no_interventions_in_an_older_tree_either():
    names = "Treatment Outcome", "Survival Rate", "Cohort Studies", "Ganciclovir"
    older = flat(*(c for c in mesh().concepts.values() if c.name in names))
    assert likely(TRANSPLANT, older) == {"Ganciclovir"}
    tree = {concept.name for concept in ngc_tree("Treatment/Intervention").concepts.values()}
    assert tree.isdisjoint(names[:3]) and {"Risk Assessment", "Watchful Waiting"} <= tree


def test_plain_text_with_wrapped_lines_is_read_as_sentences():
    body = (
        "1.1 Offer an inhaled\ncorticosteroid to every child with persistent asthma.\n"
        "1.2 Perform\nspirometry at each review."
    )
    text = document("x", "Asthma: diagnosis and monitoring", body=body)
    assert likely(text, ngc_tree("Disease/Condition")) == {"Asthma"}
    assert "Spirometry" in likely(text, ngc_tree("Treatment/Intervention"))


@pytest.mark.parametrize(
    ("title", "concept"),
    [
        ("Hodgkin lymphoma: staging and treatment", "Blood cancers"),
        ("Acute myeloid leukaemia in adults", "Blood cancers"),
        ("Catheter ablation for atrial flutter", "Heart rhythm problems"),
        ("Induction of labour at term", "Having a baby"),
        ("Fractures of the hip and femur", "Broken bones"),
    ],
)
def test_a_concept_in_peoples_own_words_takes_what_falls_under_it(title, concept):
    names = "Blood cancers", "Heart rhythm problems", "Having a baby", "Broken bones", "Low mood"
    assert likely(document("x", title), flat(*names)) == {concept}
    assert likely(document("x", title), flat(concept)) == {concept}


def test_a_category_in_a_list_of_terms_takes_more_than_the_heading_of_its_name():
    cancers = flat("Blood cancers", "Breast cancer", "Lung cancer", "Skin cancer")
    assert likely(document("x", "Follicular lymphoma: management"), cancers) == {"Blood cancers"}


def test_a_headings_own_name_is_a_category_only_among_categories():
    text = document("x", "Sepsis and septic shock")
    assert likely(text, flat("Critical care", "Heart health", "Low mood")) == {"Critical care"}
    assert not likely(text, flat("Critical care", "Gout", "Warfarin"))


def test_a_keyword_that_mesh_lacks_attracts_guidelines():
    text = document("x", "Referral to the Larkspur pathway", summary="Who to send to Larkspur.")
    plain, keyed = Concept("c", "Ward 7"), Concept("c", "Ward 7", ("Larkspur",))
    assert scores("x", flat(keyed), [text])["c"] > scores("x", flat(plain), [text])["c"] + 0.2


def test_a_score_does_not_depend_on_the_other_guidelines():
    hierarchy, examples = (
        flat("Asthma", "Lungs", mesh().concepts[STROKE]),
        [Example(LIBRARY[1], ("Lungs",))],
    )
    others = [
        document(f"o{n}", f"Asthma and stroke {n}", body="Offer aspirin.") for n in range(250)
    ]
    alone = scores("g5", hierarchy, LIBRARY[4:], examples)
    assert scores("g5", hierarchy, [*others, *LIBRARY], examples) == pytest.approx(alone, abs=1e-4)


def test_three_accepts_raise_the_guidelines_like_them_and_no_others():
    kinds = "Hodgkin", "Follicular", "Mantle cell", "Burkitt", "Diffuse large B-cell"
    texts = [
        document(
            kind,
            f"{kind} lymphoma: management",
            conditions=f"{kind} lymphoma",
            interventions="• Rituximab\n• Chemotherapy\n• PET-CT",
        )
        for kind in kinds
    ]
    hierarchy, examples = (
        flat("Ward 7", "Asthma"),
        [Example(text, ("Ward 7",)) for text in texts[:3]],
    )
    ranked = Assistant().rank(Snapshot(hierarchy, [*texts, *LIBRARY], examples), 5, silent)
    assert scores("Burkitt", hierarchy, texts)["Ward 7"] < 0.2
    found = ranked.likely_concepts()
    assert {each for each in found if "Ward 7" in found[each]} >= set(kinds[3:])
    assert found["g2"] == ["Asthma"] and found["g4"] == []


def test_editing_a_concept_does_not_read_the_library_again():
    reads = []

    def read(text=Text("A guideline on gout that no other test has")):  # noqa: B008
        reads.append(text)
        return text

    library = [Document("x", "read once", read)]
    for hierarchy in (flat("Asthma"), flat("Asthma", "Gout")):
        ranked = Assistant().rank(Snapshot(hierarchy, library), 5, silent)
    assert len(reads) == 1 and ranked.likely_concepts() == {"x": ["Gout"]}


@pytest.mark.parametrize("finished", ["", "now"])
def test_accepting_a_heading_raises_it_for_a_like_guideline(finished):
    texts = [
        document(f"d{n}", f"Wheeze in children, part {n}", body="Offer care.") for n in range(4)
    ]
    examples = [Example(text, (ASTHMA,), finished=finished) for text in texts[:3]]
    tree = ngc_tree("Disease/Condition")
    assert scores("d3", tree, texts, examples)[ASTHMA] > scores("d3", tree, texts)[ASTHMA] + 0.03


def test_a_symptom_falls_only_under_its_own_places_in_mesh():
    starter, chest_pain = load_starter(), "D002637"
    row = starter.sparse("falls_under")[[starter.headings[chest_pain]]].toarray()[0]
    pain, nervous_system_diseases = "D010146", "D009422"
    assert nervous_system_diseases in mesh().with_ancestors([chest_pain])
    assert (row[starter.headings[pain]], row[starter.headings[nervous_system_diseases]]) == (1, 0)


def test_a_condition_does_not_fall_under_the_examination_of_the_same_name():
    obesity = "D009765"
    assert obesity not in covering(ngc_tree("Treatment/Intervention"))
