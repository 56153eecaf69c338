"""English itself: tokens, tags, parses, n-gram models and word vectors."""
