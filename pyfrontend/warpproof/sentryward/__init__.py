"""SentryWard's calling form and output, so that its users need change no file."""
