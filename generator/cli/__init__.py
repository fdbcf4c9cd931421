"""The command line: arguments and messages, nothing else."""
