import pytest

from taxonomy.concepts import Concept
from taxonomy.guidelines import Text
from taxonomy.text.evidence import Evidence, Passage


def highlighted(text, *terms):
    concept = Concept("c", terms[0], terms[1:])
    return [text[start:end] for start, end in Passage(text).highlights(concept)]


def mentions(text, name):
    return len(Passage(text).mentions(Concept("c", name)))


def test_terms_match_in_any_order_inflection_and_spelling():
    text = "Tumours of the oesophagus. An esophagus tumor grows."
    assert highlighted(text, "Tumor, Esophagus") == ["Tumours of the oesophagus", "esophagus tumor"]


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("Decision aids help.", "AIDS", 0),
        ("People with AIDS.", "AIDS", 1),
        ("Hepatitis B vaccine.", "Hepatitis A", 0),
        ("Hepatitis A vaccine.", "Hepatitis A", 1),
        ("With asthma, chronic cough.", "Chronic Asthma", 0),
        ("Lung cancer. The guideline does not address mesothelioma.", "Mesothelioma", 0),
        ("Lung cancer. The guideline does not address mesothelioma.", "Lung Cancer", 1),
        ("Mesothelioma is outside the scope. Mesothelioma is rare.", "Mesothelioma", 1),
        ("This guideline does not cover:\n• Gout\n• Lupus\nGout hurts.", "Gout", 1),
        ("Adults (excluding children) with gout.", "Gout", 1),
        ("Do not consider surgery for gout.", "Gout", 1),
    ],
)
def test_what_counts_as_a_mention(text, name, count):
    assert mentions(text, name) == count


def test_the_reason_says_what_is_in_the_text():
    evidence = Evidence(
        Text("Heart attack", summary="A heart attack is an infarction. Heart attacks.")
    )
    assert evidence.reason(Concept("a", "MI", ("heart attack",))) == "In the title, 2× in the text"
    assert evidence.reason(Concept("b", "Heart Failure")) == "Has “heart”"
    assert evidence.reason(Concept("c", "Gout")) == ""


def test_a_word_that_any_guideline_has_is_no_reason():
    text, concept = Text("Gout", summary="A disease of the joints."), Concept("c", "Liver Diseases")
    assert Evidence(text).reason(concept) == ""
    assert Passage(text.summary).highlights(concept, loosely=True) == []
    assert Evidence(text).reason(Concept("c", "Joint Diseases, Rare")) == "Has “joint”"
