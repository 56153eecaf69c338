"""Whether two texts share an author: methods, calibration and evidence."""
