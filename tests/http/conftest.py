import pytest
from tests.http.support import serving


@pytest.fixture
def client():
    with serving() as client:
        yield client
