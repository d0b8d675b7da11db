// Rows as strings, for the few at either end of a file that show how it is laid out.
import { ColumnSurvey, type Spelling } from '@unsas/text'
import { textVector } from '@unsas/transfer'
import type { Options } from 'csv-parse'
import { parse } from 'csv-parse/sync'

export interface Row {
  readonly cells: readonly string[]
  /** Its bytes, with the line end. */
  readonly start: number
  readonly end: number
  /** Where it starts, from 1. */
  readonly line: number
}

/** As lenient as people need: any line ends, and quotes inside a value. */
export const lenient = (delimiter: string, isSpaced: boolean): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: isSpaced,
  info: true,
})

export const lineCount = (text: Buffer | string): number => text.toString('latin1').match(/\r\n?|\n/g)?.length ?? 0

export function rowsIn(bytes: Buffer, delimiter: string, most = -1): Row[] {
  const options = { ...lenient(delimiter, delimiter.trim() !== ''), skip_records_with_error: true, to: most }
  let [start, line] = [0, 1]
  return (parse(bytes, options) as unknown as { record: string[]; info: { bytes: number } }[]).map(
    ({ record, info }) => {
      const row = { cells: record.map((cell) => cell.trim()), start, end: info.bytes, line }
      line += lineCount(bytes.subarray(start, info.bytes))
      start = info.bytes
      return row
    },
  )
}

export const filledIn = ({ cells }: Pick<Row, 'cells'>): number =>
  cells.reduce((count, cell) => count + (cell ? 1 : 0), 0)

export const surveyOf = (cells: readonly (string | undefined)[], spelling: Spelling): ColumnSurvey =>
  new ColumnSurvey(spelling).add(textVector(cells.map((cell) => cell ?? null)), cells.length)

/** For each column that is not text in `rows`, whether the cell of `row` is of its kind. Undefined for the others, and for a blank. */
export function fitsIn(row: Pick<Row, 'cells'>, rows: readonly Row[], spelling: Spelling): (boolean | undefined)[] {
  return row.cells.map((cell, i) => {
    const survey = surveyOf(
      rows.map(({ cells }) => cells[i]),
      spelling,
    )
    return cell && survey.isTyped ? survey.add(textVector([cell]), 1).isTyped : undefined
  })
}
