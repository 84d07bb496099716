import shutil

from taxonomy.decisions import Note
from taxonomy.editing import reshape
from taxonomy.exchange.label_rows import label_rows
from taxonomy.library.labelling import Labeller
from taxonomy.library.library import Library
from taxonomy.store import corrections
from taxonomy.store.database.project import Project
from taxonomy.team.merging import merge
from tests.samples import STROKE, search
from tests.taxonomy.team.test_merging import YES, decide, editor, labels, tree


def correct(project, guideline, **details):
    corrections.correct(project, Library(project)[guideline]._replace(**details))


def test_corrections_come_along_once_and_in_order(project, share, tmp_path):
    ben = share("Ben").project
    correct(ben, "g1", title="Infarct aftercare", pmid="123456")
    correct(project, "g1", year=2001)
    older = shutil.copy(ben.path, tmp_path / "older.guidemap")
    assert merge(project, ben.path).summary().endswith(": 1 guideline corrected.")
    assert Library(project)["g1"][1:5] == ("Infarct aftercare", 2001, "", "123456")
    assert search(project, "aftercare") == ["g1"]
    correct(ben, "g1", title="Aftercare")
    merge(project, ben.path)
    assert merge(project, older).change is None and Library(project)["g1"].title == "Aftercare"
    correct(project, "g1", pmid="")
    assert merge(project, ben.path).change is None


def test_the_leads_own_correction_stands_and_the_other_is_told(project, share):
    ben = share("Ben").project
    correct(ben, "g1", title="His")
    correct(project, "g1", title="Hers")
    assert "the title “His” for “Hers”" in merge(project, ben.path).summary()
    assert Library(project)["g1"].title == "Hers"


def test_a_corrected_title_does_not_double_a_guideline_of_a_plain_copy(project, tmp_path):
    with Project(shutil.copy(project.path, tmp_path / "copy.guidemap")) as copy:
        correct(copy, "g1", title="There")
        correct(project, "g2", title="Here")
        for guideline in ("g1", "g2"):
            decide(Labeller(copy, "Ben"), guideline, "mi")
    assert merge(project, copy.path).guidelines == 0
    assert [row.title for row in label_rows(project)] == ["There", "Here"]


def test_what_does_not_come_along_is_named(project, share):
    ben = share("Ben")
    ben.adopt(tree(ben.project), "g1", STROKE)
    editor(ben.project).save("Move it", reshape.moved(tree(ben.project), "mi", "heart", "lung"))
    corrections.remove(ben.project, "g2")
    assert merge(project, ben.project.path).summary().endswith(": Move it; Remove a guideline.")


def test_work_follows_a_guideline_that_was_joined_to_another(project, share):
    ben = share("Ben")
    decide(ben, "g2", "pn")
    merge(project, ben.project.path)
    corrections.join(project, "g5", "g2")
    decide(ben, "g2", "pn", None)
    decide(ben, "g2", "lung")
    ben.annotate(Note("g2", "", "Twin"))
    assert merge(project, ben.project.path).unlisted == 0
    assert labels(project) == [("g5", "lung", YES, "Ben")] and label_rows(project)[0].note == "Twin"
