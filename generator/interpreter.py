"""Two settings of the interpreter that suit a process which is there to typeset."""

import gc
from collections.abc import Callable
from typing import TypeVar

COLLECTING = 30_000, 40, 1  # The garbage collector runs about once a pack, and seldom on the old.

T = TypeVar("T")


def at_full_pace(work: Callable[[], T]) -> T:
    gc.set_threshold(*COLLECTING)
    return work()


# Python maps and unmaps a block of its stack each time a call crosses a block's end, and layout
# recurses across them all the time. One huge frame gets a block with room for all the others.
at_full_pace.__code__ = at_full_pace.__code__.replace(co_stacksize=2**16)
