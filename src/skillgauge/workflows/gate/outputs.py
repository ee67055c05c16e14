"""The two files that a review writes."""

import os
from collections.abc import Mapping
from pathlib import Path

import msgspec

from skillgauge.analysis.language import language_of
from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import GateResult, Review
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.eval_page import NOT_RUN, EvalPage
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.text import Text, decode, read_text
from skillgauge.skills.digest import REVIEW_JSON, bytes_digest
from skillgauge.skills.skill import Skill
from skillgauge.skills.written import Written, part_digests
from skillgauge.system.changes import write_changes
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import repository_root, show
from skillgauge.workflows.gate.stored import defused, fill_in, front_matter_of, review_of
from skillgauge.workflows.writable import why_not_writable

_MARKS = {True: "✅", False: "❌", None: NOT_RUN}
_OR_REVIEW = "or add --no-write to review the skill without it"


class Outputs:
    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        self._file = skill.by_path.get(REVIEW_FILE)
        self._text = (self._file and self._file.text) or Text("")
        self._page_path = skill.root / REVIEW_FILE
        self._json_path = Path.cwd() / REVIEW_JSON

    def check_writable(self, *, is_page_only: bool = False) -> None:
        """A change could otherwise have the review overwrite any file on the machine that runs it."""
        root, repository = self._skill.root, repository_root(self._skill.root.parent)
        links = [
            path for path in (self._page_path, self._json_path.parent, self._json_path) if path.is_symlink()
        ]
        if repository and not Path(os.path.realpath(root)).is_relative_to(os.path.realpath(repository)):
            links.append(root)
        if links:
            raise SkillgaugeError(
                f"{show(links[0])} is a link, and nothing is written through one; replace it, {_OR_REVIEW}"
            )
        page = [self._page_path] if self._skill.source.editable else []
        review = [] if is_page_only else [self._json_path]
        if obstacle := self._obstacle() or why_not_writable(*page, *review, state=("written", "backups")):
            raise SkillgaugeError(f"{obstacle}, so the review cannot be written; mend that, {_OR_REVIEW}")

    def contradiction(self, result: GateResult) -> str | None:
        """A registry may publish the front matter, whoever wrote it."""
        claimed = parse_frontmatter(self._text.content).text("reviewStatus")
        if claimed and claimed != result.status:
            return f"The front matter of {REVIEW_FILE} gives another status; --sync-front-matter replaces it."
        return None

    def digests_on_disk(self) -> dict[str, str]:
        return part_digests(EvalPage(self._text).parts())

    def digests_for(self, result: GateResult, outcomes: Mapping[int, bool | None]) -> set[str]:
        """Those of the EVAL.md that this result would make, with its front matter."""
        stored = defused(result, self._skill.root)
        page = self._filled_in(stored, outcomes)
        page.set_front_matter(front_matter_of(review_of(stored)))
        return set(part_digests(page.parts()).values())

    def write(self, result: GateResult, outcomes: Mapping[int, bool | None]) -> tuple[str, ...]:
        """`outcomes` are by the line of their case in EVAL.md. A host's managed folder is left alone."""
        stored = defused(result, self._skill.root)
        review = msgspec.json.format(msgspec.json.encode(review_of(stored))) + b"\n"
        write_atomically(self._json_path, review)
        Written(self._skill.root).note({}, {REVIEW_JSON: bytes_digest(review)})
        if not self._skill.source.editable:
            return (show(self._json_path),)
        self._write_page(self._filled_in(stored, outcomes), {"front-matter"})
        return show(self._page_path), show(self._json_path)

    def sync_front_matter(self) -> str:
        """Returns the file that now holds it."""
        self.check_writable(is_page_only=True)
        if not (self._file and self._json_path.exists()):
            missing = self._json_path if self._file else self._page_path
            raise SkillgaugeError(f"{show(missing)} does not exist; run `skillgauge gate` here first")
        text = read_text(self._json_path)
        try:
            review = msgspec.json.decode(text, type=Review)
        except (msgspec.DecodeError, RecursionError) as error:
            raise SkillgaugeError(f"{show(self._json_path)} is not a review: {error}") from error
        is_ours = Written(self._skill.root).holds(REVIEW_JSON, bytes_digest(text.encode()))
        if not is_ours and review.skill_name != self._skill.name:
            raise SkillgaugeError(
                f"{show(self._json_path)} is the review of {review.skill_name}, not of {self._skill.name}; "
                "run `skillgauge gate` on this skill first"
            )
        page = EvalPage(self._text)
        page.set_front_matter(front_matter_of(review))
        if fault := parse_frontmatter((decode(page.encode()) or self._text).content).error:
            raise SkillgaugeError(
                f"the front matter of {show(self._page_path)} would not be valid YAML ({fault.problem}); "
                "mend or remove what is there now"
            )
        self._write_page(page, set(page.parts()) - ({"front-matter"} if is_ours else set()))
        return show(self._page_path)

    def _obstacle(self) -> str | None:
        page, artifacts = show(self._page_path), self._json_path.parent
        if artifacts.is_file() or self._json_path.is_dir():
            return f"something else is in the place of {show(self._json_path)}"
        if self._file is None:
            # Git cannot check out both spellings on macOS or Windows.
            has_twin = any(path.upper() == REVIEW_FILE.upper() for path in self._skill.by_path)
            is_taken = has_twin or self._page_path.exists()
            return f"{page} is a folder, or in other letter case" if is_taken else None
        if self._file.text is None or self._text.encoding == "cp1252":
            return f"{page} {self._file.problem or 'is not saved as UTF-8 or UTF-16'}"
        return None

    def _filled_in(self, stored: GateResult, outcomes: Mapping[int, bool | None]) -> EvalPage:
        page = EvalPage(self._text)
        marks = {
            row.case.case.line: _MARKS[outcomes.get(row.case.case.line)] for row in page.lines if row.case
        }
        fill_in(page, stored, marks, is_chinese=language_of(self._skill.description) == "zh")
        return page

    def _write_page(self, page: EvalPage, not_ours: set[str]) -> None:
        before, after = self._file.data if self._file else None, page.encode()
        parts = part_digests(EvalPage(decode(after) or self._text).parts())
        Written(self._skill.root).note(
            self.digests_on_disk(), {name: parts[name] for name in parts.keys() - not_ours}
        )
        if after != before:
            write_changes([Change(self._page_path, before, after)])
