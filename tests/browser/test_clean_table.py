"""The quick way through a table rests on NumPy and pydantic, which are other builds in a browser."""

import pytest


@pytest.mark.site
def test_a_long_clean_table_arrives_as_written(lab):
    lab.open_file(b"3\t0.1\tyes\n-4\t3e2\tno\n" * 150)
    assert lab.state("[state.scene.x.slice(-2), state.scene.y.slice(-2)]") == [[[3, 0.1], [-4, 300]], [1, -1]]
