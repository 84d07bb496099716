import pytest

from taxonomy.exchange.importing import import_files
from taxonomy.guidelines import Role
from taxonomy.library.library import Library
from tests.samples import search, write_records


@pytest.fixture
def titled(empty, tmp_path):
    def titled(*titles):
        records = [{"id": f"g{n}", "title": title} for n, title in enumerate(titles)]
        import_files(empty, [write_records(tmp_path / "titles.jsonl", records)])
        library = Library(empty)
        return lambda words, **how: sorted(library.search(words, **how).tolist())

    return titled


@pytest.mark.parametrize(
    "pair",
    [
        ("Haemorrhage", "Hemorrhage"),
        ("ischaemia", "ischemia"),
        ("haemochemistry", "hemochemistry"),
        ("oedema", "edema"),
        ("diarrhoea", "diarrhea"),
        ("tumours", "tumors"),
        ("odour", "odor"),
        ("immunisation", "immunization"),
        ("anaesthetised", "anesthetized"),
        ("nebuliser", "nebulizer"),
        ("analyse", "analyze"),
        ("patient-centred", "patient-centered"),
        ("gastro-oesophageal", "gastroesophageal"),
        ("foetal anaemia programme", "fetal anemia program"),
        ("paediatric leukaemia " * 20 + "centre", "pediatric leukemia " * 20 + "center"),
    ],
)
def test_either_spelling_finds_both(titled, pair):
    found = titled(*pair, "Gout")
    for words in pair:
        assert found(words) == found(f'"{words}"') == found(words, unfinished=True) == [0, 1]


@pytest.mark.parametrize(
    "start",
    [
        "haemorr",
        "hemorr",
        "hae",
        "anaem",
        "anem",
        "oes",
        "oed",
        "paed",
        "ped",
        "tumou",
        "immunisa",
        "immuniz",
    ],
)
def test_an_unfinished_word_finds_both(titled, start):
    found = titled(
        "Haemorrhage anaemia oesophagus tumour immunisation paediatric oedema",
        "Hemorrhage anemia esophagus tumor immunization pediatric edema",
        "Heart pain of patients",
    )
    assert found(start, unfinished=True) == [0, 1]


@pytest.mark.parametrize("word", ["toes", "poets", "aero", "fiber", "center", "four"])
def test_a_word_does_not_find_what_only_looks_like_its_other_spelling(titled, word):
    found = titled(word, "Test for pets with erosion and central fibrillation")
    assert found(word, unfinished=True) == [0]


def test_training_records_do_not_switch_off_ranking(empty, tmp_path):
    own = [{"id": "a", "title": "Care of adults, some with gout"}, {"id": "b", "title": "Gout"}]
    many = [{"id": f"t{n}", "title": f"Gout {n}", "mesh": ["D006073"]} for n in range(5001)]
    import_files(empty, [write_records(tmp_path / "own.jsonl", own)])
    import_files(empty, [write_records(tmp_path / "many.jsonl", many)], Role.TRAINING)
    assert search(empty, "gout") == ["b", "a"]


def test_a_large_library_ranks_a_few_matches_and_lists_many_titles_first(empty, tmp_path):
    many = [{"id": f"n{n}", "title": f"Care {n}", "abstract": "Tumour"} for n in range(5001)]
    own = [{"id": "a", "title": "Adults with tumors or gout"}, {"id": "b", "title": "Gout"}]
    import_files(empty, [write_records(tmp_path / "many.jsonl", many + own)])
    assert search(empty, "gout") == ["b", "a"]
    assert search(empty, "tumour") == ["a", *(record["id"] for record in many)]


def test_one_or_two_letters_being_typed_are_a_whole_word_or_not_yet_one(project):
    library = Library(project)

    def typed(words):
        return library.named(library.search(words, unfinished=True))

    assert typed("z") == list(library)
    assert typed("asthma z") == typed("asthma") == typed("ast") != []
    assert typed("g2") == ["g2"] and typed("zzz") == []
