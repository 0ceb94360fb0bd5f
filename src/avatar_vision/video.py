"""Pictures from a video file or a camera device, decoded by ffmpeg."""

import shutil
import subprocess
import tempfile
import threading
from collections.abc import Generator
from contextlib import closing, nullcontext
from pathlib import Path
from typing import IO

import numpy as np

from avatar_core.errors import UserError

LIBCAMERA = "libcamera"  # in place of a device's path
_PATIENCE_S = 15.0
_PI_ADVICE = f" For a Raspberry Pi's camera module, set nodes.vision.device to {LIBCAMERA}."


class Video:
    """Its pictures come at a steady `rate_hz`, as arrays of height x width x RGB. It can be read once."""

    def __init__(self, path: Path, *, rate_hz: float, longest_side: int, device: bool = False) -> None:
        from_libcamera = device and str(path) == LIBCAMERA
        if not (from_libcamera or (path.is_char_device() if device else path.is_file())):
            raise UserError(f"There is no {'camera device' if device else 'file'} {path}.{_PI_ADVICE * device}")
        # A playlist must not make ffmpeg open an address.
        source = ["-protocol_whitelist", "file", "-i", f"file:{path}"]
        if from_libcamera:
            source = ["-f", "rawvideo", "-video_size", "640x480", "-framerate", f"{rate_hz:g}", "-i", "pipe:"]
        elif device:
            source = ["-f", "v4l2", "-video_size", "640x480", "-fflags", "nobuffer", "-i", str(path.absolute())]
        fit = f"min(1,{longest_side}/max(iw*sar,ih))"
        filters = f"fps={rate_hz}:eof_action=pass,scale='iw*sar*{fit}':'ih*{fit}':flags=bilinear"
        output = ["-an", "-vf", filters, "-pix_fmt", "rgb24", "-c:v", "ppm", "-threads", "1", "-f", "image2pipe", "-"]
        command = ["ffmpeg", "-nostdin", "-v", "error", "-threads", "1", "-filter_threads", "1", *source, *output]
        self._path = path
        self._advice = _PI_ADVICE if device and not from_libcamera else ""
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the pictures end)
        self._camera = _start_libcamera(rate_hz, self._errors) if from_libcamera else None
        try:
            frames = self._camera.stdout if self._camera else None
            self._ffmpeg = subprocess.Popen(command, stdin=frames, stdout=subprocess.PIPE, stderr=self._errors)
        except FileNotFoundError:
            raise UserError("ffmpeg is not installed. Install it with: sudo apt-get install ffmpeg") from None
        finally:
            if frames:  # so that the camera's program ends when ffmpeg does
                frames.close()

    def pictures(self) -> Generator[np.ndarray, None, None]:
        """Raises UserError if ffmpeg fails, or if there is no picture at all."""
        assert self._ffmpeg.stdout
        with self._errors, self._ffmpeg, self._camera or nullcontext():
            try:
                empty = True
                while (pixels := _read_picture(self._ffmpeg.stdout)) is not None:
                    empty = False
                    yield pixels
                if self._ffmpeg.wait() or empty:
                    self._errors.seek(0)
                    lines = self._errors.read(4000).decode(errors="replace").strip().splitlines() or ["no picture came"]
                    of_the_camera = [line for line in lines if line.startswith("ERROR: ")]
                    cause = (of_the_camera or lines)[-1].rpartition(": ")[2].strip("*. ")
                    raise UserError(f"{self._path} cannot be read as a video: {cause}.{self._advice}")
            finally:
                self.close()

    def first_picture(self) -> np.ndarray:
        """Raises UserError if none comes within a few seconds."""
        patience = threading.Timer(_PATIENCE_S, self.close)
        patience.start()
        try:
            with closing(self.pictures()) as pictures:
                return next(pictures)
        finally:
            patience.cancel()

    def close(self) -> None:
        """Any thread may call it."""
        self._ffmpeg.kill()
        if self._camera:
            self._camera.kill()


def _start_libcamera(rate_hz: float, errors: IO[bytes]) -> subprocess.Popen[bytes]:
    """Raw frames in YUV 4:2:0. At this width, their rows have no padding."""
    if not (program := shutil.which("rpicam-vid") or shutil.which("libcamera-vid")):
        raise UserError("rpicam-vid is not installed. Install rpicam-apps, or run camera_ros and use --camera topic.")
    options = f"--nopreview --verbose=0 --timeout 0 --codec yuv420 --width 640 --height 480 --framerate {rate_hz:g}"
    command = [program, *options.split(), "--flush", "--output", "-"]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors)


def _read_picture(stream: IO[bytes]) -> np.ndarray | None:
    """One binary PPM: three lines of header, and the pixels."""
    _, size, depth = (stream.readline() for _ in range(3))
    if not depth:
        return None
    width, height = map(int, size.split())
    data = stream.read(width * height * 3)
    return np.frombuffer(data, np.uint8).reshape(height, width, 3) if len(data) == width * height * 3 else None
