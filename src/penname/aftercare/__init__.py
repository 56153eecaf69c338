"""The truth after masking: what changed, what remains, and an independent check."""
