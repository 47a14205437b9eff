"""The readers of users' files, with samples and a way to damage them."""
