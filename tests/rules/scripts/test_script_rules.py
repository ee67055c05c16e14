import pytest

from skillgauge.model.edit import UseUnixLineEndings
from tests.support.rules import hits


def test_crlf_shebang_offers_its_repair():
    [hit] = hits("crlf-shebang", {"bin/run": "#!/usr/bin/env python3\r\nprint(1)\r\n", "b.py": "a = 1\r\n"})
    assert [type(edit) for edit in hit.edits] == [UseUnixLineEndings]


def test_broken_fixture_is_not_a_broken_script():
    [hit] = hits("script-syntax-error", {"tests/fixtures/a.py": "def (", "scripts/b.py": "a = 1\ndef ("})
    assert (hit.at.file[-4:], hit.at.line) == ("b.py", 2)


@pytest.mark.parametrize(
    ("name", "code", "is_flagged"),
    [
        ("a.sh", 'deploy --to "$TARGET_HOST"', True),
        ("a.sh", ': "${TARGET_HOST:?}"', True),
        ("a.sh", '[ -z "$SHOP_TOKEN" ] && { echo "export SHOP_TOKEN=... first"; exit 1; }', True),
        ("a.py", "import os\nSHOP_ID = os.environ['SHOP_ID']", True),
        ("a.py", "import os\nif not os.getenv('SHOP_ID'):\n    raise SystemExit('SHOP_ID is not set')", True),
        ("a.py", "import os\nclient = Shop(os.getenv('SHOP_API_KEY'))", True),
        ("a.js", "fetch(url, {headers: {Authorization: process.env.SHOP_TOKEN}})", True),
        ("a.sh", 'deploy --to "${TARGET_HOST:-local}" "$HOME" "$RANDOM"', False),
        ("a.sh", 'read -r NAME\nfor ITEM in a; do echo "$NAME $ITEM"; done', False),
        ("a.sh", 'while getopts a OPT; do echo "$OPT $OPTARG"; done', False),
        ("a.sh", '. ./settings.sh\necho "$TARGET_HOST"', False),
        ("a.py", "import os\nverbose = os.getenv('SHOP_DEBUG')\nos.environ['SHOP_MODE'] = 'a'", False),
        ("a.js", "const key = process.env.SHOP_TOKEN || 'public';", False),
    ],
)
def test_undocumented_variable(name, code, is_flagged):
    assert bool(hits("undocumented-variable", {name: code})) == is_flagged


@pytest.mark.parametrize(
    ("files", "package"),
    [
        ({"a.py": "import cv2"}, "opencv-python"),
        ({"a.py": "import yaml", "notes.md": "The input is YAML."}, "pyyaml"),
        ({"a.mjs": "import {a} from '@scope/kit/sub'; import fs from 'node:fs';"}, "@scope/kit"),
        ({"a.py": "import sklearn", "notes.md": "Needs scikit-learn."}, None),
        ({"a.py": "# /// script\n# dependencies = ['beautifulsoup4']\n# ///\nimport bs4"}, None),
        ({"a.py": "try:\n    import ujson\nexcept ImportError:\n    pass"}, None),
        ({"a.py": "import json\nfrom lib import b\nfrom . import c", "lib/b.py": ""}, None),
        (
            {"a.js": "require('chalk'); require('./b')", "package.json": '{"dependencies":{"chalk":"5"}}'},
            None,
        ),
    ],
)
def test_undeclared_dependency(files, package):
    named = [hit.message.split("`")[1] for hit in hits("undeclared-dependency", files)]
    assert named == ([package] if package else [])
