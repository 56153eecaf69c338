"""The verifier of Sun, Afanaseva and Patil (2023), run with NumPy."""
