"""The one function that the page's worker calls."""

import json

from chickenfoot.app.controller import Controller

_controller = Controller()


def handle(text: str) -> str:
    return json.dumps(_controller.handle(json.loads(text)), separators=(",", ":"))
