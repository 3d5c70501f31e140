"""From readings to a belief over plans: candidates, factors, verbs to skills, coreference and exact inference."""
