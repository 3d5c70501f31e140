"""Orders for later, their triggers, standing rules, goals, and the plan that is under way."""
