"""Small problems on grids, where ties are the rule and floats go astray."""

from hypothesis import strategies as st

from . import plain

SCALES = ["e-1", "e0", "e-10", "e8", "e-200", "e30", ".3333333333333333"]


@st.composite
def points(draw, scales=SCALES):
    scale, features = draw(st.sampled_from(scales)), draw(st.integers(1, 3))
    value = st.integers(-9, 9).map(lambda digit: float(f"{digit}{scale}"))
    x = draw(st.lists(st.lists(value, min_size=features, max_size=features), min_size=1, max_size=9))
    return x, draw(st.lists(st.sampled_from([-1, 1]), min_size=len(x), max_size=len(x)))


@st.composite
def problems(draw, scales=SCALES):
    x, y = draw(points(scales))
    choices = {
        "algorithm": ["pla", "pocket"],
        "order": ["cyclic", "restart", "shuffled", "reshuffled", "random"],
        "zero": ["mistake", "negative", "positive"],
        "x0": [0, 1, 0.1, -1],
        "rate": [1, 0.1, 0.7],
        "max_updates": [80, 7, 0],
        "seed": range(50),
        "transform": ["none", "quadratic"] if len(x[0]) == 2 else ["none"],
    }
    settings = {name: draw(st.sampled_from(values)) for name, values in choices.items()}
    if settings["order"] == "random":
        settings["patience"] = draw(st.sampled_from([None, 3, 20]))
    if draw(st.booleans()):
        size = 6 if settings["transform"] == "quadratic" else len(x[0]) + 1
        start = [draw(st.integers(-20, 20)) / 10 for _ in range(size)]
        settings["start"] = [start[0] if settings["x0"] else 0, *start[1:]]
    for made in range(draw(st.sampled_from([0, 0, 1, 4]))):
        if wrong := plain.train(x, y, **settings | {"max_updates": made}).wrong:
            settings["first_picks"] = [*settings.get("first_picks", []), draw(st.sampled_from(wrong))]
    return x, y, settings
