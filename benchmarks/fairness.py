"""Chi-squared tests of a million D6 from each of ten seeds: their faces, and the pairs that 2D6 would make.

python benchmarks/fairness.py
"""

from collections import Counter
from collections.abc import Hashable, Iterable

from wyrdfire.verify import derive_face

SEEDS = [bytes(range(first, first + 32)) for first in range(10)]
ENTRIES, DICE_AN_ENTRY = 2000, 500


def chi_squared(results: Iterable[Hashable], kinds: int) -> float:
    counts = Counter(results)
    return kinds * sum(count**2 for count in counts.values()) / counts.total() - counts.total()


def main() -> None:
    on_faces, on_pairs = [], []
    for seed in SEEDS:
        faces = [
            derive_face(seed, f"entry-{entry}/roll/-/d6/{die}", str(1_400_000_000_000_000_000 + entry), 6)
            for entry in range(ENTRIES)
            for die in range(1, DICE_AN_ENTRY + 1)
        ]
        on_faces.append(chi_squared(faces, 6))
        on_pairs.append(chi_squared(zip(faces[::2], faces[1::2], strict=True), 36))
    print("| χ² over | Each seed | Sum | Degrees of freedom |\n|---|---|---|---|")
    for name, found, freedom in (("Faces", on_faces, 5), ("Pairs", on_pairs, 35)):
        each = ", ".join(f"{value:.1f}" for value in found)
        print(f"| {name} | {each} | {sum(found):.1f} | {freedom} each, {freedom * len(SEEDS)} in all |")


if __name__ == "__main__":
    main()
