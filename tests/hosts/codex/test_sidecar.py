import pytest

from skillgauge.hosts.codex.sidecar import read_sidecar
from tests.support.codex_scene import GUARD
from tests.support.trees import Link, write_tree


@pytest.fixture
def sidecar(tmp_path):
    return lambda content, name="openai.yaml": read_sidecar(write_tree(tmp_path, {f"agents/{name}": content}))


def test_other_files_in_the_agents_folder_are_not_sidecars(sidecar, tmp_path):
    assert read_sidecar(tmp_path) is None
    assert sidecar(GUARD, "reviewer.yaml") is None


def test_a_sound_guard_is_honoured(sidecar):
    view = sidecar(GUARD)

    assert (view.guarded, view.guard_line, view.lost_guard, view.discarded) == (True, 2, None, None)


@pytest.mark.parametrize(
    ("content", "guard_line", "error_line", "words"),
    [
        (GUARD.replace("false", "no"), 2, 2, "unquoted `true` or `false`"),
        (GUARD.replace("false", '"false"'), 2, 2, "unquoted `true` or `false`"),
        (f"interface:\n  short_description: a: b\n{GUARD}", 4, 2, "mapping values"),
        (f"{GUARD}dependencies:\n  tools: [github]\n", 2, 4, "`dependencies.tools` is text, not a map"),
        (f"{GUARD}  products: [toaster]\n", 2, 3, "atlas, chatgpt, codex"),
        (GUARD * 2, 2, 3, "twice"),
        (GUARD.encode("utf-16"), 2, 1, "not UTF-8"),
        (f"\ufeffinterface:\n  display_name: Tea\n{GUARD}", 4, 1, "byte-order mark"),
        ("allow_implicit_invocation: false\n", 1, None, "directly under `policy`"),
        ("policy: {allowImplicitInvocation: false}\n", 1, None, "directly under `policy`"),
        ("policy.allow-implicit-invocation: false\n", 1, None, "directly under `policy`"),
    ],
)
def test_a_guard_that_codex_does_not_get_is_reported(sidecar, content, guard_line, error_line, words):
    view = sidecar(content)

    assert not view.guarded
    assert (view.lost_guard.line, view.discarded and view.discarded.line) == (guard_line, error_line)
    assert words in view.lost_guard.detail


@pytest.mark.parametrize(
    "content",
    [
        GUARD.replace("false", "yes"),
        "policy:\n  # allow_implicit_invocation: false\n",
        'interface:\n  default_prompt: "Set allow_implicit_invocation: false for me"\n',
        "interface:\n  default_prompt: |\n    Write this:\n    allow_implicit_invocation: false\n",
    ],
)
def test_a_look_alike_is_not_a_lost_guard(sidecar, content):
    assert sidecar(content).lost_guard is None


def test_a_misnamed_file_is_discarded(sidecar):
    view = sidecar(GUARD, "openai.yml")

    assert (view.path.name, view.guarded, view.lost_guard.line) == ("openai.yml", False, 2)
    assert "named openai.yml" in view.discarded.detail


def test_a_dangling_link_is_discarded(sidecar):
    assert "leads nowhere" in sidecar(Link("gone")).discarded.detail


def test_bad_interface_values_are_dropped_one_by_one(sidecar):
    view = sidecar(
        f"interface:\n  display_name: {'x' * 65}\n  short_description: Brews  tea\n  brand_color: #112233\n"
        "  icon_small: ./assets/a.png\n  icon_large: assets/../a.png\n  unknown: 1\n"
    )

    assert [(value.key, value.line, bool(value.dropped_because)) for value in view.interface] == [
        ("display_name", 2, True),
        ("short_description", 3, False),
        ("brand_color", 4, True),
        ("icon_small", 5, False),
        ("icon_large", 6, True),
    ]
    assert view.interface[1].text == "Brews tea"


def test_tools_keep_their_lines(sidecar):
    view = sidecar("dependencies:\n  tools:\n    - type: mcp\n      value: github\n    - type: mcp\n")

    assert [(tool.type, tool.value, tool.line, tool.dropped_because) for tool in view.tools] == [
        ("mcp", "github", 3, None),
        ("mcp", "", 5, "it has no `value`"),
    ]
