from skillgauge.hosts.codex.config import load_config
from skillgauge.hosts.contract import Environment
from skillgauge.system.lookups import remembering


def with_model(home, model):
    (home / ".codex").mkdir(parents=True, exist_ok=True)
    (home / ".codex" / "config.toml").write_text(f'model = "{model}"', encoding="utf-8")
    return Environment(cwd=home, home=home, system_root=home)


def test_settings_are_read_once_in_a_run_and_again_in_the_next(tmp_path):
    environment = with_model(tmp_path, "first")
    with remembering():
        assert load_config(environment).settings.model == "first"
        with_model(tmp_path, "second")
        assert load_config(environment).settings.model == "first"
    with remembering():
        assert load_config(environment).settings.model == "second"


def test_a_dropped_environment_does_not_answer_for_a_later_one(tmp_path):
    models = [f"model-{number}" for number in range(10)]
    with remembering():
        assert [load_config(with_model(tmp_path / name, name)).settings.model for name in models] == models
