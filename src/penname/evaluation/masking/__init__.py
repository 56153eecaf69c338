"""Measure maskers, with attackers and judges that no search or gate uses."""
