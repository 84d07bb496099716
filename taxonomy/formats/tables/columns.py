"""What the columns of a table can hold, and the headings that people give them."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum


class Kind(StrEnum):
    LABELS = "labels"
    REFERENCES = "references"
    HIERARCHY = "hierarchy"
    GUIDELINES = "guidelines"


LEVELS = tuple(f"level {number}" for number in range(1, 25))
_GUIDELINE = "guideline_id guideline_pmid citing_pmid"
_OWN_NAMES = "decision done time hierarchy model rank score bulk unsure note title path text"
_OF_CONCEPTS = "codes mesh_added mesh_excluded mesh_removed hierarchy_name"

# Each field's headings, the likeliest first.
_HEADINGS: dict[Kind, dict[str, str]] = {
    Kind.LABELS: {
        "guideline_id": f"{_GUIDELINE} guideline pmid document_id id",
        "concept_id": "concept_id concept_ids mesh_id descriptor_ui",
        "concept": "concept concept_name label heading concepts labels",
        "labeller": "labeller labeler annotator reviewer",
        "all_likely": "all_likely",
        "main": "main main_topic major major_topic",
        "against": "against recommended_against",
        **{name: name for name in f"{_OWN_NAMES} year developer pmid doi link codes".split()},
    },
    Kind.REFERENCES: {
        "guideline_id": f"{_GUIDELINE} guideline_doi guideline",
        "reference_pmid": "reference_pmid ref_pmid cited_pmid reference pmid",
        "reference_doi": "reference_doi ref_doi cited_doi doi",
        "citation": "citation ref_unstructured",
    },
    Kind.HIERARCHY: {
        "name": "name concept_name concept term label preferred_label atc_name title description",
        "id": "id unique_id concept_id desc_ui descriptor_ui identifier",
        "code": "tree_number code atc_code notation number",
        "parent": "parent parent_id parent_code parents broader parent_name parent_concept",
        "keywords": "keywords synonyms entry_terms",
        "description": "description definition definitions scope_note",
        "obsolete": "obsolete is_obsolete deprecated",
        **dict.fromkeys(("depth", "path"), ""),  # Only their values tell whether they show a tree.
        **{name: name for name in _OF_CONCEPTS.split()},
        **{
            level: " ".join(
                f"{word}{gap}{n}"
                for word in ("level", "tier", "l", "category")
                for gap in ("_", "")
            )
            + {1: " category", 2: " subcategory sub_category"}.get(n, "")
            for n, level in enumerate(LEVELS, 1)
        },
    },
    Kind.GUIDELINES: {
        "title": "title article_title articletitle document_title guideline_title primary_title "
        "title_primary item_title ti t1 display_name",
        "abstract": "abstract abstract_note abstractnote abstract_text summary notes_abstract ab",
        "text": "text full_text body",
        "pmid": "pmid pubmed_id medline_pmid pubmed pubmedid ids_pmid pm",
        "doi": "doi di ids_doi item_doi digital_object_identifier digitalobjectidentifier do",
        "url": "url link guideline_url urls web_address website links plink articleurl documenturl "
        "primary_location_landing_page_url",
        "id": "id guideline_id",
        "year": "year publication_year date_year pub_year published_year year_published pubyear "
        "year_of_publication publicationyear py yr date date_published publication_date "
        "publicationdate date_of_publication published_date pub_date pubdate published issued",
        "developer": "developer organization organisation corporate_author society "
        "group_authors ca",
        "mesh": "mesh_descriptor_ui mesh_descriptor_name mesh mesh_terms mesh_headings mesh_ids "
        "mesh_subject_headings",
        "major": "mesh_major mesh_is_major_topic",
        "references": "reference_pmids cited_pmids references cited_references cr",
        "pmid_note": "extra note",
        "database": "db",
        "accession": "ui",
        "subjects": "mh",
    },
}
_OWN = {
    "parent": re.compile(r"(\w+_)?(parent|broader)(_\w+|id|code)?|subclass_of|is_a"),
    "id": re.compile(
        r"(?!.*(parent|broader))(\w+_(id|key|uri|iri)|uri|iri|key|(node|term|topic)id)"
    ),
    "code": re.compile(r"(?!.*(parent|broader))\w+_code"),
    "name": re.compile(
        r"(?!.*(parent|broader))(\w+_(name|label|term|title)|\w+_en|topic|category)"
    ),
}
"""Beside a column of parents, headings such as taxonomy_id, in people's own words."""
_RANK = re.compile(
    r"(?:main_|(?P<subs>(?:sub_?)*))(?P<word>(?P<wide>speciali?ty|area|domain|department|division)"
    r"|categor(?:y|ies)|(?:topic|theme|subject|section|chapter|group)s?)"
)
"""Headings that, side by side, are a hierarchy's levels."""
_TITLES = set(_HEADINGS[Kind.GUIDELINES]["title"].split()) - {"display_name"}
_ONLY_BESIDE = {
    **dict.fromkeys(("pm", "do", "ca", "cr", "db"), "ti"),  # Web of Science's and Ovid's tags.
    **dict.fromkeys(("ui", "mh"), "db"),
    "display_name": "publication_year",  # OpenAlex
    "extra": "item_type",  # Zotero
    "note": "issued",  # CSL-JSON
}
"""Headings of a list of guidelines that mean something else in other tables."""
FIELDS = {kind: list(fields) for kind, fields in _HEADINGS.items()}
NEEDS = {
    Kind.LABELS: "Labels need “guideline_id”, and “concept” or “concept_id”.",
    Kind.REFERENCES: "References need “guideline_id”, and “reference_pmid” or “reference_doi”.",
    Kind.HIERARCHY: "A hierarchy needs “Level 1” and “Level 2”, or “Name” with “Parent” or “Code”.",
    Kind.GUIDELINES: "Guidelines need “Title”.",
}


def column_key(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", heading[:200].casefold()).strip("_")


def _everyday_fields(keys: Sequence[str]) -> dict[int, str]:
    """By place, for a hierarchy headed Specialty, Topic and Subtopic, or No. and Topic.

    A list of guidelines may have such columns too.
    """
    found = {place: rank for place, key in enumerate(keys) if (rank := _RANK.fullmatch(key))}
    words = [rank["word"] for rank in found.values()]

    def depth(place: int) -> tuple[int, ...]:
        subs, word, wide = found[place].group("subs", "word", "wide")
        return not wide, word.startswith("topic"), words.index(word), len(subs or "")

    ranks = sorted(found, key=depth)
    of_guidelines = {*_fields(keys, Kind.GUIDELINES, {})} - {"", "id"} or "guideline" in str(keys)
    if "level_2" in keys or of_guidelines:
        return {}
    if len(ranks) > 1:
        return dict(zip(ranks, LEVELS, strict=False))
    named = ranks or [place for place, key in enumerate(keys) if key == "name"]
    return {keys.index("no"): "code", named[0]: "name"} if named and "no" in keys else {}


def _fields(keys: Sequence[str], kind: Kind, chosen: Mapping[str, str]) -> list[str]:
    fields = [chosen.get(key, "") if chosen.get(key) in FIELDS[kind] else "" for key in keys]
    is_named_by_levels = kind is Kind.HIERARCHY and "level_2" in keys and "parent" not in keys
    if kind is Kind.HIERARCHY and not any(map(_OWN["parent"].fullmatch, keys)):
        for place, field in _everyday_fields(keys).items():
            if keys[place] not in chosen and field not in fields:
                fields[place] = field
    if kind is Kind.GUIDELINES:
        given = set(keys)
        keys = [key if _ONLY_BESIDE.get(key, key) in given else "" for key in keys]
        if "ut" in keys and "ti" in keys:  # Web of Science has keywords under ID.
            keys = ["" if key == "id" else key for key in keys]
    for field, headings in _HEADINGS[kind].items():
        if field == "name" and is_named_by_levels:  # Then a description is just that.
            continue
        for heading in headings.split():
            if heading in keys and heading not in chosen and field not in fields:
                fields[keys.index(heading)] = fields[keys.index(heading)] or field
    if kind is Kind.HIERARCHY and ("parent" in fields or any(map(_OWN["parent"].fullmatch, keys))):
        for field, pattern in _OWN.items():
            for place, key in enumerate(keys):
                is_free = not fields[place] and key not in chosen and field not in fields
                if is_free and pattern.fullmatch(key):
                    fields[place] = field
    return fields


def _suffices(kind: Kind, fields: set[str], keys: Sequence[str], is_asked_for: bool) -> bool:
    if kind is Kind.LABELS:
        is_plain = is_asked_for or "guideline_id" in keys or "title" not in fields
        is_plain &= is_asked_for or not any(map(_OWN["parent"].fullmatch, keys))
        return is_plain and "guideline_id" in fields and bool(fields & {"concept_id", "concept"})
    if kind is Kind.REFERENCES:
        cites = is_asked_for or any(key.startswith(("ref", "cited")) for key in keys)
        return (
            cites
            and "guideline_id" in fields
            and bool(fields & {"reference_pmid", "reference_doi"})
        )
    if kind is Kind.HIERARCHY:
        is_untitled = _TITLES.isdisjoint(keys)
        is_named = "name" in fields and (
            is_asked_for or "parent" in fields or ("code" in fields and is_untitled)
        )
        return is_named or (set(LEVELS[:2]) <= fields and (is_asked_for or is_untitled))
    return "title" in fields or (is_asked_for and bool(fields & {"abstract", "text", "pmid"}))


def layout_of(
    cells: Sequence[str], kind: Kind | None, chosen: Mapping[str, str]
) -> tuple[Kind | None, list[str]]:
    """What a table with this header holds, if it can be told, and each column's field."""
    keys = list(map(column_key, cells))
    for each in [kind] if kind else Kind:
        fields = _fields(keys, each, chosen)
        if _suffices(each, set(fields), keys, is_asked_for=kind is not None):
            return each, fields
    return None, _fields(keys, kind or Kind.GUIDELINES, chosen)
