"""Why is my answer different? A search for the conventions that give it. Start at search.py."""
