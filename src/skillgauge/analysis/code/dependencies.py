"""The third-party packages that a skill's scripts import."""

import sys

from msgspec.structs import replace

from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.code.tables import words
from skillgauge.parse.scripts.languages import PYTHON, SHELL
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

# Modules that other versions of Python than the running one have, or had.
_PYTHON_BUILTINS = sys.stdlib_module_names | words(
    "annotationlib compression distutils imp cgi imghdr telnetlib pipes crypt audioop urllib2 __main__"
)
_NODE_BUILTINS = words(
    """assert async_hooks buffer bun child_process cluster console constants crypto dgram dns
    domain events fs http http2 https inspector module net os path perf_hooks process punycode
    querystring readline repl stream string_decoder timers tls tty url util v8 vm worker_threads
    zlib"""
)
# Where a package is not named after its module.
_PACKAGES = {
    "PIL": "pillow",
    "yaml": "pyyaml",
    "cv2": "opencv-python",
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "skbio": "scikit-bio",
    "sksurv": "scikit-survival",
    "bs4": "beautifulsoup4",
    "docx": "python-docx",
    "pptx": "python-pptx",
    "dotenv": "python-dotenv",
    "dateutil": "python-dateutil",
    "magic": "python-magic",
    "frontmatter": "python-frontmatter",
    "fitz": "pymupdf",
    "Bio": "biopython",
    "Crypto": "pycryptodome",
    "OpenSSL": "pyopenssl",
    "jwt": "pyjwt",
    "serial": "pyserial",
    "git": "gitpython",
    "github": "pygithub",
    "attr": "attrs",
    "zmq": "pyzmq",
    "win32com": "pywin32",
    "win32api": "pywin32",
    "googleapiclient": "google-api-python-client",
    "MySQLdb": "mysqlclient",
    "mpl_toolkits": "matplotlib",
    "pkg_resources": "setuptools",
    "botocore": "boto3",
    "grpc": "grpcio",
    "whisper": "openai-whisper",
}


def package_for(module: str) -> str:
    return _PACKAGES.get(module, module)


@once
def third_party_imports(skill: Skill) -> list[Act]:
    """Each act's subject is the top-level module or the npm package."""
    imports = [act for act in scan_code(skill).of("import") if act.unit.origin != "prose"]
    local = (
        {part.partition(".")[0] for file in skill.files for part in _module_path(file.relative)}
        if imports
        else set()
    )
    local.add(skill.root.name.replace("-", "_"))
    found = []
    for act in imports:
        module = act.effect.subject
        is_python = PYTHON in (act.effect.detail, act.unit.language) or act.unit.language == SHELL
        name = module.partition(".")[0] if is_python else _npm_package(module)
        is_own = is_python and (name in _PYTHON_BUILTINS or name in local)
        is_nodes = name in _NODE_BUILTINS and act.unit.language != PYTHON
        if name and name.isascii() and not (is_own or is_nodes):
            found.append(Act(act.unit, replace(act.effect, subject=name)))
    return found


def _module_path(relative: str) -> list[str]:
    return relative.split("/") if relative.endswith((".py", ".so", ".pyd", ".pyx")) else []


def _npm_package(module: str) -> str:
    if module.startswith((".", "/", "#", "~", "@/", "$")) or ":" in module:
        return ""
    return "/".join(module.split("/")[: 2 if module.startswith("@") else 1])
