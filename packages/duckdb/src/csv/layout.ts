import { type ByteSource, readExactly } from '@unsas/sas7bdat/io'
import { counted } from '@unsas/text/terminal'
import { footerOf } from './footer.js'
import { headerOf } from './header.js'
import type { CsvOptions } from './options.js'
import { lineCount, type Row } from './rows.js'

export const MOST_ROW_BYTES = 2 ** 24
const SAMPLE_BYTES = 2 ** 15
const SAMPLE_LINES = 12

/** Where a UTF-8 file's table is. */
export interface Layout {
  readonly delimiter: string
  readonly newline: string
  /** Empty where the file gives none. */
  readonly names: readonly string[]
  /** The bytes of the data. */
  readonly start: number
  readonly end: number
  readonly linesBefore: number
  /** Nothing but one row of names lies outside the data. */
  readonly isPlain: boolean
  /** A blank follows each delimiter, and is no part of the value. */
  readonly isSpaced: boolean
  readonly sample: readonly Row[]
}

export async function layoutOf(whole: ByteSource, options: CsvOptions): Promise<Layout> {
  // DOS programs end a file in Ctrl-Z.
  const hasEndMark = whole.size > 0 && (await readExactly(whole, Buffer.alloc(1), whole.size - 1))[0] === 0x1a
  const file = { size: whole.size - Number(hasEndMark), read: whole.read.bind(whole) }
  const read = (start: number, end: number) => readExactly(file, Buffer.alloc(Math.min(file.size, end) - start), start)
  const origin = `${await read(0, 3)}` === '\ufeff' ? 3 : 0
  let head = await read(origin, SAMPLE_BYTES)
  const wantedLines = SAMPLE_LINES + (options.skipRows ?? 0)
  while (origin + head.length < file.size && head.length < 2 * MOST_ROW_BYTES && lineCount(head) < wantedLines)
    head = await read(origin, 4 * head.length)
  const header = headerOf(head, origin + head.length === file.size, options)
  const { delimiter, names, row, last, titleCount } = header
  const above = head.subarray(0, last?.end ?? 0)
  const tailStart = Math.max(origin + above.length, file.size - head.length)
  const footer = footerOf(await read(tailStart, file.size), tailStart - origin, header, options)

  if (titleCount) options.onNotice?.(`Left out: ${counted(titleCount, 'row')} above the header. --skip-rows sets that.`)
  if (footer.count && options.footerRows === undefined)
    options.onNotice?.(`Left out: ${counted(footer.count, 'line')} of footer below the data. --footer-rows sets that.`)
  const first = row ?? header.sample[0]
  const firstText = head.toString('utf8', first?.start, first?.end)
  const [, ...afterDelimiters] = firstText.replace(/"[^"]*"/g, '""').split(delimiter)
  return {
    delimiter,
    newline: /\r\n$|[\r\n]$/.exec(firstText)?.[0] ?? '\n',
    names,
    start: origin + above.length,
    end: tailStart + footer.start,
    linesBefore: lineCount(above),
    isPlain:
      row?.start === 0 &&
      row === last &&
      row.cells.length === names.length &&
      tailStart + footer.start === whole.size &&
      lineCount(above) === 1,
    isSpaced:
      delimiter.trim() !== '' &&
      afterDelimiters.some((text) => text.trim()) &&
      afterDelimiters.every((text) => /^( |\s*$)/.test(text)),
    sample: header.sample.filter(({ start }) => origin + start < tailStart + footer.start),
  }
}
