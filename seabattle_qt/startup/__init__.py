"""What happens round the window: options, one instance for a folder, the log and the self-test."""
