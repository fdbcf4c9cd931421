"""Confronting: a number for each sentence, and what a liar gives up when caught."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...chance import Chance
from ...text.slots import fill
from .case import Catch, Paper, Sentence, Sort, Thread, Visit
from .kind import Use
from .lies import Line
from .premises import Premises
from .totals import sentence_numbers


@dataclass(frozen=True)
class Confronting:
    premises: Premises
    threads: Sequence[Thread]  # the true ones
    papers: Mapping[str, Paper]  # by letter
    visits: Mapping[str, Visit]

    def numbered(
        self, statements: Sequence[Sequence[Line]], chance: Chance
    ) -> tuple[tuple[tuple[Sentence, ...], ...], tuple[Catch, ...]]:
        proofs = [
            sum(self.papers[each].number for each in line.broken_by) if line.is_false else None
            for statement in statements
            for line in statement
        ]
        on_papers = [paper.number for paper in self.papers.values()]
        numbers, totals = map(iter, sentence_numbers(on_papers, proofs, chance.stream("truth")))
        # The cover leads to every head, so a head is no reward. No pointer leads to a slip.
        tails = chance.stream("rewards").shuffled([thread.tail for thread in self.threads])
        slips = [letter for letter, paper in self.papers.items() if paper.sort is Sort.SLIP]
        said, catches = [], []
        for n, statement in enumerate(statements):
            sentences = []
            theirs = {letter for line in statement for letter in line.broken_by}
            for at, line in enumerate(statement):
                total = next(totals)
                sentences.append(
                    Sentence(line.text, next(numbers), line.is_false, line.broken_by, line.thread)
                )
                if line.broken_by:
                    reward, spare = _in_turn(tails, self._in_reach(line)), _in_turn(slips, theirs)
                    slots = {**self.premises.suspects[n].slots, "paper": self.papers[reward].name}
                    offer = chance.stream(f"reward/{n}/{at}").wording(self.premises.phrases.rewards)
                    reaction = f"{line.reaction} {fill(offer, slots)}"
                    catches.append(Catch(total, n, at, reaction, reward, spare))
            said.append(tuple(sentences))
        return tuple(said), tuple(sorted(catches, key=lambda catch: catch.total))

    def _in_reach(self, line: Line) -> set[str]:
        """The tails that it takes to break a lie, or that the door with its slip leads to."""
        if line.thread:
            is_keyed = line.thread.part.role.use is Use.KEYED
            links = (each.tail for each in self.threads if each.part.role.use is Use.LINK)
            return {line.thread.tail, *(links if is_keyed else ())}
        (visit,) = (each for each in self.visits.values() if line.broken_by[0] in each.letters)
        return {
            thread.tail
            for thread in self.threads
            if thread.berth.tail.tag in visit.points_to
            or {thread.head, thread.tail} & set(visit.letters)
        }


def _in_turn(letters: list[str], unwanted: set[str]) -> str:
    """The first that is wanted, which then goes to the back of `letters`."""
    letter = next(each for each in letters if each not in unwanted)
    letters.append(letters.pop(letters.index(letter)))
    return letter
