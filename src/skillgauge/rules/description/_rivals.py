"""Which skills can take each other's prompts."""

from skillgauge.rules.collection import Collection, Member


def routed_members(collection: Collection) -> list[Member]:
    """Those that a model may choose by their description."""
    return [member for member in collection.members if member.description and not member.explicit_only]


def compete(one: Member, other: Member) -> bool:
    """Skills of one name are copies or translations, and skills for different hosts never meet."""
    shares_a_host = not set(one.profile.hosts).isdisjoint(other.profile.hosts)
    return shares_a_host and one.name.casefold() != other.name.casefold()
