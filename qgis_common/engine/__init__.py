"""The engine's own Python environment, and its child process."""
