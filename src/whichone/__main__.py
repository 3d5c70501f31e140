"""Lets `python -m whichone` stand for the `whichone` command."""

from whichone.interfaces.cli.main import main

main()
