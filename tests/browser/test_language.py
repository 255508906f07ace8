"""The page in Spanish, from its first paint, and in a language made up to show what is left out."""

import json
from functools import partial

from playwright.sync_api import expect

from chickenfoot.site import bundle
from tests.app.saved import new_match
from tests.browser import driver, harness, together_tour, tour
from tests.browser.positions import GAME, make_a_move, position
from tests.browser.test_access import AXE, CLIPPED, RUN_AXE
from tests.browser.test_fit import FAULTS, SIZES
from tests.building import RELAYS
from tests.languages import BIRD_NAMES, PSEUDO, SPOKEN, bypassing, write_pseudo

PLAY = "Jugar unos 10 minutos"
NAMES = [*tour.TYPED, *BIRD_NAMES]  # A long one is cut short in any language.
SMALLEST = (320, 568)
# All that the page has ever held, whether or not a frame was painted.
WATCH = """window.seen = new Set();
new MutationObserver(() => {
  for (const one of document.querySelectorAll("body > :not(script, noscript)")) {
    seen.add(`${document.documentElement.lang} ${document.title} ${one.textContent}`);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });"""
TEXTS = """(attributes) => {
  const all = [...document.querySelectorAll("body *:not(script, noscript, kbd)")];
  const own = (one) => [...one.childNodes].filter((node) => node.nodeType === 3);
  const added = (one) => ["::before", "::after"].map((part) => getComputedStyle(one, part).content)
    .filter((content) => content.startsWith('"'));
  return [document.title, ...all.flatMap((one) => [
    ...own(one).map((node) => node.data),
    ...attributes.map((name) => one.getAttribute(name) ?? ""),
    ...added(one),
  ])];
}"""
# Words that are cut off, or broken in the middle for want of room.
CRAMPED = """(names) => {
  const faults = [], range = new Range();
  const walker = document.createTreeWalker(document.querySelector("dialog") ?? frame, 4);
  for (let node; (node = walker.nextNode());) {
    const box = node.parentElement;
    if (!box.checkVisibility() || box.closest(".spoken, option, textarea, svg, .camera")) continue;
    if (names.some((name) => node.data.includes(name))) continue;
    for (const word of node.data.matchAll(/\\p{L}{2,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`${word[0]} is broken`);
    }
    const holder = box.clientWidth ? box : box.parentElement;
    if (holder.clientWidth > 1 && holder.scrollWidth > holder.clientWidth + 1) {
      faults.push(`${node.data} is cut off`);
    }
  }
  return faults;
}"""


def language(page):
    return page.evaluate("document.documentElement.lang")


def choose(page, name, code):
    driver.act(page, "settings")
    page.get_by_label(name).check()
    expect(page.locator("html")).to_have_attribute("lang", code)
    driver.click(page, "close")


def watched(new_context, languages=None, **options):
    context = new_context(painted=False, **options)
    context.add_init_script(WATCH)
    if languages:
        listed = json.dumps(languages)
        context.add_init_script(
            f"Object.defineProperty(navigator, 'languages', {{value: {listed}}})"
        )
    return context


def expect_only_spanish(page):
    seen = page.evaluate("[...seen]")
    assert [one for one in seen if not one.startswith("es Pata de Gallina ")] == []
    assert [one for one in seen if "Play" in one or "Loading" in one or "turn " in one] == []
    assert any("Cargando el juego" in one for one in seen)


def test_spanish_shows_from_the_first_paint_and_before_python(new_context, open_page):
    context, held = watched(new_context, ["ht", "es-DO", "en"]), []
    context.route("**/python-*", lambda route: held.append(route))
    with context.expect_event("request", lambda request: "/python-" in request.url):
        page = open_page(context=context, wait=False)
    page.get_by_role("button", name=PLAY).click()
    expect(page.get_by_text("Empieza en cuanto cargue")).to_be_visible()
    held[0].continue_()
    page.wait_for_selector("#game")
    expect_only_spanish(page)
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then((file) => file.json())"
    )
    assert (manifest["name"], manifest["lang"]) == ("Pata de Gallina", "es")
    assert (manifest["start_url"], manifest["shortcuts"][0]["name"]) == ("./", "Anotador")


def test_english_needs_no_catalog_and_a_change_loses_nothing(new_context, open_page, host):
    page = open_page(GAME, url=host.url, context=watched(new_context, ["en-US", "es"]))
    make_a_move(page)
    before = position(page)
    assert [name for name in host.requests if "/es-" in name] == []
    choose(page, "Español", "es")
    assert (position(page), page.title()) == (before, "Pata de Gallina")
    expect(page.get_by_role("log")).to_have_attribute("aria-label", "Jugadas")
    page.reload()
    harness.wait_until_started(page)
    expect_only_spanish(page)
    assert position(page) == before
    choose(page, "English", "en")
    expect(page.locator("#status")).to_contain_text("Your turn")


def test_a_link_overrides_the_browser_in_the_single_file(new_context, open_page, dist):
    url = (dist / "chickenfoot.html").as_uri()
    page = open_page(GAME, url=f"{url}?lang=es", context=watched(new_context))
    expect_only_spanish(page)
    assert page.url == f"{url}#{GAME}"
    page.evaluate("location.hash = 'lang=en'")
    expect(page.locator("#status")).to_contain_text("Your turn")


def test_the_language_can_be_changed_offline(new_context, open_page):
    context = new_context(service_workers="allow", painted=False)
    page = open_page(context=context)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    context.set_offline(True)
    choose(page, "Español", "es")
    page.evaluate("localStorage.clear()")
    again = open_page("lang=es", context=context)
    expect(again.get_by_role("button", name=PLAY)).to_be_visible()


def test_a_failure_is_told_in_spanish_when_nothing_else_has_come(open_page, host, problems):
    problems.expect("Failed to load resource")
    host.faults["assets/"] = lambda handler, _: handler.send_error(503)
    page = open_page(url=host.url, locale="es-AR", painted=False)
    expect(page.get_by_role("alert")).to_contain_text("No se pudo descargar el juego")
    host.faults.clear()
    page.get_by_role("button", name="Reintentar").click()
    harness.wait_for_body(page, "[data-phase=menu]")
    expect(page.get_by_role("button", name=PLAY)).to_be_visible()


def every_screen(open_page, relay):
    page = open_page()
    yield from ((name, page) for name in tour.every_screen(page))
    driver.act(page, "home")
    yield from together_tour.every_screen(page, open_page(), relay)


def test_a_new_language_is_one_file_and_no_text_bypasses_it(open_page, relay, tmp_path):
    bundle.publish(bundle.assemble(*bundle.parts(RELAYS, write_pseudo(tmp_path))), tmp_path)
    with harness.serve(tmp_path) as host:
        open_pseudo = partial(open_page, url=host.url, locale=PSEUDO, painted=False)
        english = {
            (name, text)
            for name, page in every_screen(open_pseudo, relay)
            for text in bypassing(page.evaluate(TEXTS, SPOKEN), tour.TYPED)
        }
    assert english == set(), "\n".join(map(str, sorted(english)))


def test_spanish_fits_the_smallest_phone_and_axe_finds_nothing(new_context, open_page, relay):
    def open_phone():
        context = new_context(locale="es-MX", size=SMALLEST)
        context.add_init_script(path=AXE)
        return open_page(context=context)

    faults = [
        (name, fault)
        for name, page in every_screen(open_phone, relay)
        for check, *given in ([CLIPPED], [CRAMPED, NAMES], [RUN_AXE])
        for fault in page.evaluate(check, *given)
    ]
    assert faults == [], "\n".join(map(str, faults))


def test_the_spanish_table_fits_every_size_of_screen(open_page):
    page = open_page(locale="es", painted=False)
    for match in (new_match("fit"), new_match("fit", game="train")):
        tour.sit(page, match, view="list")
        for size in SIZES:
            driver.resize(page, size)
            assert page.evaluate(FAULTS) + page.evaluate(CRAMPED, NAMES) == [], size
