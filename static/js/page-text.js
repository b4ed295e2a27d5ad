// A blank page is stored as one text. In it a table is a run of lines with | between their cells.

const MOST_LINES = 200;
const MOST_CHARACTERS = 20000;
export const LONGEST_LINE = 400;
export const MOST_COLUMNS = 16;
export const SUM = /^[Σ∑](\s+|$)/;

// The bars of |t| touch what they enclose.
const isRow = (line) => /(^|\s)\|(\s|$)/.test(line);
const isRule = (line) => /^[-:|\s]+$/.test(line) && line.includes("--") && line.includes("|");
export const rowText = (cells) => cells.join(" | ");

export function cellsOf(line) {
  const inner = /^\|.*\|\s*$/.test(line) ? line.trim().slice(1, -1) : line;
  return inner.split("|").map((cell) => cell.trim());
}

// The same for two texts that differ only in their spaces, or in a frame of bars.
export const gist = (line) => cellsOf(line).join("|").replace(/\s+/g, " ");

// Each block is a line's text, or a table's rows of cells.
export function blocksOf(text) {
  const runs = [];
  for (const line of text ? text.split("\n") : []) {
    const width = isRow(line) ? cellsOf(line).length : 0;
    if (width > 1 && runs.at(-1)?.width === width) runs.at(-1).lines.push(line);
    else runs.push({ width, lines: [line] });
  }
  return runs.map(({ lines }) => (lines.length > 1 ? lines.map(cellsOf) : lines[0]));
}

// A spreadsheet's rows come with tabs, and Markdown's with a rule under the headings.
export function tidied(pasted) {
  const lines = pasted.replace(/[\r\n]+$/, "").split(/\r\n?|\n/).filter((line) => !isRule(line));
  return lines.map((line) => (line.trim().includes("\t") ? rowText(line.split("\t")) : line)).join("\n");
}

export const fits = (text) => text.length <= MOST_CHARACTERS && text.split("\n").length <= MOST_LINES;
