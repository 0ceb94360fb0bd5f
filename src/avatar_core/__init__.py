"""Internal: what every node shares."""

import os

# onnxruntime would give this machine an id, and report each session to Microsoft. It reads this when it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
