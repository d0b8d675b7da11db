// The bottom of a CSV file: totals, notes and the like.
import { SasError } from '@unsas/sas7bdat/adapter'
import type { Header } from './header.js'
import type { CsvOptions } from './options.js'
import { filledIn, fitsIn, rowsIn } from './rows.js'

const MOST_FOOTER_LINES = 20
const TOTAL = /^(grand |sub)?(totals?|totale|totaal|sum|summe|gesamt|somme)( ?:)?$/i
const ROW_COUNT = /^\([\d,]+ (row|record)s?( affected)?\)$/i
const NOTE =
  /^(# |\* |```|©|(total|source|note|generated|exported|created|printed|page|end of|copyright)s?\b|\(?[\d,]+ (row|record|obs))/i

interface Line {
  readonly cells: readonly string[]
  /** In the tail. */
  readonly start: number
  readonly isEnded: boolean
  /** Not even `""`. */
  readonly isEmpty: boolean
}

/** From the last backwards, as far as they are sure to be whole rows: one that ends a quoted value has an odd quote. */
function lastLines(tail: Buffer, isWhole: boolean, delimiter: string, most: number): Line[] {
  const matches = [...tail.toString('latin1').matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].filter(([all]) => all)
  const lines: Line[] = []
  let count = 0
  for (const { 1: text = '', 2: ending, index: start } of matches.slice(isWhole ? 0 : 1).reverse()) {
    if (text.split('"').length % 2 === 0 || count > most) break
    const cells = rowsIn(tail.subarray(start, start + text.length), delimiter)[0]?.cells ?? []
    lines.push({ cells, start, isEnded: ending !== '', isEmpty: text === '' })
    if (filledIn({ cells })) count++
  }
  return lines
}

/** Where the footer starts in the tail of the data, and its lines that are not blank. `offset` is the tail's in the head. */
export function footerOf(
  tail: Buffer,
  offset: number,
  header: Header,
  options: CsvOptions,
): { start: number; count: number } {
  const { footerRows } = options
  const lines = lastLines(tail, offset === (header.last?.end ?? 0), header.delimiter, footerRows ?? MOST_FOOTER_LINES)
  const filled = lines.filter(filledIn)
  if (footerRows !== undefined) {
    if (filled.length < footerRows)
      throw new SasError('BAD_OPTION', `The file does not end in ${footerRows} lines that could be a footer.`)
    return { start: filled[footerRows - 1]?.start ?? tail.length, count: footerRows }
  }

  const width = header.names.length
  const labelOf = ({ cells }: Line) => cells.find(Boolean)!
  const isShaped = (line: Line) =>
    (filledIn(line) === 1 && line.cells[0] !== '') || TOTAL.test(labelOf(line)) || line.cells.length < width - 1
  const firstUnshaped = filled.findIndex((line) => !isShaped(line))
  const candidates = filled.slice(0, firstUnshaped < 0 ? undefined : firstUnshaped)
  const body = header.sample.filter(({ start }) => start < offset + (candidates.at(-1)?.start ?? 0))

  function isFooter(line: Line): boolean {
    const label = labelOf(line)
    if (width === 1) return ROW_COUNT.test(label)
    const column = line.cells.indexOf(label)
    const fits = fitsIn({ cells: line.cells.slice(0, column + 1) }, body, options)[column]
    const isSetApart = lines
      .slice(lines.indexOf(line) + 1, lines.indexOf(candidates.at(-1)!) + 2)
      .some((other) => !filledIn(other))
    const isShort = line.cells.length < width - (line.cells.length > 1 ? 1 : 0)
    const isWorded = TOTAL.test(label) || NOTE.test(label)
    // A short last line with no line end may be a row that was cut.
    if (isShort)
      return !fits && (isWorded || (line.isEnded && (isSetApart || (fits === false && filledIn(line) === 1))))
    if (fits || (isSetApart && (isWorded || fits === false))) return !fits
    if (fits === false && TOTAL.test(label)) return true
    const isOdd =
      fits === false
        ? isWorded || label.includes(' ')
        : TOTAL.test(label) && !body.some(({ cells }) => cells[column] === label)
    if (!isOdd) return false
    const count = candidates.indexOf(line) + 1
    throw new SasError(
      'AMBIGUOUS',
      `The file ends in what could be totals or a note. Set --footer-rows ${count} to leave that out, or --footer-rows ${count - 1} if it is data.`,
    )
  }

  const firstData = candidates.findIndex((line) => !isFooter(line))
  const count = firstData < 0 ? candidates.length : firstData
  const lastValue = lines.findIndex((line) => !line.isEmpty && !candidates.slice(0, count).includes(line))
  // In one column a blank line is a null, except after the last value.
  const after = width === 1 && lastValue >= 0 ? lines[lastValue - 1] : candidates[count - 1]
  return { start: after?.start ?? tail.length, count }
}
