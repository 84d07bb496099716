import pytest

from tests.samples import read

SKOS = "http://www.w3.org/2004/02/skos/core#"

# Each is Heart › Valve › Aortic, and Lung.
FILES = {
    "parents.csv": "Name;Parent;ID\nAortic;v;a\nHeart;;h\nValve;Heart;v\nLung;NA;l",
    "levels.csv": "Level 1,Level 2,Level 3\nHeart,,\n,Valve,Aortic\nLung,,",
    "codes.csv": "code,name\nC,Heart\nC01,Valve\nC01A,Aortic\nC01A,Aortic\nR,Lung",
    "numbers.tsv": "Code\tName\n1\tHeart\n1.1\tValve\n1.1.10\tAortic\n11\tLung",
    "mtrees.bin": "Heart;C14\nValve;C14.100\nAortic;C14.100.200\nLung;C08",
    "outline.txt": "Heart\n  Valve\n    Aortic\nLung",
    "terms.obo": "format-version: 1.2\n[Term]\nid: X:1\nname: Heart\nis_a: X:0 ! absent\n"
    "[Term]\nid: X:2\nname: Valve\nis_a: X:1 ! Heart\n[Term]\nid: X:3\nname: Aortic\nis_a: X:2\n"
    "[Term]\nid: X:4\nname: Lung\n[Term]\nid: X:5\nname: Old\nis_obsolete: true\n"
    "[Typedef]\nid: part_of\nname: part of",
    "icd.xml": "<ClaML><Modifier code='M'/>"
    + "".join(
        f"<Class code='{name[0]}'><SuperClass code='{parent}'/><Rubric kind='preferred'>"
        f"<Label>{name}<Reference>I10</Reference></Label></Rubric></Class>"
        for name, parent in (("Heart", "-"), ("Valve", "H"), ("Aortic", "V"), ("Lung", "-"))
    )
    + "</ClaML>",
    "mesh.xml": "<DescriptorRecordSet>"
    + "".join(
        f"<DescriptorRecord><See><DescriptorUI>D9</DescriptorUI></See><DescriptorUI>{name}</DescriptorUI>"
        f"<DescriptorName><String>{name}</String></DescriptorName>"
        f"<TreeNumberList><TreeNumber>{number}</TreeNumber></TreeNumberList></DescriptorRecord>"
        for name, number in (
            ("Heart", "A1"),
            ("Valve", "A1.1"),
            ("Aortic", "A1.1.1"),
            ("Lung", "A2.5"),
        )
    )
    + "</DescriptorRecordSet>",
    "scheme.ttl": f"""@prefix s: <{SKOS}> . @prefix : <http://example.org/> .
        :h a s:Concept; s:prefLabel "Sydän"@fi, "Heart"@en; s:narrower :v .
        :v a s:Concept; s:prefLabel "Valve" . :l a s:Concept; s:prefLabel "Lung"@en-GB; s:broader :x .
        :a a s:Concept; s:prefLabel "Aortic"; s:broader :v .""",
    "scheme.rdf": f"<r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:s='{SKOS}'>"
    + "".join(
        f"<s:Concept r:about='urn:{name}'><s:prefLabel>{name}</s:prefLabel>"
        f"<s:broader r:resource='urn:{parent}'/></s:Concept>"
        for name, parent in (("Heart", "x"), ("Valve", "Heart"), ("Aortic", "Valve"), ("Lung", "x"))
    )
    + "</r:RDF>",
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_tree(name):
    [tree] = read(FILES[name], name)
    paths = sorted(" ".join(tree.path(concept)) for concept in tree.concepts)
    assert paths == ["Heart", "Heart Valve", "Heart Valve Aortic", "Lung"]


def test_row_numbers_are_no_nested_codes():
    [tree] = read("code,name\n" + "".join(f"{n},Name {n}\n" for n in range(1, 13)), "t.csv")
    assert tree.above("12") == ()


def test_a_parent_that_could_be_two_concepts_is_a_problem():
    problem, _ = read("id,name,parent\n1,Other,\n2,Other,\n3,Gout,Other", "t.csv")
    assert (problem.where, "several" in problem.message) == ("line 4", True)
