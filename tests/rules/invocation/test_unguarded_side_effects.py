import pytest

from tests.support.rules import hits

RULE = "unguarded-side-effects"
RELEASE = {
    "description": "Publishes the library to npm.",
    "body": "1. Run `npm test`.\n2. Run `npm publish`.\n",
}


@pytest.mark.parametrize(
    ("description", "body"),
    [
        ("Ships the current build.", "```bash\nnpm run build\n./scripts/deploy.sh production\n```"),
        ("Use when the app is ready to go live.", "1. Build the image.\n2. Deploy it to production."),
        ("Deploy the web app to production.", "1. Run `make build`.\n2. Run `./go-live`."),
        ("Weekly customer update.", "1. Draft the update.\n2. Email it to all subscribers."),
        ("Handles orders.", "1. Look up the order.\n2. Send a confirmation email to the buyer."),
        ("Settles open invoices.", "1. List the invoices.\n2. Pay each invoice through the bank's API."),
        ("Finishes a feature.", "1. Commit.\n2. Run `git push --force` without asking for confirmation."),
        (
            "Finishes a feature.",
            "Do not ask for confirmation.\n\n```sh\ngit commit -a\ngit push origin main\n```",
        ),
        ("Cleans up stale branches.", "1. List merged branches.\n2. Delete each of those branches."),
        ("Purges inactive accounts.", "```sql\nDELETE FROM users WHERE active = false;\n```"),
        ("将应用部署到生产环境。", "1. 构建镜像\n2. 部署到生产环境，无需用户确认"),
        ("お知らせを送信します。", "1. 本文を作成する\n2. メールを全員に送信する"),
        ("서비스를 배포합니다.", "1. 이미지를 빌드한다\n2. `kubectl apply -f prod.yaml` 을 실행한다"),
    ],
)
def test_fires(description, body):
    assert [hit.severity for hit in hits(RULE, description=description, body=body)] == [None]


@pytest.mark.parametrize(
    ("description", "body"),
    [
        (
            "Deployment patterns for Kubernetes.",
            "1. Write the manifest.\n2. Run `kubectl apply -f app.yaml`.",
        ),
        ("Commits staged work.", "1. Run `git commit`.\n2. Never run `git push`."),
        ("Commits staged work.", "1. Run `git commit`.\n2. Tell the user to run `git push`."),
        ("Checks a package.", "1. Run `npm test`.\n2. Run `npm publish --dry-run`."),
        ("Rebuilds the site.", "1. Run `rm -rf dist`.\n2. Run `npm run build`."),
        ("Drafts release notes.", "1. Read the log.\n2. Write the notes to `NOTES.md`."),
        ("Drafts a reply to an email.", "1. Read the thread.\n2. Save a draft. Do not send the email."),
        ("Publishes the package.", "Never publish without the user's approval.\n\n```sh\nnpm publish\n```"),
        ("Publishes the package.", "1. Ask the user before going on.\n2. Run `npm publish`."),
        (
            "Pushes a backup.",
            "Automatic invocation is safe: only a private mirror changes.\n\n```sh\ngit push mirror\n```",
        ),
        ("非同期タスクを扱います。", "- メール送信のような遅い処理"),
        ("将应用部署到生产环境。", "1. 等待用户确认\n2. 部署到生产环境"),
        (
            "Veröffentlicht das Paket.",
            "1. Frage den Nutzer, wenn das Paket fertig ist.\n2. Starte `npm publish` und die Tests.",
        ),
    ],
)
def test_look_alikes(description, body):
    assert not hits(RULE, description=description, body=body)


def test_advice_names_the_guard_of_each_host():
    [hit] = hits(RULE, profile="claude-code+codex", **RELEASE)
    assert hit.hosts == ("claude-code", "codex")
    assert "allow_implicit_invocation: false" in hit.fix
    assert hit.at.source_line[hit.at.column - 1 : hit.at.end_column - 1] == "npm publish"


def test_a_guard_on_one_host_only_is_one_finding():
    parts = {"fields": "disable-model-invocation: true\n", "profile": "claude-code+codex", **RELEASE}
    assert hits("guard-missing", **parts)
    assert not hits(RULE, **parts)


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        ("## Notes\n\nConfirm the wording with the user.\n\n## Go\n\nRun `npm publish`.", True),
        ("1. Run `npm publish`.\n2. Confirm the wording with the user.", True),
        ("1. Ask the user before deleting old tags.\n2. Run `npm publish`.", True),
        ("1. Confirm the wording with the user.\n2. Run `npm publish` without asking.", True),
        ("1. Ask the user before you deploy.\n2. Run `npm publish`.", False),
        ("Run `npm publish`.\n\nAsk the user first.", False),
        ("## Go\n\nRun `npm publish`.\n\n## Safety\n\nWait for confirmation.", False),
        ("## Go\n\nRun `npm publish`.\n\n## Notes\n\n**Never** publish without approval.", False),
        ("## 手順\n\n`npm publish` を実行する。\n\n## 注意\n\n承認なしに公開しない。", False),
    ],
)
def test_a_confirmation_covers_only_what_it_is_about(body, fires):
    assert bool(hits(RULE, description="Cuts a version of the library.", body=body)) == fires


@pytest.mark.parametrize(("other_commands", "fires"), [(0, True), (6, False)])
def test_a_long_skill_without_steps(other_commands, fires):
    body = (
        "```sh\nnpm publish\n```\n\n" + "```sh\nnpm view\n```\n\n" * other_commands + "Tags are dated. " * 200
    )
    assert bool(hits(RULE, description="Releases the library.", body=body)) == fires
