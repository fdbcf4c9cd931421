"""Large sweeps run a fixed sample, unless `make sweep` asks for all of it."""

import os


def size(sample, full):
    return full if os.environ.get("SWEEP") == "full" else sample
