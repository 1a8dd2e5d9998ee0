"""Turns any saved sheet into plain CSV text, which is what a bundle keeps."""

_SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".numbers")
"""Some are here only to be refused with a useful message."""


def is_sheet(file_name: str) -> bool:
    return file_name.lower().endswith(_SUFFIXES)
