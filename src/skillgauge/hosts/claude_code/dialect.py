"""YAML as the host's parser reads it."""

from skillgauge.parse.yaml_nodes import Value, compose, to_value


def load(text: str, max_depth: int) -> Value:
    return to_value(compose(text, max_depth), max_depth)
