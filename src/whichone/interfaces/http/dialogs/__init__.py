"""An open dialog as the server holds it."""
