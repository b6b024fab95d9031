"""Rosters in text: the plain form, cost lists, bullets, tables and stat lines, in any mixture.

Each row is, in this order of preference, a labelled line, a heading, a title, a detail of the warrior above it,
or a warrior. One that is none of these is handed back as unread.
"""

import re

from wyrdfire import names
from wyrdfire.game.warband import Rank
from wyrdfire.rosters.draft import Draft, Entry
from wyrdfire.rosters.labels import Label, Labelled, figures, labelled
from wyrdfire.rosters.layout import Row, rows_of
from wyrdfire.rosters.phrases import amount, number_in, phrase, split_outside, take_experience
from wyrdfire.rosters.statlines import take_stats, without_header
from wyrdfire.rosters.titles import read_title
from wyrdfire.rosters.vocabulary import Vocabulary, is_nothing
from wyrdfire.rosters.warrior_line import Reading, Sureness, add_kit, looks_like_a_name, rank_named, read_warrior

LONGEST_ROW = 1_000

_LISTS = (Label.GEAR, Label.TRAITS, Label.INJURIES, Label.STASH, Label.NOTES)


def read_text(words: Vocabulary, text: str) -> Draft:
    reader = _Reader(words)
    rows = list(rows_of(text))
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        reader.read(row, below)
    return reader.finish()


class _Reader:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.draft = Draft()
        self.entry: Entry | None = None
        self.entry_row = Row("", "", 0)
        self.is_flat = False
        """Gear has been listed in line with its warrior, with no indent or bullet."""
        self.section: Rank | None = None
        self.sections: list[tuple[Entry, Rank | None]] = []
        self.open_list: tuple[Label, Row] | None = None
        """A label that stood alone, whose values are the rows below it."""
        self.next_name = ""
        self.title_row: Row | None = None

    def read(self, row: Row, below: Row | None) -> None:
        row = row._replace(text=without_header(row.text))
        if len(row.text) > LONGEST_ROW:
            self._give_up(row)
        elif row.text and not (
            self._read_labels(row, below)
            or self._read_heading(row)
            or self._read_listed(row)
            or self._read_title(row, below)
            or self._read_detail(row, below)
            or self._read_warrior(row, below)
        ):
            self._give_up(row)

    def finish(self) -> Draft:
        # A lone heading has no end, so it says nothing sure about the warriors far below it.
        has_both = {Rank.HERO, Rank.HENCHMAN} <= {section for _, section in self.sections}
        for entry, section in self.sections:
            is_unknown = not self.words.units(entry.type)
            if has_both or (is_unknown and (section is not Rank.HERO or not entry.count)):
                entry.rank = entry.rank or section
        return self.draft

    def _give_up(self, row: Row) -> None:
        self.draft.unread.append(names.shorten(row.written, 200))

    def _read_labels(self, row: Row, below: Row | None) -> bool:
        found = figures(row.text) or list(filter(None, [labelled(row.text)]))
        if found and not found[0].value and found[0].label in _LISTS:
            self.open_list = (found[0].label, row)
            return True
        if found and not all(self._apply(each, row, below) for each in found):
            self._give_up(row)
        if found:
            self.open_list = None
        return bool(found)

    def _apply(self, line: Labelled, row: Row, below: Row | None) -> bool:
        draft, value, number = self.draft, line.value, number_in(line.value)
        match line.label:
            case Label.TOTAL if self.entry and below and row.is_under(self.entry_row):
                self.entry.total = amount(value)
            case Label.TOTAL if draft.entries:
                draft.total = amount(value) or number
            case Label.TOTAL | Label.SUBTOTAL | Label.DERIVED:
                pass
            case Label.BUDGET if number is not None and number >= 0:
                draft.budget = number
            case Label.TREASURY if number is not None:
                draft.treasury = number
            case Label.SHARDS if number is not None and number >= 0:
                draft.shards = number
            case Label.STASH:
                draft.stash += [gear for part in split_outside(value) for gear in self.words.gear(part)]
            case Label.NOTES if self.entry and not row.follows_gap and (below or row.is_under(self.entry_row)):
                self.entry.notes.append(value)
            case Label.NOTES:
                draft.notes.append(value)
            case Label.ABOUT:
                draft.notes.append(row.text)
            case Label.NAME | Label.TYPE | Label.WARBAND:
                return self._apply_naming(line, row, below)
            case _:
                return self.entry is not None and self._apply_to(self.entry, line)
        return True

    def _apply_naming(self, line: Labelled, row: Row, below: Row | None) -> bool:
        is_kind = not self.draft.entries and self.words.kind(line.value) and not self.next_name
        if line.label is Label.TYPE and not is_kind and (self.next_name or self.words.units(line.value)):
            entry = read_warrior(self.words, line.value).entry
            entry.name, self.next_name = self.next_name or entry.name, ""
            if entry.type:
                self._begin(entry, row)
            return bool(entry.type)
        after = labelled(below.text) if below else None
        if line.label is Label.NAME and after and after.label is Label.TYPE:
            starts_a_warrior = bool(self.draft.name or self.draft.entries or self.section)
            if starts_a_warrior or (self.words.units(after.value) and not self.words.kind(after.value)):
                self.next_name = line.value
                return True
        if line.label is Label.NAME and self.entry:
            self.entry.name = line.value
        elif line.label is Label.TYPE or (is_kind and line.label is Label.WARBAND):
            self.draft.kind = line.value
        elif line.value:
            name, kind = read_title(self.words, line.value)
            self.draft.name, self.draft.kind = name, kind or self.draft.kind
        return True

    def _apply_to(self, entry: Entry, line: Labelled) -> bool:
        parts = [part for part in split_outside(line.value) if not is_nothing(part)]
        match line.label:
            case Label.GEAR:
                add_kit(self.words, entry, parts)
                entry.is_plain = False
            case Label.TRAITS:
                entry.traits += [trait for part in parts for trait in self.words.traits(part)]
            case Label.INJURIES:
                entry.injuries += parts
            case Label.SKILL_LISTS:
                entry.skill_lists = parts
            case Label.COUNT if line.value.isascii() and line.value.isdecimal() and number_in(line.value):
                entry.count = number_in(line.value)
            case Label.STATS:
                stats, rest = take_stats(line.value)
                entry.stats |= stats
                return not rest
            case _:
                return False
        return True

    def _read_heading(self, row: Row) -> bool:
        parts = phrase(row.text)
        if (rank := rank_named(parts.words)) is None or (parts.asides and not parts.asides[0][0].isdigit()):
            return False
        self.section, self.entry, self.open_list = rank, None, None
        return True

    def _read_listed(self, row: Row) -> bool:
        if self.open_list is None:
            return False
        label, opener = self.open_list
        is_warrior = read_warrior(self.words, row.text).sureness is Sureness.KNOWN
        is_warrior = is_warrior and not (label is Label.TRAITS and self.words.trait(row.text))
        is_closing = label in (Label.NOTES, Label.STASH) and (opener.follows_gap or opener.is_heading)
        if is_closing and self.draft.entries and not row.is_heading and (row.marker or not is_warrior):
            self.entry = None
        elif is_warrior or row.is_heading or (row.follows_gap and row.number > opener.number + 2):
            self.open_list = None
            return False
        return self._apply(Labelled(label, row.text), row, None)

    def _read_title(self, row: Row, below: Row | None) -> bool:
        if self.draft.entries or self.section:
            return False
        name, kind = read_title(self.words, row.text)
        is_kind = bool(kind and self.words.kind(kind))
        if not self._is_title(row, below, name, is_kind=is_kind):
            return False
        if name and self.title_row:
            if not (is_kind or row.is_heading) or self.draft.kind or self.title_row.is_heading:
                return False
            self._give_up(self.title_row)
        elif name and self.draft.name:
            return False
        if name:
            self.draft.name, self.title_row = name, row
        self.draft.kind = kind or self.draft.kind
        return True

    def _is_title(self, row: Row, below: Row | None, name: str, *, is_kind: bool) -> bool:
        entry, sureness = read_warrior(self.words, row.text)
        is_equipped = bool(entry.stats) or any(gear.items[0] in self.words.book.gear for gear in entry.gear)
        if is_equipped or not looks_like_a_name(name or row.text, 12):
            return False
        if sureness is Sureness.KNOWN and not (is_kind and self.words.kind(entry.type)):
            # `Captain Kenji's Cranes (Ronin)` is a title, and so is `Witch Hunters`. `Possessed (90)` is not.
            return is_kind and bool(name) and not self.words.units(phrase(row.text).words)
        is_dear = (entry.hire or entry.total or 0) >= self.words.book.recruitment.gold // 2
        if self._has_details(row, below) and not (row.is_heading and is_kind):
            return False
        if sureness >= Sureness.SHAPED:
            is_bare = not (entry.count or entry.hire or row.is_part) or bool(name and row.is_heading)
            return row.is_heading or is_dear or (is_kind and (is_bare or sureness is Sureness.SHAPED))
        return is_kind or not row.is_part

    def _has_details(self, row: Row, below: Row | None) -> bool:
        """Whether the next row is a profile or gear, which makes this one a warrior."""
        if below is None or below.is_heading:
            return False
        stats, rest = take_stats(text := without_header(below.text))
        if not text or (stats and not rest.strip(": ")):
            return True
        if line := labelled(text):
            return line.label in (Label.STATS, Label.GEAR)
        first = split_outside(text)[:1]
        return bool(first) and self.words.known_gear(phrase(first[0])) is not None

    def _read_detail(self, row: Row, below: Row | None) -> bool:
        if (entry := self.entry) is None or row.is_heading:
            return False
        experience, text = take_experience(row.text)
        stats, text = take_stats(text)
        parts = split_outside(text)
        if parts and not self._is_detail(entry, row, below, parts, has_stats=bool(stats)):
            return False
        entry.stats |= stats
        entry.experience = entry.experience if experience is None else experience
        if parts and not self.words.units(parts[0]) or (parts and self.words.trait(parts[0])):
            add_kit(self.words, entry, parts)
            self.is_flat = self.is_flat or not (row.is_under(self.entry_row) or row.is_part)
        entry.is_plain = entry.is_plain and row.number == self.entry_row.number
        return True

    def _is_detail(self, entry: Entry, row: Row, below: Row | None, parts: list[str], *, has_stats: bool) -> bool:
        is_under, first = row.is_under(self.entry_row), phrase(parts[0])
        if has_stats and not entry.stats and names.stem(" ".join(parts)) == names.stem(entry.type):
            return bool(self.words.units(entry.type))
        reading = read_warrior(self.words, row.text)
        if reading.sureness is Sureness.KNOWN:
            # Pit Fighter is a skill as well as a hired sword.
            return is_under and bool(self.words.trait(first.words)) and first.cost is None and not has_stats
        if self.words.is_kit(parts[0]):
            return not (has_stats and entry.stats) and (is_under or not self._is_named_for_kit(row, reading))
        if has_stats or not all(looks_like_a_name(phrase(part).words or "x", 5) for part in parts):
            return False
        is_priced_in_line = self.is_flat and first.cost is not None and not row.follows_gap
        return (is_under or is_priced_in_line) and not (row.follows_gap and self._has_details(row, below))

    def _is_named_for_kit(self, row: Row, reading: Reading) -> bool:
        """`Hunter: bow` is a warrior, though Hunter is also a skill."""
        return bool(re.search(r": *[^\W\d]", row.text)) and bool(reading.entry.gear)

    def _read_warrior(self, row: Row, below: Row | None) -> bool:
        entry, sureness = read_warrior(self.words, row.text)
        if sureness is Sureness.NAME:
            is_free = not self.entry or row.follows_gap or bool(self.entry.stats or self.entry.gear)
            is_in_plain_form = bool(self.draft.entries and entry.gear) and looks_like_a_name(entry.type, 3)
            is_in_plain_form = is_in_plain_form and ":" in row.text and not row.follows_gap
            is_listed = row.is_part or (bool(row.marker or row.is_bold) and bool(self.draft.entries))
            is_listed = is_listed and looks_like_a_name(entry.type, 3) and not row.text.endswith(".")
            is_warrior = is_listed or is_in_plain_form or (is_free and self._has_details(row, below))
        else:
            is_warrior = sureness is not Sureness.PROSE
        if is_warrior and entry.count != 0 and not (self.words.known_gear(phrase(entry.type)) and not entry.gear):
            self._begin(entry, row)
            return True
        return False

    def _begin(self, entry: Entry, row: Row) -> None:
        self.entry, self.entry_row, self.open_list = entry, row, None
        self.draft.entries.append(entry)
        self.sections.append((entry, self.section))
