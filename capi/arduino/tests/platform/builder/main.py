"""Links the project with the compiler that its environment names, and no start-up code."""

from SCons.Script import DefaultEnvironment  # type: ignore[import-not-found]

env = DefaultEnvironment()
compiler, *flags = env.GetProjectOption("custom_compiler").split()
env.Replace(CC=compiler, CXX=compiler, CCFLAGS=flags, LINKFLAGS=[*flags, "-nostartfiles", "-Wl,--gc-sections,-emain"])
env.Default(env.BuildProgram())
