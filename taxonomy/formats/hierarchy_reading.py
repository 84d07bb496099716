"""Which reader of hierarchies a text, an XML document or a sheet is for. None if it is for none."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, repeat

from taxonomy.concepts import Hierarchy
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, tag_of
from taxonomy.formats.tables.columns import LEVELS, Kind, column_key
from taxonomy.formats.tables.delimited_text import DELIMITERS, Line, delimited
from taxonomy.formats.tables.table import Table, find_table, sheets

Reading = Iterator[Hierarchy | Problem]

_TOP = 20_000
_START = r"^[^\S\n]*+"
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_FHIR = re.compile(r'"resourceType"\s*:\s*"(?:CodeSystem|ValueSet|ConceptMap|Bundle)"')
_JSON_LD = re.compile(r'"@(?:context|graph|id)"\s*:')
_OF_CONCEPTS = re.compile(r"prefLabel|subClassOf|/skos/core|/owl#")
_OBO_GRAPHS = re.compile(r'"graphs"\s*:\s*\[')
_NESTED = re.compile(r'(?i)"(?:children|subcategories|subtopics|narrower)"\s*:\s*(?:\[\s*[{"]|\{)')
_PARENT = re.compile(r'(?i)"parent_?(?:id|code)?"\s*:\s*["\d]')
_OF_RECORDS = re.compile(r'(?i)"(?:abstract|pmid|doi|year|body)"\s*:')
_TURTLE = re.compile(
    _START + r"(?:@prefix|@base|(?i:prefix)\s++[\w.-]*+:\s*+<|(?i:base)\s++<\w+:"
    r"|<\w++:[^\s<>]++>\s++(?:<\w++:|a\s))",
    re.MULTILINE,
)
_FUNCTIONAL = re.compile(
    _START + r"(?:Prefix\s*+\(\s*+[\w.-]*+:\s*+=|Ontology\(\s*+<)", re.MULTILINE
)
_MANCHESTER = re.compile(_START + r"(?:Prefix: ++[\w.-]*+: *+<|Ontology: ++<)", re.MULTILINE)
_ICD_LINES = re.compile(
    r"\s*+(?:\d{5} [A-Z\d][A-Z\d ]{6} [01] \S|(?:[A-Z]\d[A-Z\d][A-Z\d ]{4} \S.*\n++){3})"
)
_ANNIF = re.compile(r"\s*+<\w++:[^\s<>]++>\t")


def read_hierarchy_text(text: str, source: Source) -> Reading | None:
    from taxonomy.formats.hierarchies import obo
    from taxonomy.formats.hierarchies.code_systems import icd10cm
    from taxonomy.formats.hierarchies.rdf import syntaxes
    from taxonomy.formats.hierarchies.sheets import annif, hierarchy_table

    top = text[:_TOP].replace("\r", "\n")
    if _MANCHESTER.search(top):
        raise UnreadableError(
            "is OWL in Manchester syntax; in Protégé, choose File, Save as, and RDF/XML"
        )
    for is_format, reader in (
        (_TURTLE.search, syntaxes.read_turtle),
        (_FUNCTIONAL.search, syntaxes.read_functional_owl),
        (obo.IS_OBO.search, obo.read_obo),
        (hierarchy_table.IS_MESH_TREES.match, hierarchy_table.read_mesh_trees),
        (_ICD_LINES.match, icd10cm.read_order_file),
    ):
        if is_format(top):
            return reader(text, source)
    if _ANNIF.match(top) and (table := annif.annif_table(list(delimited(text)[0]))):
        return hierarchy_table.read_hierarchy_table(table, source)
    return None


def read_hierarchy_json(text: str, source: Source) -> Reading | None:
    """Keys come in any order, so all of the text is searched."""
    if not _JSON.match(text):
        return None
    if _FHIR.search(text):
        from taxonomy.formats.hierarchies.code_systems.fhir import read_fhir_json

        return read_fhir_json(text, source)
    if re.search(r"\}[^\S\n]*+\n\s*+\{", text[: 2**20]):  # JSON Lines, which hold records.
        return None
    from taxonomy.formats.hierarchies.nested_json import read_nested_json
    from taxonomy.formats.hierarchies.rdf.syntaxes import read_json_ld, read_obo_graphs

    if _JSON_LD.search(text) and _OF_CONCEPTS.search(text):
        return read_json_ld(text, source)
    if _OBO_GRAPHS.search(text):
        return read_obo_graphs(text, source)
    is_tree = (_NESTED.search(text) or _PARENT.search(text)) and not _OF_RECORDS.search(text)
    return read_nested_json(text, source) if is_tree else None


def read_hierarchy_element(root: Element, source: Source) -> Reading | None:
    from taxonomy.formats.hierarchies.code_systems import claml, fhir, icd10cm
    from taxonomy.formats.hierarchies.hierarchy_xml import holds_concepts, read_hierarchy_xml
    from taxonomy.formats.hierarchies.rdf.syntaxes import read_rdf_xml

    name, tag = tag_of(root), str(root.tag)
    if name == "rdf" or tag.startswith(
        ("{http://www.w3.org/2002/07/owl", "{http://www.w3.org/2004/02/skos")
    ):
        return read_rdf_xml(root, source)
    if name == "claml":
        return claml.read_claml(root, source)
    if name == "icd10cm.tabular":
        return icd10cm.read_tabular_list(root, source)
    if name.startswith("icd10"):
        raise UnreadableError("is not ICD-10-CM's tabular list; import that, or an order file")
    if tag == "CodeSystem" or tag.startswith("{http://hl7.org/fhir}"):
        return fhir.read_fhir_xml(root, source)
    return read_hierarchy_xml(root, source) if holds_concepts(root) else None


def _with_spaces(text: str) -> list[Line]:
    """Split at the delimiter that nearly every line has, or that some start with."""
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text)  # As Excel is told the delimiter.
    top = [line for line in text[:_TOP].splitlines() if line.strip() and line[0] != "#"]

    def use(sign: str) -> float:
        has_it = sum(sign in line for line in top) >= 0.8 * len(top)
        return sum(line.count(sign) for line in top) * (has_it or any(t[0] == sign for t in top))

    # Splitting drops the spaces that a cell starts with, so they pass as another kind of space.
    marked = re.sub(r'(?m)(?:^|(?<=[\t,;|\r])) ++(?!")', lambda run: "\u2007" * len(run[0]), text)
    lines = delimited(marked)[DELIMITERS.index(max(DELIMITERS, key=use))]
    return [(where, [cell.replace("\u2007", " ") for cell in cells]) for where, cells in lines]


def by_layout(
    found: Table | None, content: str | bytes, kind: Kind | None, chosen: Mapping[str, str]
) -> Table | None:
    """The table as it was found, unless the file's layout shows a tree."""
    header = found.header if found and found.header.kind else None
    fields = set(header.fields) - {""} if header else set()
    is_expected = not header or header.kind is Kind.HIERARCHY
    is_placed = "parent" in fields or LEVELS[1] in fields
    may_be_tree = not is_placed if is_expected else fields <= {"title", "id"}
    is_icd11 = header and {"classkind", "class_kind"} & set(map(column_key, header.headings))
    if kind not in (None, Kind.HIERARCHY) or not (may_be_tree or is_icd11):
        return found
    from taxonomy.formats.hierarchies.code_systems.icd11 import tabulation_table
    from taxonomy.formats.hierarchies.sheets.annif import annif_table
    from taxonomy.formats.hierarchies.sheets.hierarchy_table import has_nested_codes
    from taxonomy.formats.hierarchies.sheets.indents import Indents, workbook_indents
    from taxonomy.formats.hierarchies.sheets.layouts import laid_out_table

    def tree_in(lines: list[Line], indents: Indents) -> Table | None:
        table = tabulation_table(lines) or annif_table(lines)
        table = table or laid_out_table(lines, indents, chosen, is_expected=is_expected)
        coded = None if table or is_expected else find_table([iter(lines)], Kind.HIERARCHY, chosen)
        if coded and has_nested_codes(rows := list(coded.rows)):
            return coded._replace(rows=iter(rows))
        return table

    grids = [_with_spaces(content)] if isinstance(content, str) else sheets(content).values()
    given = () if isinstance(content, str) else workbook_indents(content)
    for lines, indents in zip(grids, chain(given, repeat(Indents({}, {}))), strict=False):
        # The start of a long list of titles is enough to tell that it is no tree.
        if (is_expected or tree_in(lines[:500], indents)) and (table := tree_in(lines, indents)):
            return table
    return found
