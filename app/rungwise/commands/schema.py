"""`rungwise schema`."""

import json

from rungwise.bank.editors import json_schema


def run(kind: str) -> int:
    print(json.dumps(json_schema(kind), indent=1))
    return 0
