import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("module", ["avatar_speech.listener.silero", "avatar_vision.yunet", "avatar_core.models.hub"])
def test_onnxruntime_keeps_no_id_and_no_reports_for_its_maker(tmp_path, module):
    env = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    env |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", f"import {module}, onnxruntime"], env=env, check=True)
    assert list(tmp_path.iterdir()) == []
