"""How much choice matters in LA Dick, and how its cases vary: `python -m benchmarks.mystery`."""

from collections import Counter

from casepress.code import Grade
from tests.la_dick.inquiries import inquiries
from tests.mystery.proved import forms, lie_places, proved_by_luck

CASES = 500


def main() -> None:
    cases = inquiries(Grade.REFERRED, CASES)
    at_random, by_pointers = proved_by_luck(cases)
    print(f"Six doors at random prove it: {at_random:.1%}")
    print(f"Seven doors, at random among those pointed to: {by_pointers:.1%}")
    counted, lies = forms(cases), lie_places(cases)
    print(f"Forms: {len(counted)}; the commonest: {max(counted.values()) / CASES:.1%}")
    print("Lies by place:", *(f"{lies[at] / lies.total():.1%}" for at in sorted(lies)))
    true = Counter(thread.part.kind.name for case in cases for thread in case.threads)
    dealt = true + Counter(case.false_thread.part.kind.name for case in cases)
    for kind, count in dealt.most_common():
        print(f"{kind}: in {count / CASES:.0%} of cases; a true thread in {true[kind] / CASES:.0%}")


if __name__ == "__main__":
    main()
