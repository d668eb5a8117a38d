import pytest
from starlette.testclient import TestClient

from tests.support.devices import Device
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.web.app import create_app


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def app(household):
    return create_app(household, names=["games.example"])


@pytest.fixture
def client(app):
    def client(token=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return TestClient(app, "http://127.0.0.1:8417", headers=headers, follow_redirects=False)

    return client


@pytest.fixture
def access(household):
    return Access(household, OWNER)


@pytest.fixture
def owner(client, access, alice):
    return client(access.issue(Role.OWNER, alice.id))


@pytest.fixture
def guest(client, access, alice):
    invitation = access.issue(Role.INVITATION)

    def guest(name, **details):
        made = client(invitation).post("/api/players", json={"name": name, **details})
        return client(made.json()["token"])

    return guest


@pytest.fixture
def device(app):
    return lambda: Device(app)


@pytest.fixture
def invitation(access, alice):
    return access.printed_invitation()


@pytest.fixture
def teacher(device, access, alice):
    """A tab of the owner's browser, showing alice."""
    laptop = device()
    laptop.open(access.for_a_server()[0])
    return laptop.tab()


@pytest.fixture
def pupil(device, invitation):
    return lambda name: device().join(invitation, name)
