"""The parts of `fuzz/mutants`. Paths are relative to the project's root."""
