import pytest

from models.paths import DATA


def pytest_runtest_setup(item):
    if item.get_closest_marker("needs_data") and not DATA.exists():
        pytest.skip("the data folder is missing")
