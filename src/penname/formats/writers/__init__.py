"""Fresh files, made from the text and its structure alone."""
