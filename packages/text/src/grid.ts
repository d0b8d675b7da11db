// Aligned text. Widths are the terminal's cells: a Chinese character takes two.
let measure: typeof import('fast-string-truncated-width').default

/** Must come before any text that is not ASCII is measured. Its tables take long to load. */
export async function loadWidths(): Promise<void> {
  measure ??= (await import('fast-string-truncated-width')).default
}

const isPlain = (text: string) => /^[ -~]*$/.test(text)

export const widthOf = (text: string): number => (isPlain(text) ? text.length : measure(text).width)

export function shortened(text: string, limit: number): string {
  if (widthOf(text) <= limit) return text
  return `${text.slice(0, measure(text, { limit, ellipsis: '…' }).index)}…`
}

export const GAP = '  '

export interface GridColumn {
  width: number
  readonly toRight: boolean
}

export function fit(columns: GridColumn[], rows: string[][]): void {
  for (const [i, column] of columns.entries()) {
    for (const row of rows) column.width = Math.max(column.width, widthOf(row[i]!))
  }
}

export function lineOf(columns: GridColumn[], row: string[]): string {
  const cells = columns.map(({ width, toRight }, i) => {
    const padding = ' '.repeat(width - widthOf(row[i]!))
    return toRight ? padding + row[i] : row[i] + padding
  })
  return `${cells.join(GAP).trimEnd()}\n`
}

export const ruleOf = (columns: GridColumn[]): string =>
  lineOf(
    columns,
    columns.map(({ width }) => '-'.repeat(width)),
  )

/** A whole small table, with a rule under its titles. */
export async function gridOf(titles: string[], rows: string[][], toRight: readonly string[]): Promise<string> {
  if (!rows.every((row) => row.every(isPlain))) await loadWidths()
  const grid = titles.map((title) => ({ width: widthOf(title), toRight: toRight.includes(title) }))
  fit(grid, rows)
  return lineOf(grid, titles) + ruleOf(grid) + rows.map((row) => lineOf(grid, row)).join('')
}
