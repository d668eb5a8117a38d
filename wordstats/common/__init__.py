"""What every layer may use: errors, notices, and helpers for text, files and the process."""
