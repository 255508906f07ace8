"""Both builds start, play a round and keep it, in the two engines that are not Chromium."""

import os
import socket
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from chickenfoot.site.server import HOST
from tests.browser.driver import CONTROLS
from tests.browser.harness import serve
from tests.browser.relays import Relay
from tools.browsers import find_program

# Selenium's own WebKitGTK driver raises this.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

TIMEOUT = 90
GAME = "#deal=engines&opponents=2&rounds=2&pace=instant"
DOTS = """return [...document.querySelectorAll("#hand .half")].map((half) => {
  const { boxShadow, width } = getComputedStyle(half, "::before");
  const isSeen = parseFloat(width) > half.offsetWidth / 7;
  return [half.textContent, isSeen ? boxShadow.split("rgb").length : 0];
});"""
HAS_LATER_FONT = """return [...document.fonts].some(
  ({ family, status }) => family.includes("Fraunces More") && status === "loaded");"""
CONNECTS = """const [url, answer] = arguments;
Object.assign(new WebSocket(url), { onopen: () => answer(true), onerror: () => answer(false) });"""


@pytest.fixture
def dead_proxy():
    """Every host but this computer is sent through it, and it takes no connection."""
    with socket.socket() as holder:
        holder.bind((HOST, 0))
        yield f"{HOST}:{holder.getsockname()[1]}"


@pytest.fixture
def firefox(dead_proxy):
    options = webdriver.FirefoxOptions()
    options.proxy = Proxy({"httpProxy": dead_proxy, "sslProxy": dead_proxy, "noProxy": [HOST]})
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_hijacking_localhost", True)
    options.binary_location = find_program("firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(find_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def display():
    """A screen of its own, since WebKitGTK has no headless mode."""
    command = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x768x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def webkit(display, dead_proxy):
    # With no binary named, the driver starts the MiniBrowser that was installed with it.
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(find_program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    # Its driver hangs when it is given WebDriver's own setting for a proxy.
    options.add_argument("--automation")
    options.add_argument(f"--proxy=http://{dead_proxy}")
    options.add_argument(f"--ignore-host={HOST}")
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    driver = request.getfixturevalue(request.param)
    # WebKitGTK's driver has no limit of its own, and a hang must fail the test.
    driver.command_executor.client_config.timeout = TIMEOUT
    # Small, because every frame is painted in software.
    driver.set_window_size(500, 740)
    return driver


@pytest.fixture(params=["site", "single"])
def url(request, dist):
    with serve(dist / "site") as host:
        yield host.url if request.param == "site" else (dist / "chickenfoot.html").as_uri()


def settled(driver, since=None):
    """The phase and revision of the next view, after `since`, that waits for the player."""

    def view(_):
        data = driver.execute_script("return { ...document.body.dataset }")
        if data["phase"] == "failed":
            pytest.fail(driver.find_element(By.ID, "failure").get_property("textContent"))
        waiting = data["phase"] in ("loading", "wait") or data["revision"] == since
        return None if waiting else (data["phase"], data["revision"])

    return WebDriverWait(driver, TIMEOUT, poll_frequency=0.02).until(view)


def check_that_each_number_is_drawn_as_so_many_dots(driver):
    counts = dict(driver.execute_script(DOTS))
    assert counts.keys() >= {"0", "9", "10", "11", "12"}
    assert counts == {pips: int(pips) for pips in counts}


def test_a_round_is_drawn_played_and_kept(driver, url):
    driver.get(url + GAME)
    phase, revision = settled(driver)
    check_that_each_number_is_drawn_as_so_many_dots(driver)
    taps = 0
    while phase in ("tile", "line", "stuck"):
        driver.find_element(By.CSS_SELECTOR, CONTROLS[phase]).click()
        phase, revision = settled(driver, since=revision)
        taps += 1
    assert phase == "round-over"
    assert taps >= 10
    driver.refresh()
    phase, revision = settled(driver)
    assert phase == "round-over"
    driver.back()
    assert settled(driver, since=revision)[0] == "menu"


def test_a_shared_table_is_opened_through_a_relay(driver, url):
    driver.implicitly_wait(TIMEOUT)
    with Relay() as relay:
        driver.get(f"{url}#together&seats=pp&deal=engines&relay={relay.url}")
        driver.find_element(By.CSS_SELECTOR, "body[data-link=sent]")
        assert len(relay.held()) == 1
        code = driver.find_element(By.CSS_SELECTOR, "[data-qr]")
        assert "data:image/svg+xml" in code.value_of_css_property("background-image")

        # The same relay by another name, which the policy allows and the proxy does not.
        assert not driver.execute_async_script(CONNECTS, relay.url.replace(HOST, "localhost"))


def test_names_and_points_are_typed_into_the_score_pad_in_spanish(driver, dist):
    driver.implicitly_wait(TIMEOUT)
    driver.get((dist / "chickenfoot.html").as_uri() + "#pad&lang=es")
    driver.find_element(By.ID, "new-name").send_keys("Ann", Keys.ENTER, "Bo", Keys.ENTER)
    driver.find_element(By.ID, "up-1")
    driver.find_element(By.CSS_SELECTOR, "[data-action=new-game]").click()
    driver.find_element(By.ID, "onward").click()
    driver.find_element(By.ID, "points").send_keys("12+07", Keys.ENTER, "5", Keys.ENTER)
    driver.find_element(By.ID, "cell-2-0")
    assert [cell.text for cell in driver.find_elements(By.CSS_SELECTOR, "tfoot td")] == ["19", "5"]
    assert (driver.title, driver.find_element(By.ID, "title").text) == (
        "Pata de Gallina",
        "Anotador",
    )
    # The fonts' other letters are declared in a sheet that is added later.
    WebDriverWait(driver, TIMEOUT).until(lambda _: driver.execute_script(HAS_LATER_FONT))
