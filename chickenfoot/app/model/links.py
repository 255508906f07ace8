"""Links and codes that carry a deal and its rules."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from chickenfoot import games
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.model import tokens
from chickenfoot.app.model.challenge import Card
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.settings import OPTIONS
from chickenfoot.app.model.table import SEAT_KINDS, Seat, Table
from chickenfoot.bots.levels import LEVELS
from chickenfoot.engine import GameRules, normalize_code, require
from chickenfoot.engine.options import number_or_word
from chickenfoot.language import Phrase, tr, tr_n

PAD, LEARN, PUZZLE = "pad", "learn", "puzzle"  # Links to places, which have no deal.
LONGEST_CODE = 100
LONGEST_LINK = 5000  # A challenge and its answer fit, with the most rounds that each can have.
_USUAL_LEVEL = "normal"  # What a link that names none means, whatever the player has chosen.
_PREFERENCES = ("pace", "view")
_CARDS = ("challenge", "answer")
_CHECK = "check"
_GUARDS = (_CHECK, *_CARDS)  # Every link that the page writes begins with one.
_UNPLAYABLE = Phrase("This link cannot be played: {cause}.")
# For translators: "it" is a link or a code, here and in the causes of its refusal.
_CUT_SHORT = Phrase("It may have been changed or cut short on its way. Ask for it again.")
# Besides house rules.
_KEYS = ("deal", "game", "preset", "opponents", "level", "seats", *_PREFERENCES, *_GUARDS)
# What mail, chat and social sites add to a link, by name or by the start of the name.
_TRACKER = (
    r"(?:(?:utm|mc|mtm|pk|hsa|gad)_\w+|\w*clid|[gw]braid|igsh(?:id)?|mibextid|mkt_tok|srsltid|"
    r"_ga|_gl|_hs\w+|ref(?:_src)?|si|xtor|echobox|_)"
)
# What they put straight after its last value: a query, a fragment of their own, or a highlight.
_TAIL = rf"(?is)(?:[?#]{_TRACKER}=|#\.[\w-]{{8}}|:~:).*"
_ESCAPED_AMPERSAND = r"(?i)&(?:(?:amp|#0*38|#x26)(?:;|%3b))+"


class Link(NamedTuple):
    code: str
    table: Table
    preferences: dict[str, str]
    challenge: Card | None = None
    answer: Card | None = None

    def is_for(self, match: Match | None) -> bool:
        return bool(match and match.game.code == self.code and match.table.key == self.table.key)


def write(match: Match, *cards: Card) -> str:
    """The part of a link after the `#`. `cards` are a challenge and its answer, if any.

    They go first, or else a check of its own, so that a link which is cut short fails it.
    """
    table, rules, code = match.table, match.table.rules, match.game.code
    values: dict[str, object] = {
        name: tokens.write(card, code, table)
        for name, card in reversed([*zip(_CARDS, cards, strict=False)])
    } or {_CHECK: tokens.check("", code, table)}
    values["deal"] = quote(code, safe="")
    if rules.game != games.DEFAULT:
        values["game"] = rules.game
    level = table.seats[-1].level
    if level and table.letters == Table.solo(rules, len(table.seats) - 1, level).letters:
        values |= {"opponents": len(table.seats) - 1, "level": level}
    else:
        values["seats"] = table.letters
    # What the rules leave to the table is spelled out, so that the link cannot come to differ.
    in_force = rules.in_force(len(table.seats))
    for option in sorted(rules.options().values(), key=lambda option: option.default is not None):
        if in_force[option.name] != option.default:
            values[option.name] = option.write(in_force[option.name])
    return "&".join(f"{name}={value}" for name, value in values.items())


def is_link(fragment: str) -> bool:
    """An address's fragment can also be an anchor, or nothing but a tracker."""
    parts = parts_of(fragment)
    return any("=" in part for part in parts) or any(map(_is_a_stump, parts[:1]))


def place_of(fragment: str) -> tuple[str, str]:
    """The place that a link names, if any, and its game."""
    match parts_of(fragment):
        case [place] if place in (PAD, LEARN, PUZZLE):
            return place, games.DEFAULT
        case [place, game] if place in (LEARN, PUZZLE) and game.startswith("game="):
            try:
                return place, games.rules_type(game.removeprefix("game=")).game
            except ValueError as error:
                raise RefusedError(
                    tr("This link cannot be opened: {cause}.", cause=error)
                ) from None
    return "", ""


def read(fragment: str) -> Link:
    try:
        values = _values(fragment)
        require("level", values.get("level", _USUAL_LEVEL), list(LEVELS))
        for name in _PREFERENCES:
            require(name, values.get(name, OPTIONS[name][0]), OPTIONS[name])
        options = {name: text for name, text in values.items() if name not in _KEYS}
        preset = games.preset(values.get("game", games.DEFAULT), values.get("preset", "standard"))
        rules = games.read_rules(preset, options)
        table = _table(rules, values)
        code = checked_code(values.get("deal", ""))
        if values.keys() & _GUARDS:  # A table that the page wrote can fail only by damage.
            rules.check_table(len(table.seats))
        if _CHECK in values and values[_CHECK] != tokens.check("", code, table):
            raise ValueError(tr("it fails its check"))
    except ValueError as error:
        advice = f" {_CUT_SHORT()}" * (len(fragment) <= LONGEST_LINK and _is_guarded(fragment))
        raise RefusedError(_UNPLAYABLE(cause=error) + advice) from None
    table.check()
    try:
        cards = {name: tokens.read(values[name], code, table) for name in _CARDS if name in values}
        if [*cards] == ["answer"]:
            raise ValueError(tr("it has an answer without its challenge"))
    except ValueError as error:
        raise RefusedError(_UNPLAYABLE(cause=error)) from None
    preferences = {name: values[name] for name in _PREFERENCES if name in values}
    return Link(code, table, preferences, **cards)


def read_typed(text: str, table: Table) -> Link:
    """A pasted link or code. A deal code by itself is played at `table`."""
    try:
        if re.search(r"(?i)deal\s*=", text):
            fragment = _link_in(text)
        elif re.search(r"(?i)https?://", text):  # Its deal is escaped, misspelt or cut off.
            fragment = text.partition("#")[2]
        elif _is_guarded(text) or (
            "&" in text and any(map(_is_key, re.findall(r"(?:^|&)(\w+)=", text.lower())))
        ):  # It has lost its deal.
            fragment = text.rpartition("#")[2]
        else:
            return Link(checked_code(text), table, {})
    except ValueError as error:
        raise RefusedError(tr("This code cannot be played: {cause}.", cause=error)) from None
    return read(fragment)


def _is_guarded(text: str) -> bool:
    return bool(re.search(rf"(?i)\b(?:{'|'.join(_GUARDS)})(?:=|%3d)(?:[0-9a-f]|$)", text))


def _is_a_stump(part: str) -> bool:
    return any(name.startswith(part) for name in _GUARDS)


def _link_in(text: str) -> str:
    """The link among other words, such as a shared result's. Its deal can hold spaces."""
    text = re.sub(_ESCAPED_AMPERSAND, "&", " ".join(text.split()))
    words = re.sub(r" ?& ?(?=\w+=)", "&", re.sub(" ?= ?", "=", text)).split()
    first, *later = (place for place, word in enumerate(words) if "deal=" in word.lower())
    head, deal, tail = re.split("(?i)(deal=)", words[first], maxsplit=1)
    address, _, link = head.rpartition("#")
    link += deal + tail
    rest = words[first + 1 : later[0] if later else None]
    if rest and re.search(r"(?i)(?:^\W*|&)deal=[^&]*$", link):
        ends = (count for count, word in enumerate(rest, 1) if re.search(r"&\w+=", word))
        if count := next(ends, 0):
            link = " ".join([link, *rest[:count]])
        elif not first and not address:
            raise ValueError(
                tr(
                    "it is not clear whether “{word}” is part of the deal. Type only the "
                    "deal’s own words, or put %20 for each space in it",
                    word=rest[0][:20],
                )
            )
    enclosed = re.fullmatch(r"\W+(\w(?:.*\w)?)\W*", link)  # In brackets or quotes.
    return enclosed[1] if enclosed else link


def parts_of(fragment: str) -> list[str]:
    """Each `name=value`, less what the link has picked up on its way.

    Any text is a deal, and the smallest change would be another game, so that loses only a tail
    that is known. No other value holds a `?` or a `#`, or ends in a sign.
    """
    parts, is_in_a_tail = [], False
    for whole in _unescaped(fragment).split("&"):
        part = re.sub(_TAIL, "", whole)
        name = unquote(part).partition("=")[0].strip().lower()
        if name == "deal":
            parts.append(part)
            is_in_a_tail = is_in_a_tail or part != whole
            continue
        text, *tail = re.split(r"[?#]|:~:", unquote(whole).strip().lower(), maxsplit=1)
        is_added = re.fullmatch(_TRACKER, name) or (is_in_a_tail and not _is_key(name))
        if not is_added and (kept := re.match(r"(?s).*[\w=]", text)):
            parts.append(kept[0])
        is_in_a_tail = is_in_a_tail or bool(tail)
    return parts


def _unescaped(fragment: str) -> str:
    """With `&` between its parts again. In a deal that the page wrote, `=` is escaped as well."""
    own = re.sub(rf"(?is)[?&#]{_TRACKER}=.*", "", fragment)
    if "=" not in own:
        fragment = unquote(own) + fragment[len(own) :]
    fragment = re.sub(_ESCAPED_AMPERSAND, "&", fragment)
    is_parted = any(map(_is_key, re.findall(r"(?:&|%26)(\w+)=", fragment.lower())))

    def mended(found: re.Match[str]) -> str:
        is_a_joint = _is_key(found[1].lower()) and (found[2] == "=" or not is_parted)
        return f"&{found[1]}=" if is_a_joint else found[0]

    return re.sub(r"(?i)%(?:25)*26(?:amp(?:;|%3b))?(\w+)(=|%3d)", mended, fragment)


def _is_key(name: str) -> bool:
    return name in _KEYS or name in games.rules_type().options() or bool(games.games_with(name))


def _values(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST_LINK:
        raise ValueError(
            tr_n(
                "it is longer than {count} character",
                "it is longer than {count} characters",
                LONGEST_LINK,
            )
        )
    values: dict[str, str] = {}
    for pair in parts_of(fragment):
        name, sign, text = (unquote(part).strip().lower() for part in pair.partition("="))
        if not (values or sign) and _is_a_stump(name):
            raise ValueError(tr("it was cut short on its way. Ask for it again"))
        if not _is_key(name):
            if values.keys() & _GUARDS:  # The check will tell whether it mattered.
                continue
            raise ValueError(tr("it has an unknown part, {part}", part=f"{name!r:.40}"))
        if name in values:
            raise ValueError(tr("it gives {field} twice", field=name))
        values[name] = text
    return values


def _table(rules: GameRules, values: dict[str, str]) -> Table:
    if "seats" not in values:
        opponents = values.get("opponents", "3")
        require("opponents", number_or_word(opponents), range(1, type(rules)().table_sizes[-1]))
        return Table.solo(rules, int(opponents), values.get("level", _USUAL_LEVEL))
    if "opponents" in values or "level" in values:
        # For translators: "seats", "opponents" and "level" are words of a link, and stay.
        raise ValueError(tr("seats cannot be given together with opponents or level"))
    for letter in values["seats"]:
        require(tr("each letter of seats"), letter, list(SEAT_KINDS))
    return Table(rules, tuple(Seat(SEAT_KINDS[letter]) for letter in values["seats"]))


def checked_code(text: str) -> str:
    if not text.strip():
        raise ValueError(tr("the deal is missing"))
    code = normalize_code(text)
    if len(code) > LONGEST_CODE:
        raise ValueError(
            tr_n(
                "the deal is longer than {count} character",
                "the deal is longer than {count} characters",
                LONGEST_CODE,
            )
        )
    if not code.isprintable():
        raise ValueError(tr("the deal has characters that cannot be shown"))
    return code
