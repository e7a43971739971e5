import warnings

import pytest

from perceptron import read_table


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "data"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
            table = read_table(path, **options)
        assert [str(warning.message) for warning in caught] == list(table.notices)
        return table

    return read
