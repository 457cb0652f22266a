"""denoise.py LIBRARY NAME: Open Image Denoise on what cycles_scene.py wrote. Writes NAME-denoised.pfm, and prints the
time that the library took."""
import ctypes
import json
import sys
import time
from ctypes import c_bool, c_char_p, c_size_t, c_void_p
from pathlib import Path

CPU, FLOAT3, BALANCED = 1, 3, 5
oidn, name = ctypes.CDLL(sys.argv[1]), sys.argv[2]
oidn.oidnNewDevice.restype = oidn.oidnNewFilter.restype = c_void_p
images = {}
for role, kind in {b"color": "colour", b"albedo": "albedo", b"normal": "normal", b"output": "colour"}.items():
    *header, floats = Path(f"{name}-{kind}.pfm").read_bytes().split(b"\n", 3)
    images[role] = ctypes.create_string_buffer(floats, len(floats))
width, height = map(int, header[1].split())

start, cpu_start = time.perf_counter(), time.process_time()
device = c_void_p(oidn.oidnNewDevice(CPU))
oidn.oidnCommitDevice(device)
denoiser = c_void_p(oidn.oidnNewFilter(device, b"RT"))
for role, image in images.items():
    oidn.oidnSetSharedFilterImage(denoiser, role, image, FLOAT3, *map(c_size_t, [width, height, 0, 0, 0]))
oidn.oidnSetFilterBool(denoiser, b"hdr", c_bool(True))
oidn.oidnSetFilterInt(denoiser, b"quality", BALANCED)
oidn.oidnCommitFilter(denoiser)
oidn.oidnExecuteFilter(denoiser)
print(json.dumps({"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}))

message = c_char_p()
if oidn.oidnGetDeviceError(device, ctypes.byref(message)):
    sys.exit(message.value.decode())
Path(f"{name}-denoised.pfm").write_bytes(b"\n".join([*header, images[b"output"].raw]))
