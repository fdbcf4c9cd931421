"""An SVG path of straight lines and cubic curves, as PDF operators. Most of the art is such."""

import re

NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
COMMAND = re.compile(r"([MmLlHhVvCcZz])([-\d.,\s]*)")
PLAIN = re.compile(r"\s*[Mm][MmLlHhVvCcZz\-\d.,\s]*")
OPERANDS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6}


def traced(path: str) -> bytes | None:
    """None if it has any other command, or too few numbers for one."""
    if not PLAIN.fullmatch(path):
        return None
    operators = ["0 0 m"]  # As WeasyPrint starts each.
    x = y = 0.0
    start = None
    for letter, written in COMMAND.findall(path):
        kind, numbers = letter.lower(), list(map(float, NUMBER.findall(written)))
        if kind == "z":
            if start:
                operators.append("h")
                (x, y), start = start, None
            continue
        count = OPERANDS[kind]
        if not numbers or len(numbers) % count:
            return None
        for end in range(count, len(numbers) + 1, count):
            left, top = (x, y) if letter.islower() else (0, 0)
            start = None if kind == "m" else start or (x, y)
            if kind == "c":
                operators += (
                    f"{left + numbers[at]:f} {top + numbers[at + 1]:f}" for at in (end - 6, end - 4)
                )
            if kind == "h":
                x = left + numbers[end - 1]
            elif kind == "v":
                y = top + numbers[end - 1]
            else:
                x, y = left + numbers[end - 2], top + numbers[end - 1]
            operators.append(f"{x:f} {y:f} {kind if kind in 'mc' else 'l'}")
            kind = "l" if kind == "m" else kind
    return "\n".join(operators).replace(".000000", "").replace("00000 ", " ").encode()
