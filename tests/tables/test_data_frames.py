"""Data frames, as they are printed and saved."""

import pandas as pd
import pytest

from perceptron import InputError

FRAME = pd.DataFrame({"a": [1.5, 2, 3], "b": [3, 1, 4], "ok": [1, -1, 1]})


@pytest.mark.parametrize(
    "text",
    [
        str(FRAME),
        str(FRAME.set_axis([51, 7, 20])),
        str(FRAME.rename(columns={"ok": "label"})).strip(),
        pd.concat([FRAME[:2], FRAME[2:], FRAME]).to_csv(),
        FRAME.assign(**{"Unnamed: 0.1": range(3)}).iloc[:, [3, 0, 1, 2]].to_csv(),
        "|   | a | b | ok |\n|--:|--:|--:|--:|\n| 0 | 1.5 | 3 | 1 |\n| 1 | 2 | 1 | -1 |\n| 2 | 3 | 4 | 1 |",
        "a | b | ok\n:-: | - | -\n1.5 | 3 | 1\n2 | 1 | -1\n3 | 4 | 1",
    ],
)
def test_the_index_is_no_feature(read, text):
    table = read(text)
    assert (table.columns, table.x[:3].tolist()) == (["a", "b"], [[1.5, 3], [2, 1], [3, 4]])


@pytest.mark.parametrize(
    ("title", "first", "split"),
    [("My points", 0, " "), ("Homework 1", 1, " "), ("Homework 2, problem 3", 1, ",")],
)
def test_a_short_title_is_no_header(read, title, first, split):
    table = read(f"{title}\n" + f"{first} 2 1\n3 3 -1\n4 1 1".replace(" ", split))
    assert table.x.tolist() == [[first, 2], [3, 3], [4, 1]]


@pytest.mark.parametrize("limit", [{"max_rows": 2}, {"max_cols": 2}])
def test_a_frame_that_was_printed_in_part_is_refused(read, limit):
    with pytest.raises(InputError, match="where values were left out"):
        read(FRAME.to_string(**limit))
