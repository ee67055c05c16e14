import pytest

from tests.support.rules import hits, make_skill, open_skill, rule_named
from tests.support.trees import skill_md, write_tree

RULES = ("broken-link", "missing-script", "missing-file")


def findings(skill):
    return [(rule, hit.severity or "error") for rule in RULES for hit in rule_named(rule).check(skill)]


def found(body, files=None, **parts):
    return findings(make_skill(files, body=f"{body}\n", **parts))


@pytest.mark.parametrize(
    "body",
    [
        "Run `scripts/x.py`.",
        "Run scripts/x.py on your file.",
        "Run `scripts/check` first.",
        "To lint the project, run `./scripts/x.sh`.",
        "Validate your changes with `scripts/x.py`.",
        "Generate the report: `scripts/x.py --all`",
        "1. Write the summary by calling `scripts/x.py`.",
        "The helper `scripts/x.py` does the conversion.",
        "If the export is large, run `scripts/x.py`, which is available offline.",
        "```bash\nuv run --quiet scripts/x.py in.csv > out.txt\n```",
        "```\n./scripts/x.sh\n```",
        "## Example\n\n```sh\npython3 scripts/x.py\n```",
        '```bash\nbash "${CLAUDE_SKILL_DIR}/x.sh"\n```',
        '```bash\nbash "$SKILL_DIR"/scripts/x.sh\n```',
        "Context: !`${CLAUDE_SKILL_DIR}/bin/x.sh`",
        "Run `node {baseDir}/x.mjs`.",
        "Run `python <skill-dir>/scripts/x.py`.",
        "Run `python ~/.claude/skills/demo/scripts/x.py`.",
        "Run `python scripts\\x.py`.",
        "Run the bundled `bin/x.py`.",
        "Never skip `scripts/x.py`.",
        "使用 `scripts/x.py` 生成报告。",
        "运行scripts/x.py生成报告。",
        "`scripts/x.py` を実行します。",
        "`scripts/x.py`를 실행한다.",
        "Ejecuta `scripts/x.py`.",
        "Aja `scripts/x.py` ensin.",
        "Запустите `scripts/x.py`.",
    ],
)
def test_a_script_that_is_needed(body):
    assert found(body) == [("missing-script", "error")]


@pytest.mark.parametrize(
    "body",
    [
        "See `references/guide.md`.",
        "For examples, see references/guide.md.",
        "The rules are in `references/guide.md`.",
        "Write the entry in the format of `templates/entry.md`.",
        "Create the report from `assets/report.docx`.",
        "The new format is specified by `references/guide.md`.",
        "Read `docs/guide.md` in this skill's folder.",
        "Do not guess: read `references/guide.md`.",
        "| Topic | File |\n|---|---|\n| Creating tables | `references/guide.md` |",
        "```bash\ncp assets/config.yaml .\n```",
        "Read `${CLAUDE_SKILL_DIR}/guide.md`.",
        "详见 `references/guide.md`。",
        "`references/guide.md`를 참고한다.",
        "Katso `references/guide.md`.",
    ],
)
def test_a_file_that_is_needed(body):
    assert found(body) == [("missing-file", "error")]


@pytest.mark.parametrize(
    "body",
    [
        "Read `config.yaml`, `src/main.py` and `docs/guide.md`.",
        "Run `python convert.py`.",
        "Run the project's `scripts/test.sh`.",
        "Run `scripts/test.sh` in the user's repository.",
        "Do not run `scripts/old.py`.",
        "Look for helpers such as `scripts/setup.sh` or `scripts/build.sh`.",
        "- **Example**: `references/finance.md` for schemas",
        "Create `scripts/x.py`. Then run `python scripts/x.py`.",
        "Save the chart to `assets/chart.png`.",
        "将结果保存到 `references/notes.md`。",
        "結果を `references/notes.md` に保存する。",
        "If `references/local.md` exists, read it.",
        "Read `references/*.md`, `references/<topic>.md` and `references/{lang}/a.md`.",
        "Run `scripts/your_script.py`.",
        "Fetch https://example.com/scripts/x.py.",
        "Edit `templates/base.html` and `resources/views/a.php`.",
        "Review the scripts/tests and references/citations.",
        "Follow the upstream `references/setup.md`.",
        "See the pdf skill's `references/forms.md`.",
        "```yaml\n- run: python scripts/ci.py\n```",
        "```bash\ngit clone url && cd tool\npython scripts/x.py\n```",
        "```bash\ncat > scripts/x.sh <<EOF\nEOF\nbash scripts/x.sh\n```",
        "```markdown\nSee [a](references/a.md).\n```",
        "Write `[a](a.md)`, [b](url), [c](https://a.b/c.md), [d](#d).",
        "Open [e](/docs/e), [f]({{f}}.md), [g](mailto:a@b.c).",
        "<!-- Run scripts/x.py to make this file -->",
        "The cache is `~/.claude/skills/demo/results.json`.",
        "Read `.other-skills/demo/EXTEND.md`.",
    ],
)
def test_what_is_not_a_resource(body):
    assert found(body) == []


def test_one_finding_for_each_target():
    body = "[It](scripts/x.py) converts. Run `scripts/x.py`, then `./scripts/x.py` and `scripts/y.py`."
    assert found(body) == [("broken-link", "error"), ("missing-script", "error")]


def test_a_finding_underlines_the_path_and_suggests_a_near_name():
    [hit] = hits("missing-script", {"tools/x_y.py": ""}, body="Übung: run `scripts/x-y.py`.\n")
    assert (hit.at.line, hit.at.source_line[hit.at.column - 1 : hit.at.end_column - 1]) == (
        5,
        "scripts/x-y.py",
    )
    assert "tools/x_y.py" in hit.fix


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("![chart](chart.png)", "broken-link"),
        ("## Related skills\n\n[other](../other/SKILL.md)", "broken-link"),
        ("## Resources\n\n- `assets/logo.svg`", "missing-file"),
    ],
)
def test_what_the_work_does_not_wait_on_is_a_warning(body, rule):
    assert found(body) == [(rule, "warning")]


def test_links_resolve_from_their_file_the_skill_or_the_repository():
    files = {
        "references/a.md": "[b](b.md) [b](references/b.md) [c](docs/c.md)",
        "references/b.md": "",
        "../docs/c.md": "",
    }
    assert found("[a](references/a.md)", files) == []


def test_links_are_checked_in_reached_documents_but_not_in_templates():
    files = dict.fromkeys(("references/a.md", "references/unreached.md", "assets/form.md"), "[x](gone.md)")
    [hit] = hits("broken-link", files, body="See `references/a.md` and fill in `assets/form.md`.\n")
    assert hit.at.file.endswith("references/a.md")


def test_hooks_in_the_frontmatter():
    fields = "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ./scripts/x.sh\n"
    assert found("Convert.", fields=fields) == [("missing-script", "error")]
    assert found("Convert.", {"scripts/x.sh": ""}, fields=fields) == []


def test_the_plugin_root(tmp_path):
    body = "Run `${CLAUDE_PLUGIN_ROOT}/scripts/a.sh`, then run `${CLAUDE_PLUGIN_ROOT}/scripts/b.sh`.\n"
    files = {
        ".claude-plugin/plugin.json": '{"name": "p"}',
        "scripts/a.sh": "",
        "skills/demo/SKILL.md": skill_md(body=body),
    }
    skill = open_skill(write_tree(tmp_path, files) / "skills/demo/SKILL.md")
    [hit] = rule_named("missing-script").check(skill)
    assert "b.sh" in hit.message


def test_a_skill_about_writing_skills_shows_specimens():
    body = "Store the code in `scripts/rotate.py` and read `references/finance.md`."
    assert found(body, description="Use when creating a new skill.") == []


LONG = "\n\n## Background\n\n" + "Each column holds one value. " * 120


@pytest.mark.parametrize(
    "sentence",
    [
        "`scripts/x.py` validates the output.",
        "Pipe the rows through `scripts/x.py`.",
        "The totals are computed by `scripts/x.py`.",
        "Base the summary on `templates/x.md`.",
        "Your output should look like `templates/x.md`.",
        "Output format: `templates/x.md`",
        "Write the notes into the `templates/x.md` template.",
        "Execute the bundled `x.py` script.",
        "Consult REFERENCE.md in this skill's folder.",
        "以 `templates/x.md` 为模板生成周报。",
        "`scripts/x.py` で集計する。",
        "`templates/x.md` 양식에 맞춰 작성한다.",
    ],
)
def test_other_ways_to_tell_the_agent_to_use_a_file(sentence):
    assert [severity for _, severity in found(sentence + LONG)] == ["error"]


@pytest.mark.parametrize(
    "sentence",
    [
        "`templates/x.md` 파일을 생성한다.",
        "`scripts/x.py` ファイルを作成する。",
        "Save `notes.md` in this skill's folder.",
        "Execute the bundled `check.py` script.",
        "Open the bundled `main.js` and check its size.",
        "The view will render `templates/index.html`.",
    ],
)
def test_outputs_and_bundled_names_in_any_folder(sentence):
    assert not found(sentence, {"tools/check.py": ""})


@pytest.mark.parametrize(("paths", "lines"), [(2000, []), (2002, ["Read `references/2000.md`."])])
def test_a_finding_says_where_checking_stopped(paths, lines):
    body = "".join(f"Read `references/{number}.md`.\n\n" for number in range(paths))
    stops = [hit for hit in hits("missing-file", body=body) if "not checked" in hit.message]
    assert [hit.at.source_line for hit in stops] == lines


@pytest.mark.parametrize("mention", ["[a](references/{}.md)", "Read references/{}.md."])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_file_with_too_many_mentions_is_not_analysed(mention, is_over):
    last = mention.format("gone")
    body = f"{mention.format('a')}\n" * (9_999 + is_over) + f"{last}\n"
    stops = hits("not-analysed", {"references/a.md": "# A\n"}, body=body)
    assert [hit.at.source_line for hit in stops] == [last] * is_over


@pytest.mark.parametrize(
    ("shipped", "severity"), [("scripts/fill.py", "warning"), ("tools/fill.py", "error")]
)
def test_a_script_that_lacks_only_its_ending_is_a_warning(shipped, severity):
    assert found("Run `python scripts/fill form.pdf`.", {shipped: ""}) == [("missing-script", severity)]


@pytest.mark.parametrize(
    ("folder", "body", "severity"),
    [
        (".claude/skills/demo", "Follow [the tools](../../TOOLS.md).", "warning"),
        (".claude/skills/demo", "Run `python ../../tools/x.py`.", "error"),
        ("repo/skills/demo", "Follow [the tools](../../TOOLS.md).", "error"),
    ],
)
def test_reading_that_an_installer_left_behind_stays_a_warning(tmp_path, folder, body, severity):
    write_tree(tmp_path, {f"{folder}/SKILL.md": skill_md(body=f"{body}\n")})
    assert [level for _, level in findings(open_skill(tmp_path / folder / "SKILL.md", tmp_path))] == [
        severity
    ]
