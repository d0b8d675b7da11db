/** A figure, with its target if it has one. `!` marks a miss. */
export function figure(value: number, target?: { atLeast: number } | { under: number }): string {
  const shown = value >= 100 ? value.toFixed(0) : value >= 10 ? value.toFixed(1) : value.toFixed(value < 0.1 ? 3 : 2)
  if (!target) return shown
  const [met, bound] =
    'atLeast' in target ? [value >= target.atLeast, `≥ ${target.atLeast}`] : [value < target.under, `< ${target.under}`]
  return `${shown} (${bound})${met ? '' : ' !'}`
}

/** Prints a Markdown table. Each column maps row titles to figures. */
export function printTable(title: string, columns: Record<string, Record<string, string>>): void {
  const titles = [...new Set(Object.values(columns).flatMap(Object.keys))]
  const rows = [
    ['', ...Object.keys(columns)],
    ...titles.map((row) => [row, ...Object.values(columns).map((cells) => cells[row] ?? '')]),
  ]
  const widths = rows[0]!.map((_, i) => Math.max(3, ...rows.map((row) => row[i]!.length)))
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )
  console.log(`\n### ${title}\n`)
  for (const row of rows) console.log(`| ${row.map((cell, i) => cell.padEnd(widths[i]!)).join(' | ')} |`)
}
