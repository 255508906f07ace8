"""Redraws the PNG icons from icon.svg: `.venv/bin/python -m tools.draw_icons`."""

from playwright.sync_api import sync_playwright

from chickenfoot.site.toolchain import WEB
from tools.browsers import find_chromium

PUBLIC = WEB / "public"
# For systems that cut the icon to a shape of their own: square corners, and room to cut.
FULL_BLEED = "#ground { rx: 0 } #foot { transform-origin: center; scale: %s }"
ICONS = {
    "icon-180.png": (180, FULL_BLEED % 0.94),
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable.png": (512, FULL_BLEED % 0.76),
}


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
