"""The numbers behind characteristic and Leadership tests."""

from wyrdfire.packs.base import Amount, Data, Sections


class Checks(Data):
    always_passes: int
    """The natural roll that passes any characteristic test."""
    always_fails: int
    leader_range: int
    flight: Amount
    rout_share: int
    """A warband must test once one model in this many is out of action."""


class CheckSections(Sections):
    checks: Checks
