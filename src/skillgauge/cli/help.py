"""One layout for every command's help: what it does, examples, then its flags in groups."""

import click

# Flags that mean the same everywhere, by the heading that they stand under. The rest are a command's own.
_SECTIONS = {
    "Which skills": ("--standalone", "--commands", "--containing", "--add-dir", "--plugin-dir"),
    "Runs": ("--via", "--runs", "--alone", "--no-early-stop", "--allow-tools", "--allow-unsafe"),
    "Judge": ("--judge", "--samples", "--base-url"),
    "Paid calls": ("--yes", "--max-calls", "--fresh", "--workers", "--timeout"),
    "Output": ("--format", "--output", "--also", "--verbose"),
    "General": ("--config", "--jobs", "--help"),
}
_FEWEST_TO_GROUP = 8
_FLAG_COLUMNS = 24


class Command(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records = {param: record for param in self.get_params(ctx) if (record := _record(param, ctx))}
        sections = _sections(list(records)) if len(records) >= _FEWEST_TO_GROUP else {"Options": [*records]}
        for heading, params in sections.items():
            with formatter.section(heading):
                rows = [(records[param][0].ljust(_FLAG_COLUMNS), records[param][1]) for param in params]
                formatter.write_dl(rows, col_max=_FLAG_COLUMNS, col_spacing=2)


def _record(param: click.Parameter, ctx: click.Context) -> tuple[str, str] | None:
    return param.get_help_record(ctx) if isinstance(param, click.Option) else None


def _sections(params: list[click.Parameter]) -> dict[str, list[click.Parameter]]:
    by_flag = {flag: param for param in params for flag in param.opts}
    shared = {
        heading: [by_flag[flag] for flag in flags if flag in by_flag] for heading, flags in _SECTIONS.items()
    }
    if shared["Runs"] and "--model" in by_flag:  # with no runs, it only sizes the listing
        shared["Runs"].append(by_flag["--model"])
    own = [param for param in params if not any(param in group for group in shared.values())]
    return {heading: group for heading, group in {"Options": own, **shared}.items() if group}
