"""The perceptron as a scikit-learn classifier. It needs the extra `[sklearn]`."""

import warnings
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
from .numerics.signs import signs_under
from .training import train

ACCEPTED = {"accept_sparse": "csr", "dtype": [np.float64, np.float32]}


class PerceptronClassifier(ClassifierMixin, BaseEstimator):
    """Takes the settings of `train`, and any two labels. The later one in sorted order is +1.

    After `fit`, `run_` is the whole run, and `coef_` and `intercept_` are its answer.

    >>> model = PerceptronClassifier().fit([[3, 3], [4, 3], [1, 1]], ["yes", "yes", "no"])
    >>> model.run_.updates, model.predict([[0, 0], [5, 5]]).tolist()
    (7, ['no', 'yes'])
    """

    def __init__(
        self,
        algorithm: str = "pla",
        *,
        order: str = "cyclic",
        zero: str = "mistake",
        x0: float = 1.0,
        rate: float = 1.0,
        start: ArrayLike | None = None,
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
    ) -> None:
        given = locals()
        self.__dict__.update({name: given[name] for name in Settings.model_fields})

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
        tags.classifier_tags.multi_class = False
        tags.input_tags.sparse = True
        return tags

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        points, labels = validate_data(self, X, y, **ACCEPTED)
        check_classification_targets(labels)
        classes, which = np.unique(labels, return_inverse=True)
        if len(classes) != 2:
            raise refuse("not_two_classes", "y", n=len(classes))
        self.run_ = train(
            _as_given(X, points), 2 * which - 1, **{name: vars(self)[name] for name in Settings.model_fields}
        )
        if self.run_.is_cut:
            left = {"updates": f"{self.run_.updates:,}", "wrong": self.run_.answer_mistakes}
            warnings.warn(say("python.not_converged", **left), ConvergenceWarning, stacklevel=2)
        self.classes_: NDArray[Any] = classes
        self.coef_ = self.run_.answer[None, 1:]
        self.intercept_ = self.run_.answer[:1] * self.run_.problem.settings.x0
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """The scores wᵀx, in floats. A tie is exactly 0."""
        points = self._checked(X)
        samples = self.run_.problem.samples.alike(points, np.ones(points.shape[0]))
        signs = signs_under(samples, self.run_.exact_answer[None])[0]
        return np.asarray(signs * np.abs(samples.rows @ self.run_.answer))

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """By exact signs. On the boundary it is the first class, unless `zero` is "positive"."""
        points = self._checked(X)
        return np.asarray(self.classes_[(self.run_.predict(points) > 0).astype(int)])

    def _checked(self, X: ArrayLike) -> Any:
        check_is_fitted(self)
        return _as_given(X, validate_data(self, X, reset=False, **ACCEPTED))


def _as_given(X: ArrayLike, checked: Any) -> Any:
    """scikit-learn's check widens a float32 plainly where it stands among other numbers."""
    try:
        return check_rows(X)
    except InputError:  # such as numbers in text, which that check converts
        return checked
