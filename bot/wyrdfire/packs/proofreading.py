"""Finding every fault in a rulebook at once, wording each for its author, and tracing it to its line."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wyrdfire import names
from wyrdfire.packs.base import Broken, Location
from wyrdfire.packs.document import Document, Fault
from wyrdfire.packs.rulebook import Rulebook
from wyrdfire.packs.schema import keys_beside

_MOST_READINGS = 6
_EXPECTED = {
    "dict_type": "keys with values, each on an indented line",
    "model_type": "keys with values, each on an indented line",
    "model_attributes_type": "keys with values, each on an indented line",
    "tuple_type": "a list, such as [one, two]",
    "list_type": "a list, such as [one, two]",
    "string_type": "plain text; put it in quotes if it begins with [ or {",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "float_type": "a number",
    "float_parsing": "a number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def examine(tree: dict[str, Any], sound_content: str) -> tuple[Rulebook | None, list[Broken]]:
    """The rulebook and all that is wrong with it.

    One fault hides others: a table with a stray key is not checked for gaps, and no reference is checked
    until all is well formed. So each faulty part is cut from `tree`, or put back as `sound_content` has it,
    and the rest is read again.
    """
    broken: list[Broken] = []
    cut: set[str] = set()
    for _ in range(_MOST_READINGS):
        try:
            book = Rulebook.model_validate(tree)
        except ValidationError as error:
            errors = [each for each in error.errors() if not _follows_from_another(each, error)]
            broken += [Broken(each["loc"], _worded(each)) for each in errors]
            cut |= _mend(tree, errors, json.loads(sound_content))
        else:
            loose = [each for each in book.faults() if not any(f"“{key}”" in each.message for key in cut)]
            return book, broken + loose
    return None, broken


def blame(documents: Iterable[Document], location: Location, message: str) -> Fault:
    """Blame the file that spells out most of the location; of equals, the last."""
    location = ("pack", *location[2:]) if location[:1] == ("packs",) else location
    traced = [(_trace(document, location), document) for document in documents]
    found, document = max(reversed(traced), key=lambda pair: len(pair[0]))
    where = ".".join(names.shorten(step) for step in found if isinstance(step, str))
    return Fault(document.file, document.lines.get(found, 1), f"{where}: {message}" if where else message)


def _trace(document: Document, location: Location) -> Location:
    # The validator's locations also name the members of unions, which no file spells out.
    found: Location = ()
    for step in location:
        if (*found, step) in document.lines:
            found = (*found, step)
    return found


def _follows_from_another(error: ErrorDetails, errors: ValidationError) -> bool:
    """A list of only faulty items is also called too short, and a faulty key is copied into its entry."""
    is_copied_key = error["loc"][2:] == ("key",) and error["input"] == error["loc"][1]
    return is_copied_key or (
        error["type"] == "too_short" and bool(error["input"]) and errors.error_count() > 1
    )


def _mend(tree: dict[str, Any], errors: list[ErrorDetails], sound: dict[str, Any]) -> set[str]:
    """Cut out stray keys or, when there are none, whole faulty entries. Returns the keys of those entries."""
    if strays := [error["loc"] for error in errors if error["type"] == "extra_forbidden"]:
        for location in strays:
            _holder(tree, location).pop(location[-1], None)
        return set()
    entries = {error["loc"][:2] for error in errors if error["loc"]}
    for entry in entries:
        holder, sound_holder = _holder(tree, entry), _holder(sound, entry)
        if entry[-1] in sound_holder:
            holder[entry[-1]] = sound_holder[entry[-1]]
        else:
            holder.pop(entry[-1], None)
    return {str(entry[-1]) for entry in entries}


def _holder(tree: Any, location: Location) -> dict[Any, Any]:
    """The mapping in which the last step of a location is a key."""
    for step in location[:-1]:
        with suppress(LookupError, TypeError):
            tree = tree[step]
    return tree if isinstance(tree, dict) else {}


def _worded(error: ErrorDetails) -> str:
    last = names.shorten(str(error["loc"][-1])) if error["loc"] else ""
    given = names.shorten(error["input"]) if isinstance(error["input"], str) else None
    if expected := _EXPECTED.get(error["type"]):
        return f"expected {expected}" + (f", not “{given}”" if given else "")
    match error["type"]:
        case "extra_forbidden" if given == "" and len(error["loc"]) > 2:
            return f"unknown key “{last}”. If it follows a comma in some text, put the text in quotes"
        case "extra_forbidden":
            near = names.nearest(last, keys_beside(error["loc"]), limit=1)
            return f"unknown key “{last}”" + (f". Did you mean “{near[0]}”?" if near else "")
        case "missing":
            return f"“{last}” is missing"
        case "string_pattern_mismatch":
            return f"“{given}” must be lower-case words joined by hyphens"
        case "enum" | "literal_error":
            return f"expected {error['ctx']['expected']}" + (f", not “{given}”" if given else "")
        case "too_short" | "string_too_short" if not error["input"]:
            return "it is empty"
    return error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
