"use strict";

// Set before the body is parsed, so that closed rows are never laid out.
document.documentElement.classList.add("scripted");

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fold = (text) => text.normalize("NFKC").toLowerCase();
const collator = new Intl.Collator(undefined, { numeric: true });

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** A table whose records are <tbody> elements: one row, and perhaps a second with its details. */
class Records {
  constructor(root) {
    this.root = root;
    this.table = root.querySelector("table");
    this.step = this.limit = Number(root.dataset.step);
    this.search = root.querySelector(":scope > .tools input");
    this.choices = all(":scope > .tools select", root);
    this.packs = all(":scope > .pack", root);
    this.records = [...this.table.tBodies].map((body, index) => ({
      body,
      index,
      tags: body.dataset.tags.split(" "),
    }));
    this.byBody = new Map(this.records.map((record) => [record.body, record]));

    for (const button of all("button:disabled", this.table)) button.disabled = false;
    for (const opener of all(".opener", this.table)) {
      opener.setAttribute("aria-expanded", opener.closest("tbody").classList.contains("open"));
    }
    for (const control of all(":scope > .tools :is(input, select)", root)) {
      control.addEventListener("input", () => this.filter());
    }
    for (const button of all("button", this.table.tHead)) {
      button.addEventListener("click", () => this.sort(button.parentElement));
    }
    root.querySelector(":scope > .more").addEventListener("click", () => this.showMore());
    this.table.addEventListener("click", (event) => this.onClick(event));
    this.table.addEventListener("keydown", (event) => this.onKey(event));
    this.draw();
  }

  matching() {
    const words = fold(this.search?.value ?? "").split(/\s+/).filter(Boolean);
    const tags = this.choices.map((choice) => choice.value).filter(Boolean);
    const textOf = (record) => (record.text ??= fold(`${record.body.rows[0].textContent} ${record.tags}`));
    return this.records.filter(
      (record) =>
        tags.every((tag) => record.tags.includes(tag)) && words.every((word) => textOf(record).includes(word)),
    );
  }

  draw() {
    const matching = this.matching();
    this.shown = matching.slice(0, this.limit);
    const shown = new Set(this.shown);
    for (const record of this.records) record.body.classList.toggle("out", !shown.has(record));
    // Only the rows on show need to be in order, and moving thousands would be slow.
    const inPage = [...this.table.tBodies].filter((body) => !body.classList.contains("out"));
    if (this.shown.some((record, place) => record.body !== inPage[place])) {
      this.table.tHead.after(...this.shown.map((record) => record.body));
    }
    const [some, total] = [matching.length, this.records.length].map((number) => number.toLocaleString("en"));
    const status = this.root.querySelector(":scope > .tools output");
    if (status) status.value = some === total ? `All ${total}` : `${some} of ${total}`;
    const rest = matching.length - this.shown.length;
    const more = this.root.querySelector(":scope > .more");
    more.hidden = !rest;
    more.textContent = `Show ${Math.min(rest, this.step)} more of ${rest.toLocaleString("en")}`;
    this.root.querySelector(":scope > .nothing").hidden = matching.length > 0;
  }

  filter() {
    this.limit = this.step;
    this.draw();
  }

  /** Sets every control, and so shows only the records with this tag or these words. */
  narrow({ tag = "", words = "" }) {
    if (this.search) this.search.value = words;
    for (const choice of this.choices) {
      choice.value = [...choice.options].some((option) => option.value === tag) ? tag : "";
    }
    this.filter();
  }

  showMore() {
    const next = this.limit;
    this.limit += this.step;
    this.draw();
    this.shown[next].body.querySelector(".opener")?.focus();
  }

  sort(heading) {
    const isNumeric = "numeric" in heading.dataset;
    const before = heading.getAttribute("aria-sort");
    const isDescending = before ? before === "ascending" : heading.dataset.numeric === "down";
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
    for (const record of this.records) {
      const cell = record.body.rows[0].cells[heading.cellIndex];
      record.key = cell.dataset.key ?? cell.textContent.trim();
    }
    const compare = isNumeric ? (one, other) => one - other : collator.compare;
    // A cell with no value is not a zero: it goes last, whichever the direction.
    this.records.sort(
      (one, other) =>
        (one.key === "") - (other.key === "") ||
        (isDescending ? -1 : 1) * compare(one.key, other.key) ||
        one.index - other.index,
    );
    this.filter();
  }

  async open(record, isOpen) {
    const opener = record.body.querySelector(".opener");
    if (!opener) return;
    opener.setAttribute("aria-expanded", isOpen);
    record.body.classList.toggle("open", isOpen);
    if (isOpen && record.body.rows.length === 1) {
      const cell = Object.assign(record.body.insertRow(), { className: "details" }).insertCell();
      cell.colSpan = this.table.tHead.rows[0].cells.length;
      const pack = await unpack(this.packs[Math.floor(record.index / this.step)].textContent);
      // Escaped when the page was made, by the same templates as the details that are not packed.
      cell.innerHTML = pack[record.index % this.step];
    }
  }

  /** Opens the record with this id, if it is here, and moves to it. */
  reveal(id) {
    const record = this.records.find(({ body }) => body.dataset.id === id);
    if (!record) return;
    if (!this.shown.includes(record)) this.narrow({ words: id });
    if (!this.shown.includes(record)) {
      this.limit = this.matching().indexOf(record) + 1;
      this.draw();
    }
    this.open(record, true);
    record.body.querySelector(".opener").focus();
    record.body.rows[0].scrollIntoView();
  }

  onClick({ target }) {
    const row = target.closest("tr");
    const record = this.byBody.get(row?.parentElement);
    const isSelecting = !target.closest(".opener") && !getSelection().isCollapsed;
    if (record && row === record.body.rows[0] && !isSelecting) {
      this.open(record, !record.body.classList.contains("open"));
    }
  }

  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const record = event.target.matches(".opener") && this.byBody.get(event.target.closest("tbody"));
    // Below an open row, the arrow keys go on scrolling, so that its details can be read.
    if (!step || !record || record.body.classList.contains("open")) return;
    event.preventDefault();
    this.shown[this.shown.indexOf(record) + step]?.body.querySelector(".opener")?.focus();
  }
}

function switchTheme(button) {
  const themes = ["auto", "light", "dark"];
  const { dataset } = document.documentElement;
  dataset.theme = themes[(themes.indexOf(dataset.theme) + 1) % themes.length];
  button.textContent = `Theme: ${dataset.theme}`;
}

document.addEventListener("DOMContentLoaded", () => {
  // A link from elsewhere on the page leads to the first table, which is the page's main one.
  const [main] = all(".records").map((root) => new Records(root));

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-reveal], [data-narrow], #theme");
    if (!control) return;
    event.preventDefault();
    if (control.id === "theme") {
      switchTheme(control);
    } else if ("reveal" in control.dataset) {
      main.reveal(control.dataset.reveal);
    } else {
      main.narrow({ tag: control.dataset.narrow });
      main.search.focus();
      main.root.scrollIntoView();
    }
  });

  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (event.key === "/" && isPlain && main?.search && !event.target.matches("input, select")) {
      event.preventDefault();
      main.search.focus();
    }
  });
});
