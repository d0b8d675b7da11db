// A CSV file's cells as text, split by DuckDB with its sniffer off.
import { SasError } from '@unsas/sas7bdat/adapter'
import { type ByteSource, chunksOf } from '@unsas/storage'
import type { Batch } from '@unsas/transfer'
import { type Database, literal, pathLiteral } from '../database.js'
import { batchesOf } from '../result.js'
import { type Layout, MOST_ROW_BYTES } from './layout.js'
import type { CsvOptions } from './options.js'
import { raggedError, tidied } from './tidy.js'

/** With a larger buffer, DuckDB and we would take turns in place of working side by side. */
const ONE_CHUNK_AHEAD = "set streaming_buffer_size = '64kB'"

export class Cells {
  readonly #database: Database
  readonly #layout: Layout
  readonly #options: CsvOptions
  #file: { path: string; hasHeader: boolean }

  constructor(database: Database, path: string, layout: Layout, options: CsvOptions) {
    this.#database = database
    this.#layout = layout
    this.#options = options
    this.#file = { path, hasHeader: true }
  }

  /** From here on it reads a temporary copy of the data alone, as it is or tidied. */
  async copyFrom(file: ByteSource, isTidied: boolean): Promise<void> {
    const data = chunksOf(file, this.#layout.start, this.#layout.end)
    const path = await this.#options.temp.save(isTidied ? tidied(data, this.#layout) : data, this.#options.signal)
    this.#file = { path, hasHeader: false }
  }

  /** Whether an error of a read is one that tidying could mend, or word better. */
  static isUntidy = (error: unknown): boolean => error instanceof SasError && error.code === 'SQL'

  /** With `mark`, a last boolean column tells the blank rows. With `drop`, they are left out. */
  async *batches(positions: readonly number[], blankRows?: 'mark' | 'drop'): AsyncGenerator<Batch> {
    const { delimiter, newline, names, linesBefore } = this.#layout
    const { path, hasHeader } = this.#file
    const nulls = this.#options.null?.map(literal)
    const scan = `read_csv(${pathLiteral(path)}, auto_detect = false, compression = 'none', hive_partitioning = false,
      header = ${hasHeader}, delim = ${literal(delimiter)}, new_line = '${JSON.stringify(newline).slice(1, -1)}',
      quote = '"', escape = '"', allow_quoted_nulls = false, max_line_size = ${MOST_ROW_BYTES}, buffer_size = ${MOST_ROW_BYTES},
      columns = {${names.map((_, i) => `c${i}: 'varchar'`)}})`
    const isBlank = `coalesce(${names.map((_, i) => `c${i}`)}) is null`
    const list = positions.map((i) => (nulls?.length ? `if(trim(c${i}) in (${nulls}), null, c${i})` : `c${i}`))
    const sql = `select ${[...list, blankRows === 'mark' ? isBlank : 'true']} from ${scan}${blankRows === 'drop' ? ` where not ${isBlank}` : ''}`
    const types = [
      ...positions.map(() => ({ type: 'string' as const })),
      ...(blankRows === 'mark' ? [{ type: 'boolean' as const }] : []),
    ]
    try {
      yield* batchesOf(this.#database, sql, types, { isEmptyNull: true, settings: ONE_CHUNK_AHEAD })
    } catch (error) {
      // DuckDB's words quote the line, so they are not passed on.
      const said = `${(error as Error).cause}`
      const [, line, found] =
        /on Line: (\d+)\nOriginal Line: [^\n"]*[^\s",;|][^\n"]*\nExpected Number of Columns: \d+ Found: (\d+)/.exec(
          said,
        ) ?? []
      if (Number(found) < names.length)
        throw raggedError(Number(line) + (hasHeader ? 0 : linesBefore), Number(found), names.length)
      if (!Cells.isUntidy(error)) throw error
      throw new SasError('SQL', `The CSV file cannot be read: ${said.split('\n')[0]}`)
    }
  }
}
