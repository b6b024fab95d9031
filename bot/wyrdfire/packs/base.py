"""What the sections of a pack are built from."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator, StringConstraints, WithJsonSchema

from wyrdfire import limits, names
from wyrdfire.dice.rolls import Dice

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=limits.NAME_LENGTH)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=limits.NAME_LENGTH)]
Prose = Annotated[str, StringConstraints(max_length=1000)]

Amount = Annotated[
    Dice,
    PlainValidator(lambda value: value if isinstance(value, Dice) else Dice.parse(str(value))),
    PlainSerializer(str),
    WithJsonSchema({"type": ["string", "integer"], "examples": [3, "D6", "D3+1", "35+2D6"]}),
]

Location = tuple[str | int, ...]


class Data(BaseModel):
    """Part of a pack. It cannot be changed, and an unknown key is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Listing(Data):
    """Something that can be looked up by name. The loader fills in `key` and `source`."""

    key: Key = "unlisted"
    source: str = ""
    """The pack that it comes from."""
    name: Name
    aliases: tuple[Name, ...] = ()
    summary: Prose = ""

    def spellings(self) -> tuple[str, ...]:
        return (self.name, self.key, *self.aliases)


L = TypeVar("L", bound=Listing)


class Broken(NamedTuple):
    """A fault that shows only when the whole rulebook is read together."""

    location: Location
    message: str


class Sections(Data):
    """Some of the rulebook's top-level sections.

    A section typed `dict[Key, some Listing]` is open to every pack and to look-ups.
    """

    def faults(self) -> Iterator[Broken]:
        """Broken references among the sections. An override yields from `super()` first."""
        yield from ()


def missing(
    location: Location, keys: Iterable[str], known: Mapping[str, object], what: str
) -> Iterator[Broken]:
    return (Broken(location, f"there is no {what} “{key}”") for key in keys if key not in known)


def match_listing(query: str, section: Mapping[str, L]) -> L | None:
    return section.get(query) or names.match(query, section.values(), Listing.spellings)


def find_listing(query: str, section: Mapping[str, L], what: str) -> L:
    return section.get(query) or names.find(query, section.values(), what, Listing.spellings)
