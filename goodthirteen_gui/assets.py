"""The one place that knows where the files of `resources/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a bundle carries its own copy; a checkout keeps them beside the package.
_ROOT = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource_path(name: str) -> Path:
    """Locate a resource by its path below `resources/`, such as "icons/app.svg"."""
    path = _ROOT / name
    if not path.exists():
        raise FileNotFoundError(f"The installation is incomplete: {path} is missing.")
    return path
