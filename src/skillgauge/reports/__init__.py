"""Result in, text out. Pure."""
