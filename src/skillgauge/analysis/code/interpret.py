"""Parses a piece of code and hands it to the reader for its language."""

from skillgauge.analysis.code.foreign import follow_lines
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.shell import follow_shell
from skillgauge.parse.scripts.languages import ANALYSED
from skillgauge.parse.scripts.parsed import Parsed, parse_script
from skillgauge.parse.scripts.program import Program


def follow(machine: Machine, parsed: Parsed, stdin: str = "", *, is_nested: bool = False) -> str:
    if isinstance(parsed.model, Program):
        from skillgauge.analysis.code.program import follow_program  # most skills hold only shell

        return follow_program(machine, parsed.model, stdin, is_nested=is_nested)
    return follow_shell(machine, parsed.model, stdin)


def interpret_nested(machine: Machine, code: str, language: str, stdin: str) -> str:
    if language not in ANALYSED:
        return follow_lines(machine, code)
    return follow(machine, parse_script(code, language), stdin, is_nested=True)
