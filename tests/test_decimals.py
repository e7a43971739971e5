from fractions import Fraction

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from perceptron.numerics.decimals import MOST_WHOLE, as_decimals, as_whole


@given(st.lists(st.floats(-MOST_WHOLE, MOST_WHOLE)))
def test_both_exact_forms_are_the_decimals_that_python_prints(values):
    whole, unit = as_whole(np.array(values))
    printed = [Fraction(repr(value)) for value in values]
    assert (
        [n * Fraction(unit) for n in whole] == list(map(Fraction, as_decimals(np.array(values)))) == printed
    )
