// The types of text columns, decided on every value.
import { SasError } from '@unsas/sas7bdat/adapter'
import type { DataType, Vector } from '@unsas/transfer'
import { Fits, Seen, Style, Survey } from './abi.js'
import { type Cast, type Spelling, styleOf } from './cast.js'
import { withKernel } from './kernel.js'

const TEXT: Cast = { to: { type: 'string' } }

/** What a column is under one spelling. */
interface Reading {
  readonly type: DataType
  readonly seen: number
}

function typeOf(state: Int32Array): DataType | undefined {
  const [fits, seen] = [state[Survey.Fits]!, state[Survey.Seen]!]
  const [precision, scale] = [state[Survey.Digits]! + state[Survey.Scale]!, state[Survey.Scale]!]
  // Only `.` is numeric. Only `NaN` may be a name.
  if (!(seen & Seen.Value)) return seen && fits & Fits.Integer ? { type: 'number' } : undefined
  if (fits & Fits.Integer) return { type: 'int64' }
  if (fits & Fits.Number) return { type: 'number' }
  if (fits & Fits.Decimal) return scale && precision <= 38 ? { type: 'decimal', precision, scale } : undefined
  if (fits & Fits.Boolean) return { type: 'boolean' }
  if (fits & Fits.Duration) return { type: 'duration' }
  if (fits & Fits.Date) return { type: 'date' }
  if (!fits || (seen & Seen.Zone && seen & Seen.NoZone)) return undefined
  return {
    type: 'datetime',
    nanoseconds: !(fits & Fits.Datetime) || undefined,
    zone: seen & Seen.Zone ? 'UTC' : undefined,
  }
}

/** One column. It is read in two ways at once: with a point and the day first, and with a comma and the month first. */
export class ColumnSurvey {
  /** The row, from 1, that made it text. */
  misfit: number | undefined
  readonly #states = [new Int32Array(Survey.Words), new Int32Array(Survey.Words)] as const
  readonly #styles: readonly [number, number]
  readonly #spelling: Spelling
  #rows = 0

  /** With `chosen`, it is as lenient as a cast that the user asked for. */
  constructor(spelling: Spelling = {}, chosen = false) {
    const lenient = chosen ? Style.Chosen : 0
    this.#spelling = spelling
    this.#styles = [
      styleOf(spelling) | lenient,
      styleOf({ decimal: spelling.decimal ?? ',', dateOrder: spelling.dateOrder ?? 'mdy' }) | lenient,
    ]
    for (const state of this.#states) state[Survey.Fits] = Fits.All
  }

  add(vector: Vector, rowCount: number): this {
    if (this.misfit) return this
    withKernel((kernel) => {
      const [record, at] = [kernel.load({ rowCount, columns: [vector] }), kernel.take(4 * Survey.Words)]
      const words = kernel.words(at, Survey.Words)
      const [first, second] = this.#states
      kernel.exports.setYearCutoff(this.#spelling.yearCutoff ?? 0)
      const alive = this.#states.filter((state) => state[Survey.Fits])
      for (const state of alive) {
        const isSameSoFar =
          state === second && first[Survey.Fits] && !(first[Survey.Seen]! & (Seen.Mark | Seen.DayOrMonth))
        words.set(isSameSoFar ? first : state)
        if (!isSameSoFar) kernel.exports.surveyColumn(record, rowCount, this.#styles[state === first ? 0 : 1], at)
        state.set(words)
      }
      if (!first[Survey.Fits] && !second[Survey.Fits])
        this.misfit = this.#rows + 1 + Math.max(...alive.map((state) => state[Survey.Misfit]!))
    })
    this.#rows += rowCount
    return this
  }

  /** Whether it has held nothing but blanks. */
  get isEmpty(): boolean {
    return !this.misfit && this.#states[0][Survey.Seen] === 0
  }

  get readings(): readonly (Reading | undefined)[] {
    return this.#states.map((state) => {
      const type = typeOf(state)
      return type && { type, seen: state[Survey.Seen]! }
    })
  }

  get isTyped(): boolean {
    return this.readings.some(Boolean)
  }
}

function ambiguous(column: string, what: string): SasError {
  const message = `Column ${JSON.stringify(column)} ${what}, or keep it as it is with --type ${column}=text.`
  return new SasError('AMBIGUOUS', message, { column })
}

export interface SurveyedColumn {
  readonly name: string
  readonly survey: ColumnSurvey
  /** The type that the user chose. */
  readonly chosen?: DataType
}

/**
 * How to read each column, or why that is not clear. Where one could be read in two ways, the columns that can be read in only one decide.
 * `delimiter` is a hint: a file with commas between its fields seldom has them in its numbers as the decimal mark.
 */
export function castsOf(
  columns: readonly SurveyedColumn[],
  spelling: Spelling,
  delimiter?: string,
): (Cast | SasError)[] {
  const witnesses = (sign: Seen) =>
    [0, 1].filter((way) =>
      columns.some(({ survey: { readings } }) => (readings[way]?.seen ?? 0) & sign && !readings[1 - way]),
    )
  const [marks, orders] = [witnesses(Seen.Mark), witnesses(Seen.DayOrMonth)]

  const hasDecimalCommas = columns.some(
    ({ survey: { readings } }) => (readings[1]?.seen ?? 0) & Seen.Fraction && !readings[0],
  )

  function markOf(name: string, ways: readonly number[]): number | SasError | undefined {
    if (spelling.decimal) return 0
    // 192.168.100.200 is a number only in a file that shows that its points are not decimal.
    if (ways[0] === 1 && !hasDecimalCommas) return undefined
    if (delimiter === ',' && ways[0] === 1 && marks.includes(0)) return undefined
    if (delimiter === ',' && ways[0] === 1)
      return ambiguous(name, 'has commas between digits, which could be decimal commas or lists. Set --decimal ,')
    if (ways.length === 1 || delimiter === ',') return ways[0]
    if (marks.length === 1 && (marks[0] === 0 || hasDecimalCommas)) return marks[0]
    return ambiguous(
      name,
      'has numbers like 1,234 or 1.234, which could be thousands or fractions. Name the decimal mark with --decimal',
    )
  }

  function orderOf(name: string, ways: readonly number[]): number | SasError {
    if (spelling.dateOrder || ways.length === 1) return ways[0]!
    if (orders.length === 1) return orders[0]!
    return ambiguous(
      name,
      'has dates like 01/02/2024, which could have the day or the month first. Set --date-order to dmy or mdy',
    )
  }

  return columns.map(({ name, survey, chosen }): Cast | SasError => {
    const { readings } = survey
    const ways = [0, 1].filter((way) => readings[way])
    const seen = readings[ways[0] ?? 0]?.seen ?? 0
    const way = seen & Seen.Mark ? markOf(name, ways) : seen & Seen.DayOrMonth ? orderOf(name, ways) : ways[0]
    if (way instanceof Error) return way
    if (way === undefined) return chosen ? { ...spelling, to: chosen, chosen: true } : TEXT
    if (seen & Seen.ShortYear && !spelling.yearCutoff)
      return ambiguous(
        name,
        'has years of two digits. Give the earliest year that they can mean, as in --year-cutoff 1950',
      )
    return {
      to: chosen ?? readings[way]!.type,
      chosen: chosen !== undefined,
      decimal: spelling.decimal ?? (way ? ',' : '.'),
      dateOrder: spelling.dateOrder ?? (way ? 'mdy' : 'dmy'),
      yearCutoff: spelling.yearCutoff,
    }
  })
}
