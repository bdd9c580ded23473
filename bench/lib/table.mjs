// The table that the benchmarks print.

/** The times, sizes and shares in a text such as "0.096 s, 5 MB". Where it has none, its first number. */
function figures(text) {
  const withUnits = text.match(/\d[\d,.]*(?= ?(ms|s|MB|%)(\W|$))/g);
  return (withUnits ?? text.match(/\d[\d,.]*/) ?? []).map((digits) => Number(digits.replaceAll(",", "")));
}

/** Each figure of one text divided by the same figure of the other. */
export function ratios(ours, theirs) {
  const divisors = figures(theirs);
  return figures(ours)
    .map((figure, index) => (divisors[index] ? (figure / divisors[index]).toFixed(2) : "-"))
    .join(", ");
}

/** @param {Record<string, string | undefined>[]} rows with the same keys, which become the headings */
export function markdownTable(rows) {
  const headings = Object.keys(rows[0]);
  const cells = rows.map((row) => headings.map((heading) => row[heading] ?? ""));
  const widths = headings.map((heading, column) => Math.max(heading.length, ...cells.map((row) => row[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [headings, rule, ...cells].map(line).join("\n");
}
