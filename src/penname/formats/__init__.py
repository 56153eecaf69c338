"""Reading and writing documents, corpora and PAN files."""
