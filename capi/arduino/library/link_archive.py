"""PlatformIO runs this to link the archive for the board's processor, under any framework."""

import sys
from pathlib import Path

from SCons.Script import Import  # type: ignore[import-not-found]

Import("env", "pio_lib_builder")
env, source = globals()["env"], Path(globals()["pio_lib_builder"].src_dir)

# The folders have Arduino's names. For an Arm board, PlatformIO has that name as its `cpu`.
names = [env.BoardConfig().get(key, "") for key in ("build.mcu", "build.cpu")] if "BOARD" in env else []
offered = sorted(archive.parent.name for archive in source.glob("*/librubik_square.a"))
chosen = next((name for name in names if name in offered), None)
if chosen is None:
    sys.exit(f"error: rubik_square has no archive for this board. It has them for {', '.join(offered)}.")
env.Append(LIBPATH=[str(source / chosen)], LIBS=["rubik_square"])
