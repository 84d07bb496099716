import pytest

from taxonomy.concepts import ROOT
from taxonomy.text.markup import safe_blocks
from tests.samples import TREE, ngc_xml, read


def test_a_repeated_id_is_one_concept_with_the_union_of_its_children():
    [tree] = read("""<ConceptHierarchy>
        <Concept id="a" name="A"><Concept id="x" name="X"><Concept id="1" name="One"/></Concept></Concept>
        <Concept id="b" name="B"><Concept id="x" name="X"><Concept id="2" name="Two"/></Concept></Concept>
    </ConceptHierarchy>""")
    assert (tree.above("x"), tree.below("x")) == (("a", "b"), ("1", "2"))


def test_peoples_own_xml_keeps_namesakes_apart():
    [tree] = read(
        """<map><NODE Label="Heart"><kids><topic><title>Other</title></topic></kids></NODE>
        <category name="Lung"><term name="Other"/></category></map>""",
        "mine.xml",
    )
    assert tree.name == "mine" and len(tree.below(ROOT)) == 2
    assert sorted(map(tree.path, tree.concepts))[1::2] == [["Heart", "Other"], ["Lung", "Other"]]


def test_a_loop_is_cut_and_listed():
    problem, tree = read(
        '<h><node id="a" name="A"><node id="b" name="B">\n<node id="a"/></node></node></h>'
    )
    assert (problem.where, tree.below("b")) == ("line 2", ())


@pytest.mark.parametrize("value", ['"boom"', 'SYSTEM "{secret}"'])
def test_entities_are_never_expanded(write, value):
    value = value.format(secret=write("secret.txt", "boom").as_uri())
    [problem] = read(f"<!DOCTYPE h [<!ENTITY e {value}>]><h><node><name>&e;</name></node></h>")
    assert "never expanded" in problem.message


def test_a_dtd_is_never_read(write):
    dtd = write("h.dtd", '<!ATTLIST node id CDATA "from-the-dtd">').as_uri()
    [tree] = read(f'<!DOCTYPE h SYSTEM "{dtd}"><h><node name="A"/></h>')
    assert "from-the-dtd" not in tree.concepts


def test_an_ngc_summary():
    fields = {
        161: "<div>Gout &amp; diet.</div>",
        140: "<p>Gout</p><ul><li>Ac<b>ute</b></li></ul>",
        97: '<a href="q?list_uids=11">PubMed</a>',
        98: ['<a href="q?list_uids=22">a</a>', '<a href="q?list_uids=33">b</a>'],
        128: "1998 Feb (revised 2014; reaffirmed 2017)",
        158: "Joint Society - Medical Specialty Society",
    }
    [record] = read(ngc_xml(fields), "NGC-0042 (copy).xml")
    assert (record.id, record.pmid, record.year) == ("ngc-42", "11", 2014)
    assert (record.text.title, record.text.conditions) == ("Gout & diet.", "Gout\n• Acute")
    assert (record.developer, record.references) == ("Joint Society", ("22", "33"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_json_lines_as_windows_saves_them(encoding):
    [record] = read('\r\n{"Title": "Ménière’s disease", "PMID": 5}\r\n'.encode(encoding))
    assert (record.id, record.text.title) == ("5", "Ménière’s disease")


def test_xml_as_windows_saves_it():
    assert read(TREE.replace("\n", "\r\n").encode("utf-16"))[0].concepts == read(TREE)[0].concepts


def test_one_bad_line_costs_only_itself():
    first, problem, last = read('{"title": "A"}\n{"title": ["B"]}\n{"title": "C"}')
    assert (first.text.title, problem.where, last.text.title) == ("A", "line 2", "C")


def test_html_keeps_its_structure_and_nothing_that_loads():
    markup = (
        '<div><table background="x.png"><tr><td colspan="2" style="a">1 &lt; 2</td></tr></table>'
        '<img src="x.png" alt="Fig"><script>go()</script><link href="x"><a href="x">here</a></div>'
    )
    assert safe_blocks(markup) == [
        '<table><tr><td colspan="2">1 &lt; 2</td></tr></table>',
        "<p>[Fig]here",
    ]
