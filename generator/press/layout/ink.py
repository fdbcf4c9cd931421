"""Low ink: any style sheet, with no fills or art, its black eased, and nothing moved."""

import re
from functools import cache

RULE = re.compile(r"(?<=\{)[^{}]*(?=\})")
BACKGROUND = re.compile(r"\bbackground(?:-color|-image)?:([^;]*)")
WHITE_TEXT = re.compile(r"(?<![\w-])color:\s*(?:#fff|#ffffff|white)\b")
COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})\b")

# Most of a kit's ink is its text. This gray is 7.7 to 1 against white, past WCAG's strictest level.
# Drawings and the envelopes' tint are not styled from here, and stay black.
BLACK, CHARCOAL = re.compile(r"#000(?:000)?\b"), "#535353"

KEEP = "/* low ink: keep */"
# A fill this dark, with no white text on it, is a mark: a ticked box, a bullet.
LIGHTEST_MARK = 0xA

OUTLINED = "color: #000; background: #fff; outline: 0.5pt solid #000; outline-offset: -0.5pt"
NO_ART = 'img[alt=""], svg[aria-hidden] { visibility: hidden }'


@cache
def low_ink(css: str) -> str:
    return f"{BLACK.sub(CHARCOAL, RULE.sub(_lightened, css))}\n{NO_ART}"


def _lightened(rule: re.Match[str]) -> str:
    declarations = rule[0]
    if KEEP in declarations:
        return declarations
    if WHITE_TEXT.search(declarations):
        return f"{declarations}; {OUTLINED}"
    return BACKGROUND.sub(_unfilled, declarations)


def _unfilled(background: re.Match[str]) -> str:
    color = COLOR.search(background[1])
    if color and int(color[1][0], 16) <= LIGHTEST_MARK:
        return f"background: {color[0]}"
    return "background: #fff" if color and set(color[1]) == {"f"} else "background: none"
