"""The command line. Each command is the module of its name, and exposes `app`, a `typer.Typer`."""
