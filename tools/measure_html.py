"""Times the HTML report of an audit: python tools/measure_html.py FOLDER. It needs `chromium` on PATH."""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import skillgauge
from skillgauge.reports.html import audit_html

LOADS = 5
TIMINGS = """async () => {
  const find = (selector) => document.querySelector(selector);
  const time = async (action) => {
    const start = performance.now();
    await action();
    document.body.offsetHeight; // includes the layout
    return performance.now() - start;
  };
  return {
    load: performance.getEntriesByType("navigation")[0].loadEventStart,
    sort: await time(() => find("thead button").click()),
    filter: await time(() => {
      find("input").value = "re";
      find("input").dispatchEvent(new Event("input"));
    }),
    open: await time(async () => {
      find("tbody:not(.out) .opener").click();
      while (!find(".details h3")) await new Promise((resolve) => setTimeout(resolve));
    }),
  };
}"""


def main(folder: str) -> None:
    result = skillgauge.audit(folder)
    started = time.process_time()
    page = audit_html(result).encode()
    print(f"{len(result.skills):,} skills: {len(page) / 1e6:.1f} MB in {time.process_time() - started:.1f} s")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        file = Path(scratch, "report.html")
        file.write_bytes(page)
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        runs = []
        for _ in range(LOADS):
            tab.goto(file.as_uri(), wait_until="load")
            runs.append(tab.evaluate(TIMINGS))
    for step in runs[0]:
        print(f"{step}: {statistics.median(run[step] for run in runs):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
