"""The one kind of failure that a user is told about in a line, without a traceback."""


class CasepressError(Exception):
    """Something the user can mend. The message says what and where."""


class WrongCall(CasepressError):
    """The fault is in what was typed on the command line."""
