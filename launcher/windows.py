"""Windows' job objects, which do there what process groups do elsewhere."""

import ctypes
import sys
from ctypes.wintypes import DWORD, HANDLE, LARGE_INTEGER

assert sys.platform == "win32"

EXTENDED_LIMIT_INFORMATION = 9
SILENT_BREAKAWAY_OK = 0x1000
KILL_ON_JOB_CLOSE = 0x2000
SET_QUOTA_AND_TERMINATE = 0x0101

kernel = ctypes.WinDLL("kernel32")
kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE


class Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Only the flags are used."""

    _fields_ = (
        ("times", LARGE_INTEGER * 2),
        ("flags", DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", DWORD * 2),
        ("io", LARGE_INTEGER * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class Job:
    """Windows kills the process when the one that made this job ends."""

    def __init__(self, pid: int, with_descendants: bool) -> None:
        self._handle = HANDLE(kernel.CreateJobObjectW(None, None))
        limits = Limits(flags=KILL_ON_JOB_CLOSE | (0 if with_descendants else SILENT_BREAKAWAY_OK))
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(self._handle, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(self._handle, HANDLE(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, pid)))

    def kill(self) -> None:
        kernel.TerminateJobObject(self._handle, 1)
