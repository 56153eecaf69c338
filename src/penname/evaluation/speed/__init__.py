"""Time penname beside its peers."""
