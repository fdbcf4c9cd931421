"""What each door gives, and how every paper and visit sends the player on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...chance import Chance
from ...code import Grade
from ...text.slots import fill
from .case import Paper, Sort, Thread, Visit
from .lies import Slip
from .premises import Door, Premises


@dataclass(frozen=True)
class Pointers:
    premises: Premises
    threads: Sequence[Thread]  # the false one too
    slips: Sequence[Slip]
    chance: Chance

    def papers(self, numbers: Mapping[str, int], leaves: Mapping[str, int]) -> tuple[Paper, ...]:
        papers = []
        for thread in self.threads:
            words, berth = thread.part.words, thread.berth
            back = self._one_of(
                self.premises.phrases.back_pointers, thread.tail, words.head.name, berth.head
            )
            papers += [
                Paper(
                    *(thread.head, numbers[thread.head], leaves[thread.head], Sort.HEAD),
                    name=self._write(words.head.name),
                    blocks=thread.spread.heads[thread.real].paper,
                    notes=(self._write(words.head.tie), self._onward(thread)),
                    points_to=(berth.tail.tag,),
                ),
                Paper(
                    *(thread.tail, numbers[thread.tail], leaves[thread.tail], Sort.TAIL),
                    name=self._write(words.tail.name),
                    blocks=thread.spread.tail,
                    notes=(back,),
                    points_to=(berth.head.tag,),
                ),
            ]
        for slip in self.slips:
            name = fill(self.premises.phrases.slip_name, self.premises.suspects[slip.suspect].slots)
            place = (slip.letter, numbers[slip.letter], leaves[slip.letter], Sort.SLIP)
            papers.append(Paper(*place, name, (slip.paper,), (), ()))
        return tuple(sorted(papers, key=lambda paper: paper.letter))

    def visits(self) -> dict[str, Visit]:
        finds: dict[str, list[tuple[str, str]]] = {door.tag: [] for door in self.premises.doors}
        for thread in self.threads:
            berth = thread.berth
            finds[berth.head.tag].append((self._head_found(thread, berth.head), thread.head))
            finds[berth.tail.tag].append((self._tail_found(thread), thread.tail))
            if berth.copy:
                finds[berth.copy.tag].append((self._copy_found(thread, berth.copy), thread.head))
        on_a_thread = {tag for tag, found in finds.items() if found}
        for slip, door in zip(self.slips, self._informers(on_a_thread), strict=True):
            finds[door.tag].append((self._informed(slip, door), slip.letter))
        tips = iter(self.chance.stream("tips").shuffled(self.threads) * len(finds))
        visits = {}
        for tag, found in finds.items():
            story, letters = tuple(line for line, _ in found), tuple(each for _, each in found)
            if tag in on_a_thread:
                visits[tag] = Visit(story, letters, ())
                continue
            thread = next(tips)
            words, there = thread.part.words, thread.berth.tail
            tip = self._one_of(self.premises.phrases.tips, tag, words.tail.name, there)
            visits[tag] = Visit((*story, tip), letters, (there.tag,))
        return visits

    def _onward(self, thread: Thread) -> str:
        tail, door, phrases = thread.part.words.tail, thread.berth.tail, self.premises.phrases
        if self.premises.grade is Grade.WALK_IN:
            way = self._one_of(phrases.signposts, thread.head, tail.name, door)
        elif door.key in tail.at:
            way = self._write(tail.at[door.key].pointer)
        else:
            way = f"{self._one_of(phrases.reminders, thread.head, tail.name, door)} {door.hint}"
        return f"{self._write(tail.seek)} {way}"

    def _head_found(self, thread: Thread, door: Door) -> str:
        head = thread.part.words.head
        if door.person:
            return fill(head.handed, {**self.premises.slots, **door.person})
        if door.key in head.at:
            return self._write(head.at[door.key])
        return self._one_of(self.premises.phrases.found, door.tag, head.name, door)

    def _tail_found(self, thread: Thread) -> str:
        tail, door = thread.part.words.tail, thread.berth.tail
        if door.key in tail.at:
            return self._write(tail.at[door.key].found)
        return self._one_of(self.premises.phrases.found, door.tag, tail.name, door)

    def _copy_found(self, thread: Thread, door: Door) -> str:
        return self._one_of(
            self.premises.phrases.copied, door.tag, thread.part.words.head.name, door
        )

    def _informers(self, busy: set[str]) -> list[Door]:
        """Somebody to hand over each slip: never its subject, and if possible with nothing else."""
        chance = self.chance.stream("informers")
        people = [door for door in self.premises.doors if door.person] or self.premises.doors
        subjects = [self.premises.suspects[slip.suspect].name for slip in self.slips]
        rounds = (chance.sample(people, len(subjects)) for _ in range(40))
        fair = [
            doors
            for doors in rounds
            if all(door.mention != subject for door, subject in zip(doors, subjects, strict=True))
        ]
        return min(fair, key=lambda doors: sum(door.tag in busy for door in doors))

    def _informed(self, slip: Slip, door: Door) -> str:
        other = self.premises.suspects[slip.suspect].slots
        if not door.person:
            name = fill(self.premises.phrases.slip_name, other)
            # Each slip draws on its own share of the wordings, so that no two turn up alike.
            share = self.premises.phrases.found[self.slips.index(slip) :: len(self.slips)]
            return self._one_of(share or self.premises.phrases.found, slip.letter, name, door)
        pool = self.chance.stream("informed").wordings(
            self.premises.phrases.informed, len(self.slips)
        )
        slots = {**door.person, "other": other["self.last"]}
        return fill(pool[self.slips.index(slip)], slots)

    def _one_of(self, pool: Sequence[str], occasion: str, paper: str, door: Door) -> str:
        slots = {"paper": self._write(paper), "door": door.mention}
        return fill(self.chance.stream(f"{occasion}").wording(pool), slots)

    def _write(self, text: str) -> str:
        return fill(text, self.premises.slots)
