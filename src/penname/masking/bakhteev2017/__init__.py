"""The parts of Bakhteev and Khazov (2017) that no other recipe shares."""
