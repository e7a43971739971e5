"""Small programs in the shapes that students write. Each takes lists x and y, with labels ±1.

A faulty one ends its faulty line with `# slip`. Those that fit another known rule are in UNSURE.
"""

import os
import random
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

RIGHT, WRONG, UNSURE = {}, {}, {}


def right(program):
    RIGHT[program.__name__] = program
    return program


def wrong(words, table=WRONG, **known):
    """`words` must be in the review."""

    def noted(program):
        table[program.__name__] = program, words, known
        return program

    return noted


def unsure(words, **known):
    return wrong(words, UNSURE, **known)


def with_ones(x):
    return np.c_[np.ones(len(x)), x]


def mistakes(w, rows, y):
    return int((np.sign(rows @ w) != y).sum())


@right
def numpy_function(x, y):
    rows, w = with_ones(x), np.zeros(len(x[0]) + 1)
    while True:
        is_clean = True
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                w += label * row
                is_clean = False
        if is_clean:
            return w


@right
def plain_lists(x, y):
    w, b, errors = [0.0] * len(x[0]), 0.0, 1
    while errors:
        errors = 0
        for i in range(len(x)):
            s = b
            for j in range(len(w)):
                s += w[j] * x[i][j]
            if y[i] * s <= 0:
                for j in range(len(w)):
                    w[j] += y[i] * x[i][j]
                b += y[i]
                errors += 1
    return w, b


@right
def bias_in_the_list(x, y):
    weights = [0.0 for _ in range(len(x[0]) + 1)]
    for _ in range(200):
        for row, label in zip(x, y, strict=True):
            activation = weights[0] + sum(weights[i + 1] * row[i] for i in range(len(row)))
            error = (label + 1) // 2 - (1 if activation >= 0 else 0)
            weights[0] = weights[0] + 0.5 * error
            for i in range(len(row)):
                weights[i + 1] = weights[i + 1] + 0.5 * error * row[i]
    return weights


@right
def three_numbers(x, y):
    w1 = w2 = b = count = 0
    while wrong := [n for n in range(len(y)) if y[n] * (w1 * x[n][0] + w2 * x[n][1] + b) <= 0]:
        n = wrong[0]
        w1 += y[n] * x[n][0]
        w2 += y[n] * x[n][1]
        b += y[n]
        count += 1
    print(w1, w2, b, count)


@right
def three_numbers_copied_to_a_list_after_each_pass(x, y):
    w1 = w2 = b = 0
    w_b = None
    while w_b != [w1, w2, b]:
        w_b = [w1, w2, b]
        for (u, v), label in zip(x, y, strict=True):
            if label * (w1 * u + w2 * v + b) <= 0:
                w1, w2, b = w1 + label * u, w2 + label * v, b + label


@right
def names_that_say_nothing(x, y):
    rows, v, k = np.array(x, float), np.zeros(2), 0.0
    for turn in range(600):
        row, label = rows[turn % len(y)], y[turn % len(y)]
        if label * (row @ v + k) <= 0:
            v = v + label * row
            k = k + label


@right
def numbers_whose_names_say_nothing(x, y):
    p = q = r = steps = 0
    for (u, v), label in list(zip(x, y, strict=True)) * 200:
        if label * (p * u + q * v + r) <= 0:
            p, q, r = p + label * u, q + label * v, r + label
            steps += 1
    return steps


class Estimator:
    def fit(self, x, y):
        self.w_ = np.random.default_rng(1).normal(0, 0.01, 1 + x.shape[1])
        self.errors_ = []
        for _ in range(200):
            errors = 0
            for row, target in zip(x, y, strict=True):
                update = 0.1 * (target - self.predict(row))
                self.w_[1:] += update * row
                self.w_[0] += update
                errors += int(update != 0)
            self.errors_.append(errors)
        return self

    def predict(self, row):
        return np.where(row @ self.w_[1:] + self.w_[0] >= 0, 1, -1)


@right
def a_class_with_a_random_start(x, y):
    return Estimator().fit(np.array(x), y)


@dataclass(slots=True)
class Model:
    weights: list
    bias: float = 0

    def update(self, row, label):
        self.weights = [w + label * value for w, value in zip(self.weights, row, strict=True)]
        self.bias += label

    def is_wrong(self, row, label):
        return label * (np.dot(self.weights, row) + self.bias) <= 0


@right
def a_method_for_the_update(x, y):
    model = Model([0, 0])
    while any(map(model.is_wrong, x, y)):
        for row, label in zip(x, y, strict=True):
            if model.is_wrong(row, label):
                model.update(row, label)


def corrected(w, row, label):
    new = w + label * row
    return new  # noqa: RET504


@right
def a_helper_and_random_picks(x, y):
    rows, w, draws = with_ones(x), np.zeros(3), random.Random(0)
    while wrong := np.flatnonzero(np.sign(rows @ w) != y).tolist():
        n = draws.choice(wrong)
        w = corrected(w, rows[n], y[n])
    return w, len(wrong)


@right
def a_column_and_half_steps(x, y):
    rows, theta = np.c_[x, np.ones(len(x))], np.zeros((3, 1))
    for _ in range(200):
        for n in range(len(y)):
            row = rows[n].reshape(-1, 1)
            theta += 0.1 * (y[n] - np.sign(theta.T @ row)) * row
    return theta


@right
def a_dict_and_a_threshold(x, y):
    model = {"w": np.zeros(2), "threshold": 0.0}
    for _ in range(200):
        for row, label in zip(np.array(x), y, strict=True):
            if (1 if row @ model["w"] > model["threshold"] else -1) != label:
                model["w"] += label * row
                model["threshold"] -= label
    return model


@right
def by_recursion(x, y):
    def learn(w):
        wrong = np.flatnonzero(y * (with_ones(x) @ w) <= 0)
        if not len(wrong):
            return w
        w = w + y[wrong[0]] * with_ones(x)[wrong[0]]
        return learn(w)

    return learn(np.zeros(3))


@right
def in_fractions(x, y):
    w, rows = [Fraction(0)] * 3, [[1, *map(Fraction, map(str, row))] for row in x]
    for _ in range(200):
        for row, label in zip(rows, y, strict=True):
            if label * sum(a * b for a, b in zip(w, row, strict=True)) <= 0:
                w = [a + Fraction(1, 4) * label * b for a, b in zip(w, row, strict=True)]
    return w


@right
def in_float32_with_out(x, y):
    rows, w = with_ones(x).astype(np.float32), np.zeros(3, np.float32)
    for _ in range(200):
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                np.add(w, np.float32(0.1 * label) * row, out=w)
    return w


@right
def many_runs_from_random_starts(x, y):
    rows, draws, counts = with_ones(x), np.random.default_rng(0), []
    for _ in range(20):
        w, count = draws.normal(size=3), 0
        while mistakes(w, rows, y):
            n = draws.choice(np.flatnonzero(np.sign(rows @ w) != y))
            w += y[n] * rows[n]
            count += 1
        counts.append(count)
    return np.mean(counts)


@right
def a_start_filled_in_and_an_end_rescaled(x, y):
    w, draws = [0, 0, 0], random.Random(2)
    for j in range(3):
        w[j] = draws.uniform(-1, 1)
    for _ in range(200):
        for row, label in zip(with_ones(x).tolist(), y, strict=True):
            if label * np.dot(w, row) <= 0:
                w[0] += label * row[0]
                w[1] += label * row[1]
                w[2] += label * row[2]
    w = [value / max(map(abs, w)) for value in w]


@right
def a_history_and_a_generator(x, y):
    def states():
        w = np.zeros(3)
        while wrong := np.flatnonzero(y * (with_ones(x) @ w) <= 0).tolist():
            w_old = w.copy()
            delta = y[wrong[-1]] * with_ones(x)[wrong[-1]]
            w = w_old + delta
            yield w

    return list(states())


@right
def averaged(x, y):
    rows, w, total, count = with_ones(x), np.zeros(3), np.zeros(3), 0
    for _ in range(100):
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                w = w + label * row
            total += w
            count += 1
    return total / count


@right
def averaged_with_a_cache(x, y):
    rows, w, u, c = with_ones(x), np.zeros(3), np.zeros(3), 1
    for _ in range(100):
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                w += label * row
                u += label * c * row
            c += 1
    return w - u / c


@right
def an_experiment_at_two_rates(x, y):
    rows = with_ones(x)
    for rate in (1, 0.5):
        w = np.zeros(3)
        while wrong := np.flatnonzero(y * (rows @ w) <= 0).tolist():
            w += rate * y[wrong[0]] * rows[wrong[0]]


class WithDefaults:
    b = 0

    def fit(self, x, y):
        self.w = np.zeros(2)
        for row, label in list(zip(np.array(x), y, strict=True)) * 200:
            if label * (row @ self.w + self.b) <= 0:
                self.w += label * row
                self.b += label


@right
def a_bias_that_starts_in_the_class(x, y):
    WithDefaults().fit(x, y)


@right
def an_exit_that_ends_python(x, y):
    numpy_function(x, y)
    os._exit(0)


@right
def names_that_mislead(x, y):
    w, b, w_star = np.zeros(2), 0, np.array([0.3, 0.4])
    for row, label in list(zip(np.array(x), y, strict=True)) * 200:
        w_norm = w @ w
        if label * (row @ w + b) <= 0:
            w, b = w + label * row, b + label
    print(w_star, w_norm)


def pocket(x, y, keep=np.copy, compared=lambda t: True, answers_with_the_last=False, updates=30):
    rows, w, draws = with_ones(x), np.zeros(3), random.Random(3)
    best_w, fewest = keep(w), len(y) + 1
    for t in range(1, updates + 1):
        if not (wrong := np.flatnonzero(np.sign(rows @ w) != y).tolist()):
            break
        n = draws.choice(wrong)
        w += y[n] * rows[n]
        if compared(t) and mistakes(w, rows, y) < fewest:
            best_w, fewest = keep(w), mistakes(w, rows, y)
    return w if answers_with_the_last else best_w


@right
def a_pocket(x, y):
    return pocket(x, y)


@right
def a_pocket_with_its_bias_apart(x, y):
    rows, w, b = np.array(x), np.zeros(2), 0
    best_w, best_b, fewest = w, b, len(y)
    for row, label in list(zip(rows, y, strict=True)) * 100:
        if label * (row @ w + b) <= 0:
            w, b = w + label * row, b + label
            if (count := (y * (rows @ w + b) <= 0).sum()) < fewest:
                best_w, best_b, fewest = w, b, count
    print(best_w, best_b)


@right
def a_pocket_that_becomes_the_weights(x, y):
    rows, w = with_ones(x), np.zeros(3)
    best_w = w.copy()
    for row, label in list(zip(rows, y, strict=True)) * 50:
        if label * (row @ w) <= 0:
            w += label * row
            if mistakes(w, rows, y) < mistakes(best_w, rows, y):
                best_w = w.copy()
    w = best_w


@right
def a_pocket_in_an_experiment(x, y):
    for _ in range(3):
        pocket(x, y)


@wrong("are two names for one array")
def a_pocket_in_an_experiment_that_is_no_copy(x, y):
    for _ in range(3):
        pocket(x, y, keep=lambda w: w)


@wrong("are two names for one array")
def a_pocket_that_is_no_copy(x, y):
    return pocket(x, y, keep=lambda w: w)


@wrong("Your answer is the last weights", algorithm="pocket")
def a_pocket_that_is_not_returned(x, y):
    return pocket(x, y, answers_with_the_last=True)


@wrong("Your answer is the start", algorithm="pocket")
def a_pocket_that_never_counts(x, y):
    return pocket(x, y, compared=lambda t: False)


@wrong("Compare after every update", algorithm="pocket")
def a_pocket_that_compares_once_a_pass(x, y):
    rows, w, best, fewest = with_ones(x), np.zeros(3), None, len(y) + 1
    for _ in range(6):
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                w = w + label * row
        if mistakes(w, rows, y) < fewest:
            best, fewest = w, mistakes(w, rows, y)
    return best


@wrong("takes it only if it is better")
def a_pocket_that_keeps_only_improvements(x, y):
    rows, w, draws = with_ones(x), np.zeros(3), random.Random(0)
    for _ in range(30):
        n = draws.choice(np.flatnonzero(np.sign(rows @ w) != y))
        w_new = w + y[n] * rows[n]
        if mistakes(w_new, rows, y) < mistakes(w, rows, y):
            w = w_new
    return w


@wrong("takes it only if it is better")
def a_pocket_that_keeps_a_worse_first_update_and_then_only_improvements(x, y):
    rows, w, fewest, draws = with_ones(x), np.array([-1.5, 1, 0.7]), len(y) + 1, random.Random(0)
    for _ in range(30):
        n = draws.choice(np.flatnonzero(np.sign(rows @ w) != y))
        w_new = w + y[n] * rows[n]
        if mistakes(w_new, rows, y) < fewest:
            w, fewest = w_new, mistakes(w_new, rows, y)
    return w


@wrong("Your answer is the last weights", algorithm="pocket")
def a_pocket_that_is_not_returned_and_has_its_bias_split_off(x, y):
    w = pocket(x, y, answers_with_the_last=True)
    return w[0], w[1:]


@wrong("takes it only if it is better")
def a_pocket_in_an_experiment_that_keeps_only_improvements(x, y):
    for _ in range(3):
        a_pocket_that_keeps_only_improvements(x, y)


@wrong("goes back to the weights")
def a_pocket_that_goes_back(x, y):
    rows, w, best, draws = with_ones(x), np.zeros(3), np.zeros(3), random.Random(0)
    for _ in range(30):
        n = draws.choice(np.flatnonzero(np.sign(rows @ best) != y))
        w = best + y[n] * rows[n]  # slip
        if mistakes(w, rows, y) < mistakes(best, rows, y):
            best = w
    return best


def with_update(x, y, update, is_wrong=lambda w, row, label: label * (row @ w) <= 0):
    w = np.zeros(3)
    for _ in range(8):
        for row, label in zip(with_ones(x), y, strict=True):
            if is_wrong(w, row, label):
                w = update(w, row, label)  # slip
    return w


@wrong("Is the sign right?")
def the_wrong_sign(x, y):
    return with_update(x, y, lambda w, row, label: w - label * row)


@wrong("where it needs +=")
def overwriting(x, y):
    return with_update(x, y, lambda w, row, label: label * row)


@wrong("the old weights twice")
def doubling(x, y):
    return with_update(x, y, lambda w, row, label: w + w + label * row)


@wrong("to every weight")
def the_bias_added_to_every_weight(x, y):
    return with_update(x, y, lambda w, row, label: w + label * row + label * np.array([0, 1, 1]))


@wrong("Is the bias in your score?")
def no_bias_in_the_score(x, y):
    return with_update(
        x, y, lambda w, row, label: w + label * row, lambda w, row, label: label * (row[1:] @ w[1:]) <= 0
    )


@wrong("Are the brackets right?")
def the_bias_outside_the_brackets(x, y):
    return with_update(
        x,
        y,
        lambda w, row, label: w + label * row,
        lambda w, row, label: label * (row[1:] @ w[1:]) + w[0] <= 0,
    )


@wrong("Look at the test")
def random_rows_added_right_or_wrong(x, y):
    w, rows = np.zeros(3), with_ones(x)
    for n in random.Random(1).choices(range(len(y)), k=40):
        w += y[n] * rows[n]  # slip


@wrong("every point in turn")
def every_row_added(x, y):
    return with_update(x, y, lambda w, row, label: w + label * row, lambda *_: True)


@wrong("say < 0")
def a_strict_test(x, y):
    return with_update(
        x, y, lambda w, row, label: w + label * row, lambda w, row, label: label * (row @ w) < 0
    )


@wrong("the average over the updates", algorithm="averaged")
def an_average_over_updates(x, y):
    w, history = np.zeros(3), []
    for _ in range(5):
        for row, label in zip(with_ones(x), y, strict=True):
            if label * (row @ w) <= 0:
                w = w + label * row
                history.append(w)
    return np.mean(history, axis=0)


@unsure("once for each feature")
def the_bias_updated_for_each_feature(x, y):
    w, b = [0, 0], 0
    for row, label in list(zip(x, y, strict=True)) * 8:
        if label * (np.dot(w, row) + b) <= 0:
            for j in range(2):
                w[j] += label * row[j]
                b += label
    return w, b


@unsure("required margin")
def a_margin(x, y):
    w, rows = np.zeros(3), with_ones(x)
    while short := np.flatnonzero(y * (rows @ w) < 6).tolist():
        w += y[short[0]] * rows[short[0]]


@unsure("the batch rule")
def batches(x, y):
    w, rows = np.zeros(3), with_ones(x)
    for _ in range(50):
        gradient = np.zeros(3)
        for row, label in zip(rows, y, strict=True):
            if label * (row @ w) <= 0:
                gradient += label * row
        w += 0.1 * gradient / len(y)


@unsure("the batch rule")
def batches_added_point_by_point(x, y):
    w, rows = np.zeros(3), with_ones(x)
    for _ in range(50):
        for n in np.flatnonzero(y * (rows @ w) <= 0):
            w += y[n] * rows[n]


@unsure("the rate varies")
def a_falling_rate(x, y):
    w, rows = np.zeros(3), with_ones(x)
    for t in range(100):
        if y[t % len(y)] * (rows[t % len(y)] @ w) <= 0:
            w += y[t % len(y)] * rows[t % len(y)] / (1 + t)


@unsure("are rescaled")
def normalised(x, y):
    return with_update(x, y, lambda w, row, label: (w + label * row) / np.linalg.norm(w + label * row))


@unsure("No step adds any of these points")
def other_points(x, y):
    return numpy_function((np.array(x) - np.mean(x, axis=0)) / np.std(x, axis=0), y)


@unsure("Of the first 2, 1 is right. This is run 2.")
def a_second_run_on_other_labels(x, y):
    numpy_function(x, y)
    numpy_function(x, [1 if row[0] > 1 else -1 for row in x])


def no_second_look(x, y):
    w, rows, n, right_in_a_row = np.zeros(3), with_ones(x), 0, 0
    while right_in_a_row < len(y):
        if y[n] * (rows[n] @ w) <= 0:
            w += y[n] * rows[n]
            right_in_a_row = 0
        n, right_in_a_row = (n + 1) % len(y), right_in_a_row + 1


@unsure("IndexError")
def a_crash(x, y):
    w, rows = np.zeros(3), with_ones(x)
    for n in range(len(y) + 1):
        if y[n] * (rows[n] @ w) <= 0:
            w += y[n] * rows[n]
