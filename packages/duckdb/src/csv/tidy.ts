// The slow way, for a file that DuckDB's strict reader refuses. Its lenient one drops values unasked.
import { pipeline, Readable } from 'node:stream'
import { SasError } from '@unsas/sas7bdat/adapter'
import { counted } from '@unsas/text/terminal'
import { CsvError, parse } from 'csv-parse'
import { type Layout, MOST_ROW_BYTES } from './layout.js'
import { lenient, lineCount } from './rows.js'

export function raggedError(line: number, found: number, width: number): SasError {
  return new SasError(
    'DAMAGED',
    `Line ${line} has ${counted(found, 'value')} where the table has ${counted(width, 'column')}. Mend it. If the file was cut short, copy it again. If that is a footer, set --footer-rows.`,
  )
}

/** The data again as strict CSV, with the layout's delimiter and line end. */
export async function* tidied(data: AsyncIterable<Uint8Array>, layout: Layout): AsyncGenerator<Uint8Array> {
  const { delimiter, newline, names, isSpaced, linesBefore } = layout
  const parser = parse({ ...lenient(delimiter, isSpaced), raw: true, max_record_size: MOST_ROW_BYTES })
  const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(Readable.from(data), parser, () => {})
  let line = linesBefore + 1
  let text = ''
  const unclosed = () =>
    new SasError(
      'DAMAGED',
      `Line ${line} or one soon after opens a quote that is not closed, or starts a row of over 16 MiB. Mend it.`,
    )
  try {
    for await (const { record, raw } of records) {
      // The parser leaves the opening quote on a value whose closing one is out of place.
      if (record.some((cell) => /^"[^"]*[\r\n]/.test(cell) && !raw.includes(cell.replaceAll('"', '""'))))
        throw unclosed()
      const isBlank = !raw.includes('"') && record.every((cell) => !cell.trim())
      if (!isBlank && (record.length < names.length || record.slice(names.length).some(Boolean)))
        throw raggedError(line, record.length, names.length)
      if (!isBlank || record.length >= names.length)
        text += names.map((_, i) => (isBlank ? '' : `"${record[i]!.replaceAll('"', '""')}"`)).join(delimiter) + newline
      line += lineCount(raw)
      if (text.length < 2 ** 20) continue
      yield Buffer.from(text)
      text = ''
    }
  } catch (error) {
    throw error instanceof CsvError ? unclosed() : error
  }
  yield Buffer.from(text)
}
