import type { Batch } from '@unsas/sas7bdat'
import { cellText } from './cell-text.js'
import { fit, GAP, type GridColumn, lineOf, ruleOf, shortened, widthOf } from './grid.js'
import { counted } from './source.js'
import { printable } from './terminal.js'

export interface TableOptions {
  /** For the heading, if no row comes. */
  readonly names: readonly string[]
  readonly offset: number
  readonly rowCount: number
  /** Given on a terminal, where long text is shortened and the columns that do not fit are left out. */
  readonly screenWidth: number | undefined
}

/** Widths are taken from this many rows at a time. */
const PAGE_ROWS = 1000
const WIDEST_ON_SCREEN = 40

function fitting(grid: GridColumn[], screenWidth: number): GridColumn[] {
  let used = -GAP.length
  return grid.filter(({ width }, i) => {
    used += GAP.length + width
    return i === 0 || used <= screenWidth
  })
}

export async function* table(batches: AsyncIterable<Batch>, options: TableOptions): AsyncGenerator<string> {
  const { offset, rowCount, screenWidth } = options
  const cell = (text: string) => (screenWidth ? shortened(printable(text), WIDEST_ON_SCREEN) : printable(text))
  let heading = options.names.map((name) => ({ title: cell(name), toRight: false }))
  let grid: GridColumn[] | undefined
  let rows: string[][] = []
  let shown = 0

  function page(): string {
    let head = ''
    if (grid) fit(grid, rows)
    else {
      grid = heading.map(({ title, toRight }) => ({ width: widthOf(title), toRight }))
      fit(grid, rows)
      if (screenWidth) grid = fitting(grid, screenWidth)
      if (grid.length)
        head =
          lineOf(
            grid,
            heading.map(({ title }) => title),
          ) + ruleOf(grid)
    }
    const lines = grid.length ? rows.map((row) => lineOf(grid!, row)) : []
    shown += rows.length
    rows = []
    return head + lines.join('')
  }

  for await (const { columns, rowCount } of batches) {
    if (!grid) heading = columns.map(({ name, type }) => ({ title: cell(name), toRight: type === 'number' }))
    for (let row = 0; row < rowCount; row++) {
      rows.push(columns.map((vector) => cell(cellText(vector, row) ?? (vector.type === 'string' ? '' : '.'))))
      if (rows.length === PAGE_ROWS) yield page()
    }
  }
  yield page()

  const hidden = heading.length - grid!.length
  const range = shown ? `Rows ${offset + 1} to ${offset + shown}` : 'None'
  if (shown < rowCount) console.error(`\n${range} of ${counted(rowCount, 'row')}. Use --limit and --offset for others.`)
  if (hidden)
    console.error(
      `${shown < rowCount ? '' : '\n'}No room for ${counted(hidden, 'more column')}. Use --columns, or --format jsonl.`,
    )
}
