import pytest

from tests.phone.handsets import open_handsets


@pytest.fixture(autouse=True)
def _restart_at_once(monkeypatch):
    monkeypatch.setattr("firmware_host.support.child.RESPAWN_S", 0)


@pytest.fixture(scope="session")
def new_handset():
    """One browser serves every test, since starting one takes longer than most of them."""
    with open_handsets() as new_handset:
        yield new_handset
