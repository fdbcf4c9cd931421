"""The doors that every case has besides its plot's own."""

from .dice import Threshold
from .doors import Attribute, Door, Target, Trait, Verb

SPARES = {
    Target.PLACE: Door("SW", Verb.WALK, Attribute.LEGS, Threshold.STANDARD),
    Target.PERSON: Door("SL", Verb.LEAN, Attribute.NERVE, Threshold.STANDARD),
    Target.RECORD: Door(
        "SP", Verb.PULL, Attribute.EYE, Threshold.STANDARD, frozenset({Trait.INSTITUTIONAL})
    ),
}
PRIOR_FILE = Door("FILE", Verb.PULL, Attribute.EYE, Threshold.HARD)
NETWORK_SOURCE = Door("NET", Verb.LEAN, Attribute.NERVE, Threshold.GOOD)
INVENTED = {
    Verb.WALK: Door("XW", Verb.WALK, Attribute.LEGS, Threshold.STANDARD),
    Verb.LEAN: Door("XL", Verb.LEAN, Attribute.NERVE, Threshold.STANDARD),
    Verb.PULL: Door("XP", Verb.PULL, Attribute.EYE, Threshold.STANDARD),
}
