"""ONNX Runtime, set up for networks that take turns on all the cores."""

import os
from functools import cache
from pathlib import Path

import onnxruntime

from voice_referee.audio.native import returning_freed_memory


@cache
def _share_working_memory() -> None:
    """The graphs run one at a time, and each would keep a pool of its own."""
    arena, usual = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    memory = onnxruntime.OrtMemoryInfo("Cpu", arena, 0, usual)
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({}))


def session(graph: Path | bytes) -> onnxruntime.InferenceSession:
    _share_working_memory()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    # Each graph has its own threads; idle ones that spin would starve the other graph's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.enable_mem_pattern = False  # it would keep a plan for every input shape
    options.log_severity_level = 4
    with returning_freed_memory():
        return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
