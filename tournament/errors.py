"""Errors that the user can mend. Any other exception is a bug."""


class Refused(Exception):
    """Nothing was changed; the message names the cause in the user's language."""


class NothingToChange(Refused):
    """Things are already as asked."""


class Queried(Refused):
    """Unlikely but possible: the same action goes through with `force=True`."""


class RematchAhead(Queried):
    """Mitchell has run out of new opponents."""


class ReasonNeeded(Refused):
    """The standings are final: the same action goes through with a `reason`."""


class FileTrouble(Refused):
    """The club file cannot be read or written."""


class FileDamaged(FileTrouble):
    """The club file is beyond use as it is: the way out is to restore a backup."""
