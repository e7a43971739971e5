"""Small capital letters, each a little different, as if written by hand."""

from typing import Any

import numpy as np

from ..arrays import Floats
from ..learners.draws import Draws

WIDTH = 9
STRAY_PIXELS = 0.02  # the share that is flipped

# Each stroke goes from (across, down) to (across, down), in a box of side 1.
STROKES: dict[str, list[tuple[float, float, float, float]]] = {
    "H": [(0, 0, 0, 1), (1, 0, 1, 1), (0, 0.5, 1, 0.5)],
    "L": [(0, 0, 0, 1), (0, 1, 1, 1)],
    "T": [(0, 0, 1, 0), (0.5, 0, 0.5, 1)],
    "Z": [(0, 0, 1, 0), (1, 0, 0, 1), (0, 1, 1, 1)],
}


def glyph_scene() -> dict[str, Any]:
    """Twelve of each letter, in turn."""
    letters, draws = list(STROKES), Draws(1)
    y = [letters.index(letter) for letter in "TLHZ" * 12]
    columns = [f"r{row + 1}c{column + 1}" for row, column in np.ndindex(WIDTH, WIDTH)]
    return {
        "x": [_glyph(letters[k], draws).tolist() for k in y],
        "y": y,
        "settings": {"learner": "multiclass"},
        "picture_width": WIDTH,
        "source": {"file": "", "columns": columns, "classes": letters, "layout": None, "scaling": None},
    }


def _glyph(letter: str, draws: Draws) -> Floats:
    """The pixels, row by row: 1 where there is ink. The letter is 5 to 7 pixels wide and high."""
    corner = 1 + (draws.array(2) < 0.5)
    size = 6 + (draws.array(2) < 0.5) - corner
    has_ink = np.zeros((WIDTH, WIDTH), dtype=bool)
    for stroke in STROKES[letter]:
        along = np.linspace(stroke[:2], stroke[2:], 2 * WIDTH)
        places = np.floor(corner + along * size + 0.5).astype(int)
        has_ink[places[:, 1], places[:, 0]] = True
    return (has_ink.ravel() ^ (draws.array(WIDTH**2) < STRAY_PIXELS)).astype(float)
