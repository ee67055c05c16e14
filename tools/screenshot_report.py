"""Makes docs/images/report.png from an audit of examples/. It needs `chromium` on PATH."""

import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import skillgauge
from skillgauge.reports.html import audit_html

ROOT = Path(__file__).absolute().parents[1]


def main() -> None:
    os.chdir(ROOT)  # so that the report's paths are relative
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        file = Path(scratch, "report.html")
        file.write_text(audit_html(skillgauge.audit("examples")), encoding="utf-8")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1216, "height": 850})
        tab.goto(file.as_uri())
        tab.get_by_role("button", name="triage").click()
        tab.screenshot(path=ROOT / "docs" / "images" / "report.png")


if __name__ == "__main__":
    main()
