import os
from pathlib import Path

import pytest
from hypothesis import settings

from perceptron.web import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if "PERCEPTRON_COURSE_DATA" not in os.environ:
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("course_data")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("course_data")]


@pytest.fixture
def course():
    return Path(os.environ["PERCEPTRON_COURSE_DATA"])


@pytest.fixture
def client():
    return create_app().test_client()
