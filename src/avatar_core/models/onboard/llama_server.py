"""Serves an owner's GGUF file, with llama.cpp's server in this process."""

from pathlib import Path
from typing import Any

import xllamacpp

from avatar_core.models.onboard.slots import BATCH_TOKENS, CONTEXT_TOKENS, Hardware, PromptSlot, prompts_folder


def llama_server(file: Path, key: str, hardware: Hardware) -> Any:
    """It listens on a free port of the loopback interface, and ends with the object."""
    params = xllamacpp.CommonParams()
    params.model.path = str(file)
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = False
    params.offline = True
    params.endpoint_slots = False
    params.verbosity = 1  # errors
    params.n_threads_http = 2 * len(PromptSlot)
    params.n_gpu_layers = -1 if hardware.device == "cuda" else 0
    params.fit_params = False
    params.warmup = False
    params.cpuparams.n_threads = hardware.thread_count
    params.cpuparams_batch.n_threads = hardware.thread_count
    # The weights are repacked for the processor. A mapped file would stay in memory beside them.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    if hardware.device == "cpu":  # where it is slower for the few tokens of a question
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.n_ctx = CONTEXT_TOKENS  # of all slots together
    params.n_parallel = len(PromptSlot)
    params.kv_unified = True
    params.cache_ram_mib = 0
    params.cache_idle_slots = False
    params.n_ctx_checkpoints = 4
    params.n_batch = BATCH_TOKENS
    params.n_ubatch = BATCH_TOKENS
    params.slot_save_path = f"{prompts_folder()}/"
    return xllamacpp.Server(params)
