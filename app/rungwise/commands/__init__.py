"""One module for each `rungwise` command."""

import gc


class CommandError(Exception):
    """A request that cannot be carried out. The message says why."""


def rest_the_collector() -> None:
    """All that is loaded so far is here to stay, and little that follows forms a cycle."""
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
