"""Many texts at once: streamed, in parallel, and resumable."""
