"""From speech to transcripts with confidences: Whisper, its hints, and the repairs of what it heard."""
