import pytest

from taxonomy.guidelines import Text
from taxonomy.text.passages import passages


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Offer aspirin. 2. Offer a statin", ["Offer aspirin", "Offer a statin"]),
        ("Offer aspirin. 1.4.2 Offer a statin", ["Offer aspirin", "Offer a statin"]),
        ("Give 1.8 vs. 2.5 Gy a day", ["Give 1.8 vs. 2.5 Gy a day"]),
    ],
)
def test_a_sentence_does_not_take_the_number_of_the_next(body, expected):
    assert [passage.text for passage in passages(Text("Stroke", body=body))[1:]] == expected
