"""YAML read strictly: every value is text, every value knows its line, and nothing is dropped in silence."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from wyrdfire.packs.base import Location

DEEPEST = 24

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Fault(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.message}"


class PackError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


@dataclass
class Document:
    file: str
    tree: dict[str, Any] = field(default_factory=dict)
    lines: dict[Location, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    """Faults that did not stop the reading, such as a duplicate key."""


def read_document(file: str, text: str) -> Document:
    """Raises PackError when the text cannot be read at all."""
    document = Document(file)
    try:
        _refuse_aliases_and_depth(file, text)
        root = yaml.compose(text, _Loader)
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
        raise PackError([Fault(file, mark.line + 1 if mark else 1, f"not valid YAML: {problem}")]) from None
    if not isinstance(root, yaml.MappingNode):
        raise PackError([Fault(file, 1, "a pack is a mapping of sections, such as pack: and tables:")])
    document.tree = _plain(root, (), document)
    return document


def _refuse_aliases_and_depth(file: str, text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            problem = "aliases (*name) are not allowed; write the value out"
        elif depth > DEEPEST:
            problem = f"nested more than {DEEPEST} deep"
        else:
            continue
        raise PackError([Fault(file, event.start_mark.line + 1 if event.start_mark else 1, problem)])


def _plain(node: yaml.Node, location: Location, document: Document) -> Any:
    document.lines.setdefault(location, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*location, index), document) for index, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            document.faults.append(Fault(document.file, line, "a key must be plain text"))
        elif key.value in mapping:
            document.faults.append(Fault(document.file, line, f"duplicate key “{key.value}”"))
        else:
            document.lines[(*location, key.value)] = line
            mapping[key.value] = _plain(value, (*location, key.value), document)
    return mapping
