import json
import socket

from support.scripted_llm import ScriptedLLM, Status


def findings(live, *arguments):
    result = live.avatar("doctor", "--json", *arguments)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    failed = {line["check"]: line for line in lines if line.get("state") == "fail"}
    assert result.returncode == bool(failed), result.stderr
    return failed, lines


def test_each_fault_is_named_with_its_fix_and_never_with_the_key(live):
    (live.folder / "profile.yaml").write_text("nodes: {audio_io: {input_device: no such microphone}}")
    with ScriptedLLM(Status(401, "bad key sk-secret")) as server, socket.create_server(("127.0.0.1", 0)) as taken:
        live.env |= server.env | {"LLM_API_KEY": "sk-secret", "ROS_DOMAIN_ID": "none"}
        failed, lines = findings(
            live, "--port", taken.getsockname()[1], "--audio", "device", "--config", "profile.yaml"
        )
    assert failed.keys() >= {"port", "model server", "microphone", "DDS"}
    assert all(line["fix"] for line in failed.values()) and "sk-secret" not in str(lines)


def test_a_sound_set_up_passes_and_only_other_machines_are_listed(live):
    (live.folder / "profile.yaml").write_text(
        "painter: {url: 'https://paint.example/v1'}\nnodes: {music: {local_only: true}}"
    )
    with ScriptedLLM() as server:
        live.env |= server.env
        failed, lines = findings(live, "--no-stage", "--audio", "none", "--config", "profile.yaml")
    assert not failed
    assert [line["to"] for line in lines if line["check"] == "leaves the machine"] == ["https://paint.example/v1"]
