"""Check a Wyrdfire dice log, with nothing but Python's standard library.

    python verify.py FILE [HASH]

FILE is what /log export gave you. HASH is the one under any reply in the channel, ideally the last.
The bot derives its dice and hashes with the functions at the top of this very file.
"""

import gzip
import hashlib
import hmac
import json
import sys
import zlib
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

FORMAT, VERSION = "wyrdfire-log", 1
SHOWN_DIGITS = 10  # of a hash, under each reply


def commitment(seed: bytes) -> str:
    """What a table posts in advance, so that it cannot change its seed later."""
    return hashlib.sha256(seed).hexdigest()


@lru_cache(maxsize=256)
def keyed(seed: bytes) -> hmac.HMAC:
    """HMAC-SHA256 under the seed, awaiting a message. Copying one is quicker than keying a new one."""
    return hmac.new(seed, digestmod="sha256")


def derive_face(seed: bytes, address: str, request: str, sides: int) -> int:
    """The face of the die at `address`, rolled for the Discord interaction `request`."""
    attempt = 0
    while True:
        mac = keyed(seed).copy()
        mac.update(f"wyrdfire-die-1\n{address}\n{request}\n{attempt}".encode())
        number = int.from_bytes(mac.digest()[:8], "big")
        if number < 2**64 - 2**64 % sides:  # Drop the uneven remainder, so that no face is favoured.
            return number % sides + 1
        attempt += 1


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Failure(Exception):
    """The log is not what the bot should have written."""


MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RecursionError)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


class Audit:
    """Reads a log from its first entry to its last. Raises Failure at the first fault."""

    def __init__(self, log: Any) -> None:
        require(isinstance(log, dict) and log.get("format") == FORMAT, "this is not a Wyrdfire log")
        require(log.get("version") == VERSION, f"this verifier reads version {VERSION} of the format only")
        require(isinstance(log.get("entries"), list) and log["entries"], "it has no list of entries")
        self.entries = log["entries"]
        self.head = ""
        self.dice: Counter[str] = Counter()
        self.sealed: dict[int, Any] = {}  # The entries whose hidden roll has not been opened yet.
        self.ledger: dict[str, tuple[int, int]] = {}  # For each address, its entry and face.
        self.promised = None  # The commitment that the next entry must carry.
        self.seeds = {}  # Every revealed seed, under its own hash, so that a false one matches nothing.
        for entry in self.entries:
            with suppress(*MALFORMED):
                seed = bytes.fromhex(entry["reveals"]["seed"])
                self.seeds[commitment(seed)] = seed
        for number, entry in enumerate(self.entries, start=1):
            try:
                self.check_chain(number, entry)
                self.check_dice(entry.get("dice", []), entry)
                self.check_hidden_rolls(entry)
                self.check_seed(entry)
            except Failure as failure:
                raise Failure(f"entry {number}: {failure}") from None
            except MALFORMED:
                raise Failure(f"entry {number}: a field is missing or malformed") from None
        require(
            log.get("head") == self.head, f"entry {len(self.entries) + 1} is missing, or the head is wrong"
        )

    def check_chain(self, number: int, entry: Any) -> None:
        require(entry["number"] == number, f"entry {entry['number']!r} stands in its place")
        body = {key: value for key, value in entry.items() if key != "hash"}
        require(digest(canonical(body)) == entry["hash"], "its contents do not match its hash")
        require(entry["previous"] == self.head, "it does not follow from the entry before it")
        self.head = entry["hash"]

    def check_dice(self, dice: Any, entry: Any) -> None:
        seed = self.seeds.get(entry["commitment"])
        for die in dice:
            address, sides, face, origin = (
                die["address"],
                die["sides"],
                die["face"],
                die.get("origin", "rolled"),
            )
            scope, *_, shape, _ = address.split("/")
            require(shape == f"d{sides}" and 1 <= face <= sides <= 2**32, f"{address!r} cannot show {face}")
            require("scope" in entry or scope == f"entry-{entry['number']}", f"{address!r} is out of place")
            held_in, held = self.ledger.get(address, (None, None))
            if origin in ("rolled", "entered"):
                require(held is None, f"{address!r} was thrown before, in entry {held_in}")
            elif "earlier" in die:
                require(origin in ("reused", "replaced"), f"{address!r} has no known origin")
                require(die["earlier"] == held_in, f"{address!r} does not come from entry {die['earlier']}")
                require(origin == "replaced" or face == held, f"{address!r} showed {held} in entry {held_in}")
            else:  # Only a warband carries its dice from one channel's log to another's.
                require(scope.startswith("warband-"), f"{address!r} has no earlier throw")
                origin = "elsewhere"
            if origin == "rolled" and seed is not None:
                due = derive_face(seed, address, entry["request"], sides)
                require(face == due, f"{address!r} shows {face}, but the seed gives {due}")
            if origin != "reused":
                self.ledger[address] = (entry["number"], face)
            self.dice["secret" if origin == "rolled" and seed is None else origin] += 1

    def check_hidden_rolls(self, entry: Any) -> None:
        if "sealed" in entry:
            self.sealed[entry["number"]] = entry
        for hidden in entry.get("opens", []):
            made_in = self.sealed.pop(hidden["entry"], {})
            require(made_in.get("sealed") == digest(canonical(hidden)), "it opens a roll that nobody sealed")
            self.check_dice(hidden.get("dice", []), made_in)

    def check_seed(self, entry: Any) -> None:
        require(self.promised in (None, entry["commitment"]), "its seed is not the one that was promised")
        self.promised = entry["commitment"]
        if "reveals" in entry:
            seed = bytes.fromhex(entry["reveals"]["seed"])
            require(commitment(seed) == self.promised, "the seed that it reveals is not the one promised")
            require(not self.sealed, "it reveals the seed while a roll is still hidden")
            require(
                entry["reveals"]["next_commitment"] != self.promised, "it keeps a seed that is now public"
            )
            self.promised = entry["reveals"]["next_commitment"]

    def findings(self) -> list[str]:
        checked = {
            "Entries whose number, hash and commitment hold": len(self.entries),
            "Dice derived again from a revealed seed": self.dice["rolled"],
            "Dice reused after an undo, equal to their first throw": self.dice["reused"],
        }
        unchecked = {
            "dice whose seed is not yet revealed (/log reveal, then export again)": self.dice["secret"],
            "dice entered by hand": self.dice["entered"] + self.dice["replaced"],
            "dice first thrown in another channel's log": self.dice["elsewhere"],
            "hidden rolls not yet opened": len(self.sealed),
        }
        return [
            "OK: nothing fails.",
            *(f"{what}: {count}" for what, count in checked.items() if count),
            *(f"Not checked: {what}: {count}" for what, count in unchecked.items() if count),
            f"Chain head: #{len(self.entries)} {self.head}",
            "Compare it with the last reply in the channel: a cut or rewritten log has another.",
        ]


def no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Otherwise a file could show a reader one face and the parser another."""
    require(len(dict(pairs)) == len(pairs), "a field is given twice")
    return dict(pairs)


def main(path: str | Path, head: str | None = None) -> int:
    """Print what holds and what could not be checked. Returns 1 only if something fails."""
    try:
        content = Path(path).read_bytes()
        content = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
        audit = Audit(json.loads(content, object_pairs_hook=no_key_twice))
        findings = audit.findings()
        if head:
            head = head.split()[-1].lstrip("#").lower()  # It may be pasted whole: "#14 · 9f2c41d07a".
            require(len(head) >= SHOWN_DIGITS, f"a hash needs at least {SHOWN_DIGITS} digits to pin a log")
            pinned = [each["number"] for each in audit.entries if each["hash"].startswith(head)]
            require(pinned, f"no entry has the hash {head}: the log was cut short or rewritten")
            findings[-1] = f"{head} is entry {pinned[0]}, which pins the log up to there."
    except Failure as failure:
        print(f"FAILED: {failure}.")
        return 1
    except (OSError, EOFError, zlib.error, *MALFORMED) as error:
        print(f"FAILED: {path} cannot be read as the JSON file of /log export ({error}).")
        return 1
    print(*findings, sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
