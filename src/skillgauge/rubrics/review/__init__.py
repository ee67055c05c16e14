"""The 100-point review: ten weighted categories, and findings from P0 to P3."""
