import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: the tests already use every core

from perceptron import fast, training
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


@pytest.fixture(scope="module", params=["loop", "accelerators"])
def engine(request):
    """Everything by the loop, and then everything by the accelerators, however small."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "SMALL_ROWS", -1)
        for switch in ("SCAN", "LOCKSTEP"):
            patch.setattr(fast, switch, request.param == "accelerators")
        yield


@pytest.fixture
def client():
    return create_app().test_client()
