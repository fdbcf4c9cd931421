"""Chance with a thumb on it."""

from casepress.chance import Chance


class OtherTruth(Chance):
    """The same setting, with every draw of the truth moved along by one."""

    def below(self, limit):
        return (super().below(limit) + ("/truth/" in self.name)) % limit
