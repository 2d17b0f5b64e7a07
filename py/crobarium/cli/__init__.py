"""The command line."""

import os

# Work is spread over processes. Threads in each one's small matrix products would only fight for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
