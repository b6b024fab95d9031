"""How a die is derived and an entry is hashed."""

import hashlib
import hmac
import json
from typing import Any


def commitment(seed: bytes) -> str:
    """What a table posts in advance, so that it cannot change its seed later."""
    return hashlib.sha256(seed).hexdigest()


def derive_face(seed: bytes, address: str, request: str, sides: int) -> int:
    """The face of the die at `address`, rolled for the Discord interaction `request`."""
    attempt = 0
    while True:
        message = f"wyrdfire-die-1\n{address}\n{request}\n{attempt}".encode()
        number = int.from_bytes(hmac.digest(seed, message, "sha256")[:8], "big")
        if number < 2**64 - 2**64 % sides:  # Drop the uneven remainder, so that no face is favoured.
            return number % sides + 1
        attempt += 1


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
