"""`doctor`: which hosts, judges and tools can be used. It calls no model."""

import os
import platform
import shutil
from collections.abc import Iterator
from importlib import metadata

from skillgauge.hosts.contract import Environment, HostFacts
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.doctor import DoctorResult, Facility
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count
from skillgauge.model.version import __version__
from skillgauge.skills.installed import current_environment
from skillgauge.system.paths import show
from skillgauge.workflows.install import destination, plan_install
from skillgauge.workflows.setup import configuration_for
from skillgauge.workflows.verify_listing import verify_listing

# Any one of an SDK's variables gives it somewhere to send a request.
_SDK_VARIABLES = {
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL"),
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
}


def diagnose(config: str | None = None) -> DoctorResult:
    configuration = configuration_for((), config)
    environment = current_environment(configuration.settings.limits)
    hosts = [_host(host.facts, environment) for host in HOSTS.values()]
    return DoctorResult(
        version=__version__,
        python=platform.python_version(),
        settings=show(configuration.file) if configuration.file else None,
        facilities=(*hosts, *_judges(hosts, environment), *_tools(environment)),
    )


def _host(facts: HostFacts, environment: Environment) -> Facility:
    try:
        verified = verify_listing(facts.id, environment)
    except SkillgaugeError as error:
        return Facility(kind="host", name=facts.program, usable=False, detail=str(error))
    if verified.differences:
        detail = (
            f"its listing has {count(len(verified.differences), 'difference')} from our model of "
            f"{facts.observed_on}; see `skillgauge listing --host {facts.id} --verify`"
        )
    else:
        detail = (
            f"lists {count(verified.entries, 'skill')}, exactly as our model of {facts.observed_on} expects"
        )
    return Facility(
        kind="host", name=facts.program, usable=True, version=verified.host_version, detail=detail
    )


def _judges(hosts: list[Facility], environment: Environment) -> Iterator[Facility]:
    for host in hosts:
        detail = "uses that CLI's own login" if host.usable else "needs that CLI"
        yield Facility(kind="judge", name=host.name, usable=host.usable, version=host.version, detail=detail)
    for sdk, variables in _SDK_VARIABLES.items():
        version = _installed_version(sdk)
        variable = next((name for name in variables if environment.variables.get(name)), None)
        if version is None:
            detail = "needs its SDK: install skillgauge with the `api` extra"
        else:
            detail = f"uses {variable}" if variable else f"needs {variables[0]} or {variables[-1]}"
        usable = bool(version and variable)
        yield Facility(kind="judge", name=f"{sdk}:MODEL", usable=usable, version=version, detail=detail)
    yield Facility(kind="judge", name="files:DIR", usable=True, detail="you or your agent answer in files")


def _tools(environment: Environment) -> Iterator[Facility]:
    git = shutil.which("git", path=environment.variables.get("PATH", os.defpath))
    detail = git or "not on PATH; needed for revisions and repository URLs"
    yield Facility(kind="tool", name="git", usable=git is not None, detail=detail)
    for host in HOSTS.values():
        folders = (destination(host.facts, environment, project=project) for project in (True, False))
        if folder := next(filter(os.path.isdir, folders), None):
            is_stale = not folder.is_symlink() and plan_install(folder)
            detail = show(folder) + (
                " differs from this version's; run `skillgauge install`" if is_stale else ""
            )
        else:
            detail = "`skillgauge install` adds it, unless you use the plugin"
        yield Facility(
            kind="tool", name=f"skill for {host.facts.program}", usable=bool(folder), detail=detail
        )


def _installed_version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None
