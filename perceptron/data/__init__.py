"""Where samples come from: files, built-in scenes and random targets."""
