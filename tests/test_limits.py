import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from perceptron import train

from .effort import few, some
from .oversized import CASES
from .server import APP, QUIET, capped, post, serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url():
    with serving(*APP, *QUIET, **capped(1000)) as (url, _):
        yield url


@pytest.mark.parametrize("name", some(CASES))
def test_a_limit_is_enforced_before_the_memory_is_spent(url, name):
    code, make = CASES[name]
    status, reply = post(url, *make())
    assert (status // 100, reply["error"]["code"]) == (4, code)


def test_clients_at_once_get_their_own_results_in_their_own_language(url):
    def answer(k):
        body = {"x": [[k, 1], [k + 1, 2]], "y": [1, -1], "order": "random", "seed": k}
        refusal = post(url, f"run?lang={['en', 'zh'][k % 2]}", b"{}")[1]["error"]["message"]
        return (
            post(url, "run", json.dumps(body).encode())[1]["answer"],
            train(**body).answer.tolist(),
            refusal,
        )

    with ThreadPoolExecutor(50) as pool:
        for k, (served, expected, refusal) in enumerate(pool.map(answer, range(few(100)))):
            assert (served, refusal.isascii()) == (expected, k % 2 == 0)
