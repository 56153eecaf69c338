"""The verifier of Sun, Afanaseva and Patil (2023), trained with PyTorch."""
