from perceptron.learners.draws import Draws


def test_a_seeds_draws_never_change():
    """Links and scene files store only the seed. These are what NumPy 2.4's Generator.random gives."""
    assert Draws(0).array(2).tolist() == [0.6369616873214543, 0.2697867137638703]
    draws = Draws(2**70, jumped=True)
    assert [draws.one(), *draws.array(1, 2)[0]] == [
        0.09464242471875306,
        0.9137621900327938,
        0.2499513454741248,
    ]
