import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxonomy.concepts import Concept, Hierarchy, build_hierarchy
from taxonomy.finding.finder import find_concepts
from taxonomy.finding.focus import Focus
from taxonomy.finding.lexicon import mesh_lexicon
from taxonomy.guidelines import Text
from taxonomy.mesh.edition import mesh, ngc_tree
from taxonomy.mesh.terms import drug_names
from tests.samples import ASTHMA, STROKE


def flat(*names):
    return build_hierarchy("Own", [Concept(f"c{n}", name) for n, name in enumerate(names)], [])[0]


PORTAL = flat("Heart rhythm problems", "Diabetes", "Skin conditions", "Chest infections", "Stroke")


def found(query, *hierarchies, **options):
    hits = find_concepts(query, hierarchies or [mesh()], **options)
    return [(hit.hierarchy.name_of(hit.concept), hit.reason) for hit in hits]


@pytest.mark.parametrize(
    ("query", "name", "reason"),
    [
        ("asth", "Asthma", "Its name"),
        ("fib atr", "Atrial Fibrillation", "Its name"),
        ("type 2 diab", "Diabetes Mellitus, Type 2", "Also called “Type 2 Diabetes”"),
        ("anaemia", "Anemia", "Its name"),
        ("Sjögren syndrome", "Sjogren's Syndrome", "Its name"),
        ("osteo arthritis", "Osteoarthritis", "Its name"),
        ("d009203", "Myocardial Infarction", "Its id"),
        ("cabg", "Coronary Artery Bypass", "Shorthand: CABG"),
        ("UTI", "Urinary Tract Infections", "Shorthand: UTI"),
        ("plavix", "Clopidogrel", "Also called “Plavix”"),
        ("apixaban", "Factor Xa Inhibitors", "The class of apixaban, which has no heading"),
        (
            "eliquis",
            "Factor Xa Inhibitors",
            "The class of apixaban (Eliquis), which has no heading",
        ),
        ("pnuemonia", "Pneumonia", "Its name, spelled nearly so"),
        ("excema", "Eczema", "Its name, spelled nearly so"),
        ("hip fx", "Hip Fractures", "Its name"),
    ],
)
def test_the_heading_that_a_physician_means_is_first_and_says_why(query, name, reason):
    assert found(query)[0] == (name, reason)


def test_a_heading_with_none_of_the_words_is_found_by_meaning():
    assert ("Splenectomy", "Close in meaning") in found("spleen removal")[:10]


def test_a_long_phrase_finds_each_concept_that_it_names():
    names = [name for name, _ in found("Aspirin, clopidogrel or warfarin, if not contraindicated")]
    assert set(names[:5]) >= {"Aspirin", "Clopidogrel", "Warfarin"}


@pytest.mark.parametrize("query", ["", "  ", "?!", "zzqxv", "心脏", "D999999"])
def test_nonsense_finds_nothing(query):
    assert found(query, PORTAL, mesh()) == []


@given(st.text(max_size=30) | st.text("abst1 -'", max_size=12))
def test_any_text_gives_distinct_concepts_of_the_hierarchy(query):
    concepts = [hit.concept for hit in find_concepts(query, [PORTAL, Hierarchy("Empty")])]
    assert len(set(concepts)) == len(concepts) and set(concepts) <= PORTAL.concepts.keys()


@pytest.mark.parametrize(
    ("query", "name", "reason"),
    [
        ("afib", "Heart rhythm problems", "Covers Atrial Fibrillation"),
        ("metformin", "Diabetes", "Covers Metformin"),
        ("cva", "Stroke", "Shorthand: CVA"),
        ("ski", "Skin conditions", "Its name"),
    ],
)
def test_a_hierarchy_in_own_words_is_searched_through_its_links(query, name, reason):
    assert found(query, PORTAL)[0] == (name, reason)


def test_own_keywords_and_ids_are_searched_also_on_a_mesh_heading():
    concepts = [Concept(ASTHMA, "Asthma", ("Ward nine",)), Concept("I48.1", "Flutter")]
    tree = build_hierarchy("Own", concepts, [])[0]
    assert found("ward ni", tree)[0] == ("Asthma", "Also called “Ward nine”")
    assert found("i48", tree)[0] == ("Flutter", "Its id, I48.1")


def test_a_heading_is_listed_once_under_the_first_hierarchy_that_has_it():
    trees = [ngc_tree("Treatment/Intervention"), ngc_tree("Disease/Condition"), mesh()]
    hits = find_concepts("stroke", trees)
    assert hits[0].concept == STROKE
    assert [hit.hierarchy.name for hit in hits if hit.concept == STROKE] == ["Disease/Condition"]


def test_the_fallback_comes_after_a_concept_that_covers_its_heading():
    names = [name for name, _ in found("afib", PORTAL, fallback=mesh())]
    assert names[:2] == ["Heart rhythm problems", "Atrial Fibrillation"]


def test_a_few_letters_find_what_the_guideline_lists_or_is_scored_for():
    listing = Focus(Text("Haemophilia", interventions="Desmopressin\nTranexamic acid"), {})
    assert found("desm", focus=listing)[0][0] == "Deamino Arginine Vasopressin"
    assert found("tra", focus=listing)[0][0] == "Tranexamic Acid" != found("tra")[0][0]
    scored = Focus(Text("Untitled"), {STROKE: 0.3})
    assert found("st", focus=scored)[0][0] == "Stroke"
    scored.accepted = {STROKE}
    assert found("st", focus=scored)[0][0] != "Stroke"


def test_shorthand_typed_in_full_finds_its_concept_though_that_is_accepted():
    blockers, antibiotics = "D057911", "D000900"
    focus = Focus(Text("Hypertension"), {blockers: 0.9, antibiotics: 0.2})
    focus.accepted = {blockers}
    assert found("ARB", focus=focus)[0][0] == "Angiotensin Receptor Antagonists"


def test_a_name_typed_in_full_beats_what_the_guideline_is_about():
    narrower = next(c for c in mesh().below(ASTHMA) if "Exercise" in mesh().name_of(c))
    focus = Focus(Text("Exercise-induced asthma"), {narrower: 0.9})
    assert found("asthma", focus=focus)[0][0] == "Asthma"


def test_the_terms_of_mesh_are_indexed_once_and_then_read_from_the_cache():
    first, calls = mesh_lexicon(lambda *_: None), []
    assert mesh_lexicon(lambda *call: calls.append(call)).vocabulary == first.vocabulary
    assert calls == []


def test_every_listed_drug_has_a_heading():
    assert {heading for heading, *_ in drug_names()} <= mesh().concepts.keys()
