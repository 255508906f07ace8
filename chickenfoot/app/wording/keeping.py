"""What the browser does, and does not do, to keep the game and its saves."""

PERSIST = "Your games are saved in this browser. If it asks to keep this site’s data, say yes."


def erasure(*, is_hosted: bool) -> str:
    risk = "Safari erases a site’s saved games after about a week without a visit."
    if not is_hosted:
        return f"{risk} Take a backup to keep yours."
    return (
        f"{risk} To keep yours, take a backup, or choose Add to Home Screen in Safari’s menu (Add "
        "to Dock on a Mac). If that app starts empty, import the backup."
    )


def offline(*, has_copy: bool | None) -> str:
    if has_copy is None:
        return "Getting ready to work offline…"
    return "Ready to play offline." if has_copy else "This browser could not keep an offline copy."
