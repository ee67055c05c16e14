"""The results of `comply`, as text and as Markdown."""
