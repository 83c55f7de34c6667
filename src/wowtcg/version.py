"""Which version of the program this is."""

from importlib.metadata import PackageNotFoundError, version


def installed_version() -> str:
    try:
        return version("wowtcg")
    except PackageNotFoundError:
        return "(not installed)"
