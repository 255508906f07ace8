"""Element trees. The page patches them into the DOM, and text in them never becomes markup."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from chickenfoot.app.kit.names import LONGEST_TYPED_NAME
from chickenfoot.language import tr

Node: TypeAlias = tuple[str, dict[str, str], list["Node | str"]]
Child: TypeAlias = Node | str | list[Node] | None


def el(selector: str, *children: Child, **attributes: object) -> Node:
    """`el("p.note", "Hello", data_tile=tile)`. None and False leave out an attribute."""
    tag, _, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[name.rstrip("_").replace("_", "-")] = "" if value is True else str(value)
    flat: list[Node | str] = []
    for child in children:
        if isinstance(child, list):
            flat += child
        elif child:
            flat.append(child)
    return tag, written, flat


def button(label: Child, action: str, value: object = None, kind: str = "", **more: object) -> Node:
    selector = f"button.button.{kind}" if kind else "button.button"
    return el(selector, label, type="button", data_action=action, data_value=value, **more)


def print_button() -> Node:
    return el("button.button", tr("Print"), type="button", data_prints=True)


def spoken(text: str) -> Node:
    """Text for screen readers alone."""
    return el("span.spoken", text)


def radios(legend: str, action: str, name: str, labels: Mapping[str, Child], chosen: str) -> Node:
    options = [
        el(
            "label",
            el(
                "input",
                type="radio",
                name=name,
                value=value,
                checked=value == chosen,
                data_change=action,
            ),
            el("span", label),
        )
        for value, label in labels.items()
    ]
    return el("fieldset.choices", el("legend", legend), el("div", options))


def switch(label: Child, name: str, is_on: bool, action: str = "set") -> Node:
    box = el("input", type="checkbox", name=name, checked=is_on, data_change=action)
    return el("label.switch", box, el("span", label))


def name_box(action: str | None, name: object, value: str, **more: object) -> Node:
    typing = {"dir": "auto", "maxlength": LONGEST_TYPED_NAME, "enterkeyhint": "done"}
    return text_box(name=name, value=value, data_change=action, **typing | more)


def text_box(**more: object) -> Node:
    """For names and codes, which a keyboard must not take for misspelt words."""
    as_typed = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
    return el("input", type="text", **as_typed | more)


def select(
    label: Child, action: str, name: object, labels: dict[str, str], chosen: object, **more: object
) -> Node:
    options = [
        el("option", text, value=value, selected=value == str(chosen))
        for value, text in labels.items()
    ]
    return el(
        "label.field",
        el("span", label),
        el("select", options, name=name, data_change=action, **more),
    )


def figures(values: Mapping[str, str]) -> Node:
    return el("dl.figures", [el("div", el("dt", name), el("dd", values[name])) for name in values])


def data_table(caption: str, head: Iterable[str], rows: list[Node], foot: Child = None) -> Node:
    """A table that scrolls sideways by itself when it is too wide."""
    columns = [el("th", el("span", text), scope="col") for text in head]
    table = el(
        "table",
        el("caption", caption),
        el("thead", el("tr", columns)),
        el("tbody", rows),
        el("tfoot", foot) if foot else None,
        data_crowded=len(columns) >= 7,
    )
    return el("div.table-scroll", table, tabindex=0, role="group", aria_label=caption)


def data_row(head: str, cells: Iterable[object]) -> Node:
    return el("tr", el("th", head, scope="row"), [el("td", str(cell)) for cell in cells])


def data_note(text: str, columns: int) -> Node:
    """A row across a whole table."""
    return el("tr.aside", el("td", text, colspan=columns))


def screen(
    name: str, title: str, back: str, *children: Child, tool: Child = None, **more: object
) -> Node:
    """A page of its own, with a way back."""
    heading = el("h1", title, id="title", tabindex=-1)
    top = el("header.top", button(tr("Back"), back, kind="back"), heading, tool)
    return el("main.page", el("div.column", top, *children), id=name, **more)


def dialog(name: str, title: str, close: Child, messages: Child, body: list[Node]) -> Node:
    """One with no way to close it is a question, and is described by its body."""
    return el(
        "dialog",
        el("div.heading", el("h2", title, id=f"{name}-title"), close),
        messages,
        el("div.body", body, id=f"{name}-body", tabindex=0, role="group", aria_label=title),
        id=name,
        aria_labelledby=f"{name}-title",
        aria_describedby=f"{name}-body" if close is None else None,
    )
