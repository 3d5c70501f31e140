"""User studies: participants get goals, chat until each is done, and answer a survey."""
