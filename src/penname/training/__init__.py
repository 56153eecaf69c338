"""Everything that builds a model."""
