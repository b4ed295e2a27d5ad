import pytest
from hypothesis import settings

from tests.helpers import BANK

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(params=list(BANK.exercises))
def exercise(request):
    """Each shipped exercise in turn."""
    return BANK.exercises[request.param]
