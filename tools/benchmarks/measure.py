"""Runs a command, and appends its CPU seconds, wall seconds and peak kilobytes to standard error.

A child that outlives the command, as a parser's process may, is handed to this process and counted too. `time` misses
such a child. Only Linux can do that.
"""

import ctypes
import os
import sys
import time

ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER

if ctypes.CDLL(None).prctl(ADOPT_ORPHANS, 1, 0, 0, 0) != 0:
    sys.exit("This system does not let a process adopt orphans, so their time would be missed.")

started = time.monotonic()
command = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ)
cpu, wall, kilobytes, code = 0.0, 0.0, 0, 1
while True:
    try:
        pid, status, usage = os.wait4(-1, 0)
    except ChildProcessError:
        break
    cpu += usage.ru_utime + usage.ru_stime
    kilobytes = max(kilobytes, usage.ru_maxrss)
    if pid == command:
        wall, code = time.monotonic() - started, os.waitstatus_to_exitcode(status)

print(f"\n{cpu} {wall} {kilobytes}", file=sys.stderr)
sys.exit(code)
