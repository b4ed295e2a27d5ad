"""One module for each `rungwise` command."""


class CommandError(Exception):
    """A request that cannot be carried out. The message says why."""
