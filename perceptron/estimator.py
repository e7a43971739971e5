"""The perceptron as a scikit-learn classifier. It needs the extra `[sklearn]`."""

import warnings
from collections.abc import Callable
from typing import Any, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from .arrays import Floats
from .catalogue import say
from .errors import InputError, refuse
from .learners.settings import Settings
from .numerics.inputs import check_rows
from .training import train

ACCEPTED = {"accept_sparse": "csr", "dtype": [np.float64, np.float32]}


class PerceptronClassifier(ClassifierMixin, BaseEstimator):
    """Takes the settings of `train`, and any labels. Of two, the later one in sorted order is +1.

    After `fit`, `run_` is the whole run, and `coef_` and `intercept_` are its answer.

    >>> model = PerceptronClassifier().fit([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
    >>> model.run_.updates, model.predict([[0, 0], [5, 5]]).tolist()
    (7, ['no', 'yes'])
    """

    learner: str | None
    zero: str
    classes: Any

    def __init__(
        self,
        algorithm: str = "pla",
        *,
        order: str = "cyclic",
        zero: str = "mistake",
        x0: float = 1.0,
        rate: float | Callable[..., float] | None = None,
        start: ArrayLike | str | None = None,
        max_updates: int | None = None,
        patience: int | None = None,
        seed: int = 0,
        transform: str = "none",
        first_picks: ArrayLike | None = None,
        epochs: int | None = None,
        update: str = "single",
        margin: float = 0.0,
        learn_bias: bool = True,
        learner: str | None = None,
        tie: str = "first",
        lower: str = "predicted",
        classes: ArrayLike | None = None,
        kernel: str | Callable[..., float] = "polynomial",
        degree: int = 2,
        coef0: float = 1.0,
        gamma: float = 1.0,
    ) -> None:
        given = locals()
        self.__dict__.update({name: given[name] for name in Settings.setting_names()})

    # scikit-learn takes whatever has an attribute `transform` for a transformer. So this setting can be
    # set, but is read only through get_params.
    @property
    def transform(self) -> NoReturn:
        raise AttributeError("A classifier has no transform(). The setting is in get_params().")

    @transform.setter
    def transform(self, name: str) -> None:
        self.__dict__["transform"] = name

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self._get_param_names()}

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = self.learner in (None, "multiclass")
        tags.input_tags.sparse = True
        return tags

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        points, labels = validate_data(self, X, y, **ACCEPTED)
        check_classification_targets(labels)
        classes = np.unique(labels)
        if len(classes) < 2 and self.classes is None:
            raise refuse("one_class_to_fit", "y")
        if len(classes) > 2 and self.learner not in (None, "multiclass"):
            raise refuse("binary_only", "y", n=len(classes), learner=self.learner)
        settings = {name: vars(self)[name] for name in Settings.setting_names()}
        # Whatever scikit-learn takes for classes is meant as classes.
        count = len(classes if self.classes is None else self.classes)
        settings["learner"] = self.learner or ("multiclass" if count > 2 else "perceptron")
        self.run_ = run = train(_as_given(X, points), labels, **settings)
        if run.is_cut:
            left = {"updates": f"{run.updates:,}", "wrong": run.answer_mistakes}
            warnings.warn(say("python.not_converged", **left), ConvergenceWarning, stacklevel=2)
        elif run.note:
            warnings.warn(run.note, ConvergenceWarning, stacklevel=2)
        self.classes_: NDArray[Any] = classes if self.classes is None else np.array(run.classes)
        return self

    @property
    def coef_(self) -> Floats:
        return self._weights()[:, 1:]

    @property
    def intercept_(self) -> Floats:
        return self._weights()[:, 0] * self.run_.problem.settings.x0

    def _weights(self) -> Floats:
        if self.run_.problem.learner == "kernel":
            raise AttributeError("A kernel's model is a count for each sample: see run_.answer.")
        return np.atleast_2d(self.run_.answer)

    def decision_function(self, X: ArrayLike) -> Floats:
        """The scores in floats: one for each sample, or with more than two classes a column for each."""
        points = self._checked(X)
        scores = self.run_.scores(points)
        return scores[:, 1] - scores[:, 0] if scores.shape[1:] == (2,) else scores

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """By exact signs. On the boundary it is the first class, unless `zero` is "positive"."""
        points = self._checked(X)
        labels = self.run_.predict(points, zero="negative" if self.zero == "mistake" else None)
        return labels.astype(self.classes_.dtype)

    def _checked(self, X: ArrayLike) -> Any:
        check_is_fitted(self)
        return _as_given(X, validate_data(self, X, reset=False, **ACCEPTED))


def _as_given(X: ArrayLike, checked: Any) -> Any:
    """scikit-learn's check widens a float32 plainly where it stands among other numbers."""
    try:
        return check_rows(X)
    except InputError:  # such as numbers in text, which that check converts
        return checked
