import pytest

from taxonomy.concepts import Concept, Hierarchy
from taxonomy.guidelines import Text
from taxonomy.mesh.edition import mesh
from taxonomy.models.assistant.starter import load_starter
from taxonomy.suggesting.concept_links import shown_links
from taxonomy.suggesting.evidence import Evidence
from taxonomy.text.passages import Part

LYMPHOMA = Text(
    "Care after a first diagnosis",
    conditions="• Hodgkin lymphoma\nThis guideline does not address mesothelioma.",
    interventions="Radiotherapy Planning\n• Involved-site radiotherapy\n• Staging CT\n• Biopsy",
    body="Doxorubicin\nDoxorubicin was first made from a soil bacterium.\n"
    "Fit patients should be offered doxorubicin with three other drugs.\n"
    "Radiotherapy has been in use for a century.",
)


def own(name, *keywords):
    return Hierarchy("Own", {"c": Concept("c", name, keywords)}, {"": ("c",)})


def quote_for(name, text=LYMPHOMA):
    """For the MeSH heading of that name, or else for a concept of the user's own."""
    evidence = Evidence(text, load_starter(), lambda *_: None)
    heading = next((c.id for c in mesh().concepts.values() if c.name == name), None)
    return evidence.quote(mesh(), heading) if heading else evidence.quote(own(name), "c")


def test_an_entry_term_is_quoted_in_its_passage():
    quote = quote_for("Hodgkin Disease")
    assert (str(quote), quote.part) == ("“Hodgkin lymphoma”", Part.CONDITION)


@pytest.mark.parametrize(
    ("listed", "is_against"),
    [
        ("• Warfarin (considered but not recommended)", True),
        ("• Rest\nNote: The following were not recommended: aspirin; warfarin in any dose.", True),
        (
            "• Rest\nNote: These were not recommended:\n• Diet\n• Warfarin",
            True,
        ),
        ("Note: Warfarin was considered but not routinely recommended.", True),
        ("• Warfarin", False),
        ("• Warfarin (no recommendation for or against)", False),
        ("• Warfarin (loading doses not recommended)", False),
        ("• Aspirin (not recommended) or warfarin", False),
        ("Note: Aspirin was not recommended for people who take warfarin.", False),
        ("• Warfarin for those over 75\n• Warfarin (not recommended)", False),
    ],
)
def test_a_quote_says_when_an_intervention_is_listed_only_as_not_recommended(listed, is_against):
    quote = quote_for("Warfarin", Text("Atrial fibrillation", interventions=listed))
    assert quote.is_against == is_against == (quote.where == "listed as not recommended")


def test_a_condition_is_never_listed_as_not_recommended():
    text = Text("Infections", interventions="These were not recommended: antibiotics for asthma")
    assert quote_for("Anti-Bacterial Agents", text).is_against
    assert not quote_for("Asthma", text).is_against


def test_advice_for_it_is_quoted_before_a_warning_a_finding_or_a_figures_key():
    others = (
        "Key to what is recommended: VKA = warfarin; ASA = aspirin.\n"
        "Warfarin is contraindicated during pregnancy.\nTwo trials suggest that warfarin works.\n"
    )
    advice = "People at high risk of a stroke should be offered warfarin"
    quote = quote_for("Warfarin", Text("Care of the heart", body=others + advice))
    assert (quote.text, quote.where) == (advice, "in a recommendation")
    finding = Text("Care of the heart", body=others.splitlines()[-1])
    assert quote_for("Warfarin", finding).where == "in the text"


def test_a_listed_item_comes_before_its_heading_and_the_background():
    assert quote_for("Radiotherapy").text == "Involved-site radiotherapy"


def test_a_recommendation_comes_before_a_table_cell_and_the_background():
    quote = quote_for("Doxorubicin")
    assert quote.text == "Fit patients should be offered doxorubicin with three other drugs"
    assert quote.text[slice(*quote.focus)] == "doxorubicin"


@pytest.mark.parametrize("name", ["Blood cancers", "Lymphoproliferative Disorders"])
def test_a_broad_concept_names_the_heading_that_it_covers(name):
    assert str(quote_for(name)) == "Hodgkin Disease: “Hodgkin lymphoma”"


@pytest.mark.parametrize(
    "name", ["Mesothelioma", "Carpal Tunnel Syndrome", "Biopsy, Needle", "Having a baby"]
)
def test_nothing_is_quoted_for_what_is_excluded_mistaken_or_absent(name):
    assert quote_for(name) is None


def test_a_narrower_heading_that_is_only_touched_on_is_still_quoted():
    text = LYMPHOMA._replace(summary="To avoid a heart attack in later life")
    assert quote_for("Heart Diseases", text).heading == "Myocardial Infarction"


def test_a_concepts_own_keyword_is_quoted():
    text = Text("Ward routines", body="Nurses should fill in the Zebra chart twice a day.")
    quote = Evidence(text, load_starter(), lambda *_: None).quote(own("Forms", "zebra chart"), "c")
    assert quote.text[slice(*quote.focus)] == "Zebra chart"


def test_a_passage_is_found_at_the_end_of_a_long_text():
    advice = "Fit patients should be offered doxorubicin"
    text = Text("Ward routines", body="The day has many parts in all.\n" * 2000 + advice)
    quote = quote_for("Doxorubicin", text)
    assert quote.text == advice and quote.terms == (advice[slice(*quote.focus)],)


def test_without_a_mention_the_nearest_passage_is_quoted():
    text = Text("Kidney stones", interventions="• Serum chemistry results\n• Drinking more water")
    assert quote_for("Blood Chemical Analysis", text).text == "Serum chemistry results"


def test_a_concept_in_peoples_own_words_is_linked_to_the_headings_that_it_covers():
    names = [link.name for link in shown_links(own("Heart rhythm problems"), "c", load_starter())]
    assert names[0] == "Arrhythmias, Cardiac" and "Atrial Fibrillation" not in names
