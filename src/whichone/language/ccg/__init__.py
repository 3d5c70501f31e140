"""A combinatory categorial grammar that composes descriptions."""
