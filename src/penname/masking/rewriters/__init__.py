"""Sources of candidate changes. Each takes a sentence and a random generator."""
