import os

import pytest

# Before Qt loads: no display, one language, and none of the developer's own desktop settings.
os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8")
for name in "QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR":
    os.environ.pop(name, None)


def pytest_addoption(parser):
    parser.addoption("--program", help="a frozen program, for tests/packaging/test_tls.py to start")


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_exception: the test makes the game log an exception on purpose")
    config.addinivalue_line("markers", "lengthy: .ci/run leaves it out, unless given --all")


@pytest.fixture(autouse=True)
def no_logged_exception(request, caplog):
    """The game logs what it survives, such as a failure of the computer. A test must not survive it."""
    yield
    if not request.node.get_closest_marker("logs_exception"):
        records = (*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records)
        assert [record.getMessage() for record in records if record.exc_info] == []


@pytest.fixture(scope="session")
def qapp():
    from seabattle_qt.app import start_qt

    return start_qt(offscreen=True)


@pytest.fixture
def launch(qapp, qtbot, tmp_path):
    """Starts the game on scratch data. Each call is a new start on the same data, unless told otherwise."""
    from tests.driver import Driver

    drivers = []

    def start(folder=tmp_path, **options):
        drivers.append(Driver(folder, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.quit()
    # Or a later test that presses Shift+Insert would open the record that this one copied.
    qapp.clipboard().clear()


@pytest.fixture
def play(launch):
    """The game, just started, on its start popup."""
    return launch()


@pytest.fixture(scope="session")
def relay(tmp_path_factory):
    from tests.relay import Relay

    relay = Relay(tmp_path_factory.mktemp("relay"))
    yield relay
    relay.stop()
