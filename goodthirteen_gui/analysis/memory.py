"""Keeps the answers of searches, so that work which had to make way is not done twice."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from goodthirteen_gui.i18n import current_language

_P = ParamSpec("_P")
_R = TypeVar("_R")
_MOST_ANSWERS = 512


def remembered(search: Callable[_P, _R]) -> Callable[_P, _R]:
    """Like `lru_cache`, but blind to the last argument, which is a budget."""
    answers: dict[tuple[Any, ...], _R] = {}

    @wraps(search)
    def recall(*arguments: _P.args, **named: _P.kwargs) -> _R:
        key = (current_language(), *arguments[:-1])
        answer = answers.pop(key) if key in answers else search(*arguments, **named)
        answers[key] = answer
        if len(answers) > _MOST_ANSWERS:
            del answers[next(iter(answers))]
        return answer

    return recall
