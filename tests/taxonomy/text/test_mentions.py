import numpy as np

from taxonomy.text.mentions import token_spans, tokens, word_keys


def test_a_line_has_the_same_words_wherever_it_stands():
    line = "Vaccination against hepatitis a"
    found = tokens("\n".join([line] * 2000))
    assert found.keys.tolist() == word_keys(line) * 2000
    assert np.bincount(found.lines).tolist() == [len(word_keys(line))] * 2000


def test_the_words_of_a_long_text_keep_their_places():
    text = "\n".join(f"Dose {number} of the drug, then rest." for number in range(3000))
    found, spans = tokens(text), token_spans(text)
    spelled = [found.vocabulary[number] for number in found.spellings]
    assert spelled == [text[slice(*spans[place])] for place in found.places]
    assert spelled[-4:] == ["Dose", "2999", "drug", "rest"]
