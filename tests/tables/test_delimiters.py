"""Which sign splits the cells, as people type them."""

import pytest

from perceptron import InputError

ROWS = [["15.5", "25", "1"], ["25", "3", "0"], ["31", "32", "0"]]
X = [[15.5, 25], [25, 3], [31, 32]]


@pytest.mark.parametrize("title", ["", "Table 1\n", "Scores in 2024\n"])
@pytest.mark.parametrize("split", ["\t", ", ", " ,", " | ", "; ", "， ", "；", "、"])
def test_numbers_in_a_title_or_a_header_do_not_choose_the_delimiter(read, title, split):
    table = read(title + "\n".join(map(split.join, [["Exam 1", "Exam 2", "Admitted"], *ROWS])))
    assert (table.columns, table.x.tolist(), table.y.tolist()) == (["Exam 1", "Exam 2"], X, [1, -1, -1])


@pytest.mark.parametrize("at", [0, 1, 3])
@pytest.mark.parametrize("odd", ["1，2，0", "1，2,0", "1 2 0", "1;2;0"])
def test_a_sample_that_is_split_otherwise_is_not_passed_over(read, at, odd):
    lines = list(map(",".join, ROWS))
    lines.insert(at, odd)
    with pytest.raises(InputError, match=f"Line {at + 1} is not split like the other lines"):
        read("\n".join(lines))


def test_a_second_tab_may_line_a_row_up(read):
    assert read("15.5\t25\t1\n25\t\t3\t0\n31\t32\t0").x.tolist() == X
