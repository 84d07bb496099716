import docx
import pytest

from taxonomy.formats.tables.columns import Kind
from tests.samples import office_file, read
from tests.taxonomy.formats.hierarchies.test_layouts import paths

NAMES = ("Heart", "Rhythm", "Flutter", "Fainting", "Valves", "Lungs", "Asthma")
DEPTHS = (0, 1, 2, 2, 1, 0, 1)
TREE = [
    "Heart",
    "Heart / Rhythm",
    "Heart / Rhythm / Flutter",
    "Heart / Rhythm / Fainting",
    "Heart / Valves",
    "Lungs",
    "Lungs / Asthma",
]
ROWS = "Heart,Rhythm,Flutter\n,,Fainting\n,Valves,\nLungs,Asthma,"


def marked(marks, gap="\t"):
    return "\n".join(mark + gap + name for mark, name in zip(marks.split(), NAMES, strict=True))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", marked("• o \uf0a7 \uf0a7 o • o")),
        ("a.txt", marked("1. a. i. ii. b. 2. a.")),
        ("a.txt", marked("I. A. 1. 2. B. II. A.", " ")),
        ("a.csv", f"Specialty,Topic,Subtopic\n{ROWS}"),
        ("a.csv", f"Category,Sub-category,Topic\n{ROWS}"),
        (
            "a.csv",
            "\n".join(",".join(r.split(",")[::-1]) for r in f"Area,Topic,Subtopic\n{ROWS}".split()),
        ),
        ("a.txt", "Heart\n  Rhythm\n    Flutter\n    - Fainting\n  • Valves\n1. Lungs\n  Asthma"),
        ("a.csv", "No.,Topic\n" + marked("1 1.1 1.1.1 1.1.2 1.2 2 2.1", ",")),
    ],
)
def test_levels_are_told_by_their_marks_or_by_everyday_headings(name, content):
    [tree] = read(content, name)
    assert paths(tree) == TREE


@pytest.mark.parametrize(
    "content",
    [
        ROWS.replace(",", "\t"),
        "Heart:\n- Rhythm\n  - Flutter\n  - Fainting\n- Valves\n\nLungs:\n* Asthma",
    ],
)
def test_what_could_be_another_kind_of_file_is_a_tree_on_request(content):
    [tree] = read(content, "a.txt", kind=Kind.HIERARCHY)
    assert paths(tree) == TREE


def test_a_bare_line_is_the_title_of_a_whole_tree_and_the_parent_of_a_list():
    problem, tree = read("Our topics\n" + marked("1. a. i. ii. b. 2. a."), "a.txt")
    assert "“Our topics” is taken for a title" in problem.message and paths(tree) == TREE
    [tree] = read("Lungs\n- Asthma\n- Cough", "a.txt", kind=Kind.HIERARCHY)
    assert paths(tree) == ["Lungs", "Lungs / Asthma", "Lungs / Cough"]


def test_bullets_under_a_heading_are_no_tree_unasked():
    [problem] = read("Asthma\n- Offer a steroid\n- Review\n- Check technique\n- Refer", "a.txt")
    assert "If those are concepts" in problem.message


@pytest.mark.parametrize("heading", ["Article title", "Guideline"])
def test_a_list_of_guidelines_with_their_topics_is_no_tree(heading):
    [found] = read(f"No.,{heading},Specialty,Topic\n1,Gout care,Joints,Gout", "a.csv")
    assert not hasattr(found, "concepts")


def test_an_initial_or_a_ninth_letter_starts_no_level():
    names = ["H. Pylori", "C. difficile", "E. Coli"]
    [tree] = read("\n".join(names), "a.txt", kind=Kind.HIERARCHY)
    assert paths(tree) == names
    [tree] = read("\n".join(f"{c}) Ward {c}" for c in "abcdefghij"), "a.txt", kind=Kind.HIERARCHY)
    assert paths(tree) == [f"Ward {letter}" for letter in "abcdefghij"]


@pytest.mark.parametrize(
    "styles",
    [
        ("List Bullet", "List Bullet 2", "List Bullet 3"),
        ("Heading 1", "Heading 2", "Heading 3"),
        ("Heading 1", "List Number", "List Number 2"),
    ],
)
def test_a_word_outline_is_read_by_its_styles(styles):
    document = docx.Document()
    document.add_paragraph("Our topics", "Title")
    for name, depth in zip(NAMES, DEPTHS, strict=True):
        document.add_paragraph(name, styles[depth])
    [tree] = read(office_file(document.save), "a.docx", kind=Kind.HIERARCHY)
    assert paths(tree) == TREE
    document.add_table(1, 1).cell(0, 0).text = "Skin"
    [problem] = read(office_file(document.save), "a.docx", kind=Kind.HIERARCHY)
    assert "has a table" in problem.message
