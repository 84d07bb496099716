"""NLM's descriptor file, read as a stream: it is over 300 MB."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from taxonomy.concepts import MESH, Concept, Hierarchy
from taxonomy.errors import Problem
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, line_of
from taxonomy.mesh.edition import from_tree_numbers, is_mesh_edition
from taxonomy.text.markup import one_line


def read_descriptors(records: Iterable[Element], source: Source) -> Iterator[Hierarchy | Problem]:
    numbered = []
    # Only direct children count: cross-references deeper down reuse the same element names.
    for record in records:
        descriptor = one_line(record.findtext("DescriptorUI", ""))
        name = one_line(record.findtext("DescriptorName/String", ""))
        if not (descriptor and name):
            yield source.problem(line_of(record), "a descriptor has no id or no name; left out")
            continue
        terms = (one_line(t.text or "") for t in record.iterfind("ConceptList/*/TermList/*/String"))
        keywords = tuple(dict.fromkeys(term for term in terms if term and term != name))
        note = record.findtext("ConceptList/*[@PreferredConceptYN='Y']/ScopeNote", "")
        numbers = [one_line(number.text or "") for number in record.iterfind("TreeNumberList/*")]
        numbered.append((Concept(descriptor, name, keywords, one_line(note)), numbers))
    if numbered:
        found = from_tree_numbers(source.stem, numbered)
        yield replace(found, name=MESH) if is_mesh_edition(found) else found
