"""What is known of English words, and of a site's own."""
