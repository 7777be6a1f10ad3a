import pytest

from tests.phone.handsets import open_handsets


@pytest.fixture(scope="session")
def new_handset():
    """One browser serves every test, since starting one takes longer than most of them."""
    with open_handsets() as new_handset:
        yield new_handset
