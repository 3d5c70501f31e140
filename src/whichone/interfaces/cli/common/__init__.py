"""What several commands share: options, printing, and opening a memory."""
