"""The kinds of part. A new kind is a module, a template of the same name, and an entry here."""

from typing import Annotated, Any

from pydantic import PlainValidator

from rungwise.parts.choice import Choice
from rungwise.parts.numbers import Numbers
from rungwise.parts.part import Part
from rungwise.parts.proof import Proof
from rungwise.parts.sentence import Sentence
from rungwise.parts.writing import Writing

KINDS: dict[str, type[Part]] = {
    kind.keyword: kind for kind in (Numbers, Choice, Sentence, Proof, Writing)
}


def _read_part(written: Any) -> Part:
    found = [kind for word, kind in KINDS.items() if isinstance(written, dict) and word in written]
    if len(found) != 1:
        raise ValueError(f"a part needs exactly one of these fields: {', '.join(KINDS)}")
    return found[0].model_validate(written)


AnyPart = Annotated[Part, PlainValidator(_read_part)]
