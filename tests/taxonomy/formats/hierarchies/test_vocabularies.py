import json

import pytest
import xlsxwriter

from tests.samples import office_file, read

SKOS, OWL = "http://www.w3.org/2004/02/skos/core#", "http://www.w3.org/2002/07/owl#"
RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OUTLINE = [(0, "Heart"), (1, "Valve"), (2, "Aortic"), (0, "Lung")]
LINKS = [("Valve", "Heart"), ("Aortic", "Valve")]


def workbook(heading="Topic", column=0, by="indent"):
    def build(stream):
        with xlsxwriter.Workbook(stream) as book:
            book.add_worksheet("Notes").write(0, 0, "Agreed in May")
            sheet = book.add_worksheet()
            sheet.write(1, column, heading)
            for row, (depth, name) in enumerate(OUTLINE, 3):
                sheet.set_row(row, options={"level": depth * (by == "group")})
                sheet.write(
                    row, column, name, book.add_format({"indent": depth * (by == "indent")})
                )

    return office_file(build)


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
    "scheme.jsonld": json.dumps(
        {
            "@context": {"@vocab": SKOS, "uri": "@id", "prefLabel": {"@container": "@language"}},
            "@graph": [
                {"uri": "urn:l", "@type": "Concept", "prefLabel": {"de": "Lunge", "en": "Lung"}},
                {"uri": "urn:h", "prefLabel": {"en": "Heart"}, "narrower": {"uri": "urn:v"}},
                {"uri": "urn:v", "prefLabel": "Valve", "narrower": {"prefLabel": "Aortic"}},
            ],
        }
    ),
    "by hand.jsonld": json.dumps(
        {
            "@context": {"s": SKOS, "my": "urn:x:"},
            "@graph": [
                {"@id": f"my:{name}", "s:prefLabel": name, "s:broader": f"my:{parent}"}
                for name, parent in (*LINKS, ("Heart", "x"), ("Lung", "x"))
            ],
        }
    ),
    "ancestors.ttl": f"""@prefix s: <{SKOS}> . <l> a s:Concept; s:prefLabel "Lung" .
        <h> s:prefLabel "Heart" . <v> s:prefLabel "Valve"; s:broaderTransitive <h> .
        <a> s:prefLabel "Aortic"; s:broaderTransitive <h>, <v> .""",
    "protege.owl": f"""<?xml version="1.0"?>
        <!DOCTYPE rdf:RDF [<!ENTITY owl "{OWL}"> <!ENTITY my "http://example.org/my#">]>
        <rdf:RDF xmlns:rdf="{RDF}" xmlns:rdfs="{RDFS}" xmlns:owl="&owl;">
        <owl:Class rdf:about="&my;Heart"><rdfs:subClassOf rdf:resource="&owl;Thing"/></owl:Class>
        <owl:Class rdf:about="&my;Lung"/>
        <owl:Class rdf:about="&my;C002"><rdfs:label>Valve</rdfs:label>
          <rdfs:subClassOf rdf:resource="&my;Heart"/></owl:Class>
        <owl:Class rdf:about="&my;Aortic"><owl:equivalentClass><owl:Class>
          <owl:intersectionOf rdf:parseType="Collection"><rdf:Description rdf:about="&my;C002"/>
          <owl:Restriction><owl:someValuesFrom rdf:resource="&my;Lung"/></owl:Restriction>
          </owl:intersectionOf></owl:Class></owl:equivalentClass></owl:Class>
        <owl:Class rdf:about="&my;Old"><owl:deprecated>true</owl:deprecated></owl:Class>
        </rdf:RDF>""",
    "classes.ttl": f"""prefix o: <{OWL}> prefix r: <{RDFS}> prefix s: <{SKOS}> prefix : <urn:x:>
        :1 a o:Class, s:Concept; s:prefLabel "Heart" . :Lung a o:Class .
        :2 a s:Concept; s:prefLabel "Valve"; r:subClassOf :1 . :Aortic r:subClassOf :2 .""",
    "axioms.owx": f"<Ontology xmlns='{OWL}' xml:base='urn:x'><Prefix name='my' IRI='urn:x#'/>"
    "<Declaration><Class IRI='#L001'/></Declaration>"
    "<Declaration><ObjectProperty IRI='#near'/></Declaration>"
    "<AnnotationAssertion><AnnotationProperty abbreviatedIRI='rdfs:label'/><IRI>#L001</IRI>"
    "<Literal xml:lang='en'>Lung</Literal></AnnotationAssertion>"
    + "".join(
        f"<SubClassOf><Class IRI='#{name}'/><Class abbreviatedIRI='my:{parent}'/></SubClassOf>"
        for name, parent in LINKS
    )
    + "</Ontology>",
    "axioms.ofn": """Prefix(:=<urn:x#>)
        Ontology(<urn:x> # A comment (
        Declaration(Class(:L001)) AnnotationAssertion(rdfs:label :L001 "Lung"^^xsd:string)
        SubClassOf(Annotation(rdfs:comment "a \\" ) sign") :Valve <urn:x#Heart>)
        EquivalentClasses(:Aortic ObjectIntersectionOf(:Valve ObjectSomeValuesFrom(:near :L001))))""",
    "graphs.json": json.dumps(
        {
            "graphs": [
                {
                    "nodes": [{"id": f"urn:{n}", "lbl": n, "type": "CLASS"} for _, n in OUTLINE]
                    + [{"id": "urn:near", "lbl": "near", "type": "PROPERTY"}],
                    "edges": [
                        {"sub": f"urn:{name}", "pred": "is_a", "obj": f"urn:{parent}"}
                        for name, parent in LINKS
                    ],
                }
            ]
        }
    ),
    "fhir.json": """{"property": [{"code": "up", "uri": "http://hl7.org/fhir/concept-properties#parent"}],
        "concept": [{"code": "h", "display": "Heart", "concept": [{"code": "v", "display": "Valve"}]},
        {"code": "a", "display": "Aortic", "property": [{"code": "up", "valueCode": "v"}]},
        {"code": "o", "property": [{"code": "inactive", "valueBoolean": true}]}, {"code": "Lung"}],
        "resourceType": "CodeSystem"}""",
    "fhir.xml": """<Bundle xmlns="http://hl7.org/fhir"><entry><resource><CodeSystem>
        <concept><code value="h"/><display value="Heart"/><concept><code value="Valve"/></concept></concept>
        <concept><code value="Aortic"/><property><code value="subsumedBy"/><valueCode value="Valve"/></property></concept>
        <concept><code value="l"/><display value="Lung"/></concept></CodeSystem></resource></entry></Bundle>""",
    "nested.json": """{"tree": [{"title": "Heart", "children": [{"title": "Valve", "children": ["Aortic"]}]},
        {"title": "Lung", "children": []}]}""",
    "parents.json": """[{"id": 3, "title": "Aortic", "parentId": 2}, {"id": 1, "title": "Heart"},
        {"id": 2, "title": "Valve", "parentId": 1}, {"id": 4, "title": "Lung", "parentId": null}]""",
    "tabular.xml": """<ICD10CM.tabular><chapter><name>9</name><desc>Heart (I00-I99)</desc>
        <section id="I35"><desc>Valve (I35)</desc><diag placeholder="true"><name>I35.X</name><desc>Valve</desc>
        <diag><name>I35.X1</name><desc>Aortic</desc></diag></diag></section></chapter>
        <chapter><name>10</name><desc>Lung (J00-J99)</desc></chapter></ICD10CM.tabular>""",
    "order.txt": "".join(
        f"0000{n} {code:7} 0 {name[:4]:60} {name}\r\n"
        for n, (code, (_, name)) in enumerate(
            zip(("I35", "I351", "I351XXA", "J00"), OUTLINE, strict=True)
        )
    ),
    "icd11.txt": "Code\tBlockId\tTitle\tClassKind\tChapterNo\n\t\tHeart\tchapter\t11\n"
    '\tBlockL1-BB6\t"- Valve"\tblock\t11\nBB70\t\t"- - Aortic"\tcategory\t11\n\t\tLung\tchapter\t12',
    "own ids.csv": "topic_id,topic_name,parent_topic_id\n1,Heart,0\n2,Valve,1.0\n3,Aortic,2.0\n4,Lung,-1",
    "concept ids.csv": "id,concept,parent_id,obsolete\n1,Heart,,\n2,Valve,1,\n3,Aortic,2,\n4,Lung,,\n5,Old,,TRUE",
    "titles.csv": "Code,Title\nI35,Heart\nI35.1,Valve\nI35.10,Aortic\nJ00,Lung",
    "indents.xlsx": workbook(column=2),
    "no header.xlsx": workbook(""),
    "groups.xlsx": workbook("Title", by="group"),
    "spaces.csv": "Id;Name\n" + "".join(f"{name[0]};{'  ' * n}{name}\n" for n, name in OUTLINE),
    "dashes.csv": "Category\n" + "".join(f"{'-- ' * n}{name}\n" for n, name in OUTLINE),
    "steps.csv": "".join(f"{',' * n}{name}{',' * (2 - n)}\n" for n, name in OUTLINE),
    "depths.csv": "Level,Term\n" + "".join(f"{n + 1},{name}\n" for n, name in OUTLINE),
    "decimal depths.csv": "Level,Term\n" + "".join(f"{n}.0,{name}\n" for n, name in OUTLINE),
    "commented.csv": "# Exported in May\n" + "".join(f"{',' * n}{name}\n" for n, name in OUTLINE),
    "stray space.csv": "Topic\n1. Heart\n1.1 Valve\n1.1.1 Aortic\n 2. Lung",
    "from a chat.txt": "```text\n- **Heart**\n  - Valve\n    - Aortic\n- **Lung**\n```\n",
    "from a chat.csv": "```csv\nName,Parent\nHeart,\nValve,Heart\nAortic,Valve\nLung,\n```",
    "bold.csv": "Topic\n**Heart**\n  Valve\n    Aortic\n**Lung**",
    "paths.csv": "Path\nHeart > Valve > Aortic\nLung",
    "numbered.csv": "Topic\n1. Heart\n1.1 Valve\n1.1.1 Aortic\n2. Lung",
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


def test_keywords_in_json_may_be_one_text():
    [tree] = read(
        '[{"id": "g", "name": "Gout", "synonyms": "podagra; tophi", "children": ["Acute"]}]'
    )
    assert tree.concepts["g"].keywords == ("podagra", "tophi")


def test_a_file_name_that_is_not_utf_8_gives_a_name_that_can_be_stored():
    [tree] = read(FILES["levels.csv"], "th\udce8mes.csv")
    assert tree.name == "th?mes"


def test_a_concept_in_json_with_no_name_is_listed():
    problem, tree = read('[{"id": 7, "name": "", "children": [{"name": "Gout"}]}]')
    assert (problem.where, len(tree.concepts)) == ("7", 1) and "no name" in problem.message
