import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: the tests already use every core

from perceptron import runs
from perceptron.accelerators import probe
from perceptron.web import create_app

from .effort import few

# A background job inherits an ignored Ctrl-C, and would pass that on to the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
    max_examples=few(100),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--transport",
        choices=["http", "site"],
        default="http",
        help="how the browser tests' page reaches Python: Flask, or a static site's Web Worker",
    )


def pytest_collection_modifyitems(config, items):
    if "PERCEPTRON_COURSE_DATA" not in os.environ:
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("course_data")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("course_data")]


@pytest.fixture
def course():
    return Path(os.environ["PERCEPTRON_COURSE_DATA"])


@pytest.fixture(params=["loop", "accelerators"])
def engine(request):
    """Everything by the loop, and then everything by the accelerators, however small."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runs, "SMALL_ROWS", -1)
        patch.setattr(probe, "_agrees", lambda *_: request.param == "accelerators")
        yield


@pytest.fixture
def client():
    return create_app().test_client()
