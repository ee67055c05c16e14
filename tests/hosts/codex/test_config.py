import pytest

from skillgauge.hosts.codex.config import mcp_server_names
from tests.support.codex_scene import CONFIG, SKILLS, build_scene
from tests.support.trees import Link, skill_md


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ('model = "a"\nbroken = = 1\n', 2, "not valid TOML"),
        ('[[skills.config]]\nname = "demo"\n', 1, "enabled"),
        ("skills.max_context_tokens = 0", 1, "max_context_tokens"),
        ('model = "a"'.encode("utf-16"), 1, "not UTF-8"),
        pytest.param("a = " + "[" * 5_000, 1, "", id="deep"),
        (Link("gone"), 1, "leads nowhere"),
    ],
)
def test_an_unusable_config_is_a_notice_and_skills_are_still_found(tmp_path, content, line, words):
    scene = build_scene(tmp_path, {CONFIG: content, f"{SKILLS}/demo/SKILL.md": skill_md()})

    [notice] = scene.inventory().notices
    assert (notice.path, notice.line) == (tmp_path / CONFIG, line)
    assert words in notice.detail
    assert scene.names() == ["demo"]


@pytest.mark.parametrize(("trust", "from_project"), [("trusted", {"project"}), ("untrusted", set())])
def test_mcp_servers_come_from_every_config_that_counts(tmp_path, trust, from_project):
    files = {
        "etc/codex/config.toml": '[mcp_servers.admin]\ncommand = "a"\n[mcp_servers.off]\ncommand = "b"',
        CONFIG: (
            '[mcp_servers.user]\ncommand = "c"\n[mcp_servers.off]\nenabled = false\n'
            f'[projects."{{root}}/repo"]\ntrust_level = "{trust}"'
        ),
        "repo/.codex/config.toml": '[mcp_servers.project]\ncommand = "d"',
    }

    assert mcp_server_names(build_scene(tmp_path, files).environment) == {"admin", "user", *from_project}
