"""Stray quotes, ignored columns, several labels in a cell, and times."""

import csv
import io
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxonomy.decisions import timestamp
from taxonomy.exchange.import_preview import preview_import
from taxonomy.exchange.importing import import_files
from taxonomy.formats.tables.delimited_text import delimited
from taxonomy.formats.tables.export_tables import write_csv
from taxonomy.formats.tables.table import as_text_cell
from tests.samples import read

HEADER = "title,abstract,year\n"
REST = 'Gout,Rest,2020\nCroup,"Calm,\nsteroid",2020\nAcne,Wash,2020\n'


@given(st.lists(st.lists(st.text('a ,"\n').map(str.strip), min_size=3, max_size=3), min_size=1))
def test_a_sound_table_is_read_as_it_was_written(rows):
    stream = io.StringIO(newline="")
    csv.writer(stream).writerows(rows)
    assert [cells for _, cells in delimited(stream.getvalue())[1]] == rows


@pytest.mark.parametrize(
    "row",
    ['"Otitis,Wait,2020', 'Otitis,"Wait,2020', 'Otitis,Wait,"2020', '"Otitis,"Wait","2020"'],
)
@pytest.mark.parametrize("rest", [REST, "Gout,Rest,2020\nCroup,Calm,2020\nAcne,Wash,2020", ""])
def test_an_open_quote_swallows_no_cell_and_no_row(row, rest):
    records = read(f"{HEADER}{row}\n{rest}", "a.csv")
    titles = ["Otitis", "Gout", "Croup", "Acne"][: 4 if rest else 1]
    assert [(r.text.title.strip('"'), r.year) for r in records] == [(t, 2020) for t in titles]


def test_a_row_that_cannot_be_split_is_listed():
    *records, problem = read(f'{HEADER}Otitis,"Wait, then treat,2020\n{REST}', "a.csv")
    assert [record.text.title for record in records] == ["Gout", "Croup", "Acne"]
    assert problem.where == "line 2" and "quote" in problem.message


def test_quotes_and_commas_that_were_never_escaped_stay_text():
    assert read('title\tyear\n"Wait": otitis\t2020', "a.tsv")[0].text.title == '"Wait": otitis'
    assert read("title\nGout, acute", "a.csv")[0].text.title == "Gout, acute"
    [record] = read(f'{HEADER}Gout,"Rest.\nSay "no" to beer.",2020', "a.csv")
    assert record.year == 2020


def test_the_preview_lists_the_ignored_columns_of_every_file(project, write):
    files = [
        write("a.csv", "Title,Authors,,Journal\nGout,Ames,mine,Joints"),
        write("b.jsonl", '{"title": "Croup"}\n{"title": "Acne", "grade": "A"}'),
    ]
    preview = preview_import(project, files)
    assert preview.summary() == "2 files: 3 records. 4 columns ignored."
    assert preview.describe()[-2:] == [
        "Ignored in a.csv: Authors; column 3; Journal",
        "Ignored in b.jsonl: grade",
    ]


def test_a_sum_of_pmids_is_no_guideline():
    record, problem = read("title,pmid\nGout,11\nTotal,11", "a.csv")
    assert record.pmid == "11" and "totals" in problem.message


@pytest.mark.parametrize(
    ("cell", "labels", "problems"),
    [
        ("Gout#Croup", 2, 0),
        ("Gout; Croup|Acne, severe", 3, 0),
        ("Gout, Croup", 2, 0),
        ("['Gout', 'Acne, severe']", 2, 0),
        ("Acne, severe", 1, 0),
        ("Gout; Unheard of", 1, 1),
        ("Gout, tophaceous", 0, 1),
    ],
)
def test_several_labels_in_a_cell(project, write, cell, labels, problems):
    tree = write("own.txt", "Gout\nCroup\nAcne\nAcne, severe\nSevere")
    import_files(project, [tree], "hierarchy")
    table = write("labels.csv", f'id,label\ng1,"{cell}"')
    report = import_files(project, [table], hierarchy="own")
    assert (report.added, len(report.problems)) == (labels, problems)


def times(*cells):
    return read("guideline_id;concept;time\n" + "\n".join(f"g1;Gout;{c}" for c in cells), "a.csv")


@pytest.mark.parametrize(
    "cells",
    [
        ("3/4/2025 14:05:00", "3/25/2025 9:30"),
        ("3/4/25 2:05 PM", "3/25/25"),
        ("04/03/2025 14:05", "25/03/2025 09:30"),
        ("4-3-2025 14:05", "25-3-2025"),
        ("04-Mar-25 14:05", "04.03.25"),
    ],
)
def test_one_time_settles_the_order_of_day_and_month_for_its_column(cells):
    first, second = times(*cells)
    assert first.time == timestamp(datetime(2025, 3, 4, 14, 5)) and second.time


@pytest.mark.parametrize("others", [["5/6/2025"], ["3/25/2025", "25/3/2025"]])
def test_a_time_that_could_be_either_way_round_is_not_guessed(others):
    assert "day or month" in times("3/4/2025", *others)[0].message


_VALUES = st.one_of(st.none(), st.integers(), st.floats(), st.text('a1 ,"\r\né'))


@given(st.lists(st.tuples(_VALUES, _VALUES, _VALUES), max_size=4))
def test_csv_is_written_as_the_standard_library_would(tmp_path, rows):
    rows = [*rows, *rows[-1:], (1, 1.0, None)]
    expected = io.StringIO(newline="")
    texts = ([as_text_cell(v) if isinstance(v, str) else v for v in row] for row in rows)
    csv.writer(expected).writerows([["a", "b", "c"], *texts])
    write_csv(["a", "b", "c"], rows, tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_bytes() == expected.getvalue().encode("utf-8-sig")
