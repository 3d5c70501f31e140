"""The server's worlds: how they come in, are held and are drawn."""
