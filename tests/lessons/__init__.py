"""A package, so that mypy tells this compare.py from the one for conformance."""
