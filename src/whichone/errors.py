"""The errors that bad input raises. Each message names the file, the place and the cause."""


class Error(Exception):
    """The root of every error that whichone raises on purpose."""


class WorldError(Error):
    """A world, or a map file, cannot be used."""


class SkillsError(Error):
    """A skills file cannot be used."""


class SettingsError(Error):
    """An argument of `Agent`, or of one of its methods, is out of range."""


class ModelError(Error):
    """A file of weights cannot be used."""


class CasesError(Error):
    """A folder of cases cannot be used."""


class StoreError(Error):
    """The memory, or a file of words, cannot be used."""


class StudyError(Error):
    """A study file, or its folder of results, cannot be used."""


class VoiceError(Error):
    """A recording, a sound device, a speech model or a speaking program cannot be used."""
