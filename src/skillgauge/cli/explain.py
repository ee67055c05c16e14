"""`skillgauge explain`."""

import click

from skillgauge.cli import options
from skillgauge.cli.console import emit, new_page
from skillgauge.cli.help import Command
from skillgauge.reports.json_text import to_json
from skillgauge.reports.rule_pages import reference_markdown, write_index, write_manual
from skillgauge.rubrics.review.manual import review_rules
from skillgauge.rules.registry import all_rules, select_rules


@click.command("explain", cls=Command)
@click.argument("name", metavar="[RULE]", required=False)
@options.output_format("markdown")
def command(name: str | None, output_format: str) -> None:
    """Show a rule's manual page, or list the rules.

    \b
    Examples:
      skillgauge explain                  # every rule of the audit
      skillgauge explain review           # the rules that a review adds
      skillgauge explain security         # one category
      skillgauge explain description-cut  # one rule's page
    """
    if name and name.lower() == "review":
        rules = list(review_rules().values())
    else:
        selected = select_rules([name], also=review_rules()) if name else all_rules()
        rules = [rule for rule in (all_rules() | review_rules()).values() if rule.id in selected]
    page = new_page()
    if output_format == "json":
        keys = ("id", "category", "severity", "summary", "manual")
        emit(
            to_json(
                {"schema_version": 1, "rules": [{key: getattr(rule, key) for key in keys} for rule in rules]}
            )
        )
    elif output_format == "markdown":
        emit(f"# {rules[0].id}\n\n{rules[0].manual}\n" if len(rules) == 1 else reference_markdown(rules))
    elif len(rules) == 1:
        write_manual(page, rules[0])
        emit(str(page))
    else:
        write_index(page, rules)
        emit(str(page))
