"""One case for one table, with its secrets in the holder that the player asks for."""

from ..chance import Chance
from ..pack import Pack
from ..pieces import Holder, Kit
from .numbering import shuffled_apart
from .references import checked_links


def arrange(kit: Kit, holder: Holder, chance: Chance) -> Pack:
    links = checked_links(kit)
    holder = holder if holder in dict(kit.casebook_pages) else Holder.ENVELOPES
    folding = holder is Holder.ENVELOPES
    envelopes = tuple((secret.label, secret) for secret in kit.secrets if folding and secret.label)
    numbered = [secret for secret in kit.secrets if not (folding and secret.label)]
    return Pack(kit, holder, envelopes, shuffled_apart(numbered, links, chance))
