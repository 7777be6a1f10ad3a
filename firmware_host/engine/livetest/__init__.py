"""The live test, which judges the wiring from its raw edges."""
