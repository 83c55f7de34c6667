import logging

import pytest
from support.visiting import served

from wowtcg.web import limits


@pytest.fixture(autouse=True)
def _nothing_goes_wrong_unseen(caplog, tmp_path, monkeypatch):
    """The server outlives many faults, and only logs them."""
    monkeypatch.setenv("WOWTCG_DATA_DIR", str(tmp_path / "data"))
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


@pytest.fixture
def client():
    with served() as client:
        yield client


@pytest.fixture
def shared():
    """As with --host. The client is a guest unless it sends `as_host`."""
    with served(host="127.0.0.1") as client:
        yield client


@pytest.fixture
def unlimited(monkeypatch):
    monkeypatch.setattr(limits, "BURST", 10**9)
