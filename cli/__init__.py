"""The terminal subcommands, one a file."""

import os

# Set before numpy loads. The matrices are small, and a pool of threads would only cost memory and time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
