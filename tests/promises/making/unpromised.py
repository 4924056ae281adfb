"""Takes out of an answer what may change: wording, advice, the time of day, and what chance decides."""

from tests.promises.kept import ANYTHING, SOMETHING

WORDING = {"text", "lines", "terms", "question", "message", "description", "credit", "side_name", "edition_name"}
PASSING = {"connected", "claim_in", "updated", "aids", "notes"}


def loosened(value, *others):
    """The fields named in `others` are loosened too."""
    if isinstance(value, list):
        return [loosened(each, *others) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: _field(key, each, others) for key, each in value.items()}


def _field(key, value, others):
    if key in PASSING:
        return ANYTHING
    if key in WORDING or key in others:
        return SOMETHING if value else ANYTHING
    if key == "labels":
        return dict.fromkeys(value, SOMETHING)
    return value if key in ("chat", "pack") else loosened(value, *others)


def fields_only(value):
    """For figures that depend on the machine, or on how well the bots play."""
    return {key: fields_only(each) for key, each in value.items()} if isinstance(value, dict) else ANYTHING
