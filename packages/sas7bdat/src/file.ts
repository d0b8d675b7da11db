import type { Batch, BatchOptions, Column, Dataset, DecodeOptions, ReadOptions, Row, RowOptions } from './dataset.js'
import { SasError } from './errors.js'
import { collectSubheaders } from './format/collect.js'
import { describeFile } from './format/describe.js'
import { checkSizes, readHeader } from './format/header.js'
import { type Layout, layoutOf } from './format/layout.js'
import type { Input } from './input/byte-source.js'
import { Cancellation } from './input/cancellation.js'
import { discardInput, openInput, type SasInput } from './input/open-input.js'
import type { Metadata } from './metadata.js'
import { checkOptions, OPEN_RULES, READ_RULES, type Rule } from './options.js'
import type { Request } from './read/plan.js'
import { RowIndex } from './read/row-index.js'
import { scan } from './read/scan.js'
import { sharesMemory } from './read/threads.js'
import { batchOf, type LaidOut } from './read/vectors.js'
import { declaredEncoding, encodingNamed } from './text/encodings.js'
import { rowReaders, rowsOf } from './values/rows.js'
import { findColumns, withValueTypes } from './values/schema.js'

/** An open data set. Its reads are independent of one another, and may overlap. */
export interface Sas7bdatFile extends Dataset {
  readonly rowCount: number
  readonly metadata: Metadata
  /** False for a stream, which is sure to allow only one read. */
  readonly seekable: boolean
  columnsFor(options: ReadOptions): readonly Column[]
  readAll(options?: BatchOptions): Promise<Batch[]>
}

const encodingOf = ({ header }: Layout, { encoding }: DecodeOptions) =>
  encoding === undefined ? declaredEncoding(header.encodingCode) : encodingNamed(encoding)

const closedError = () => new SasError('CLOSED', 'The file has been closed. Finish reading before you close it.')

class OpenFile implements Sas7bdatFile {
  readonly columns: readonly Column[]
  readonly rowCount: number
  readonly metadata: Metadata
  readonly seekable: boolean
  readonly #input: Input
  readonly #layout: Layout
  readonly #defaults: DecodeOptions
  readonly #index: RowIndex
  readonly #reads = new Set<Cancellation>()
  #closed = false

  constructor(
    input: Input,
    layout: Layout,
    { columns, metadata }: ReturnType<typeof describeFile>,
    defaults: DecodeOptions,
  ) {
    this.columns = withValueTypes(columns, defaults)
    this.rowCount = layout.rowCount
    this.metadata = metadata
    this.seekable = !input.advance
    this.#input = input
    this.#layout = layout
    this.#defaults = defaults
    this.#index = new RowIndex(layout)
  }

  #select(options: ReadOptions): { all: readonly Column[]; positions: number[] } {
    const { types, formats, raw } = this.#defaults
    const isRetyped = options.types !== types || options.formats !== formats || options.raw !== raw
    const all = isRetyped ? withValueTypes(this.columns, options) : this.columns
    return { all, positions: options.columns ? findColumns(all, options.columns) : all.map((_, i) => i) }
  }

  columnsFor(given: ReadOptions): readonly Column[] {
    const { all, positions } = this.#select({ ...this.#defaults, ...checkOptions(given, READ_RULES) })
    return positions.map((position) => all[position]!)
  }

  #request(options: BatchOptions, keepsAll: boolean): Request {
    const { all, positions } = this.#select(options)
    return {
      layout: this.#layout,
      columns: positions.map((position) => ({
        name: all[position]!.name,
        valueType: all[position]!.valueType,
        position,
      })),
      batchBytes: options.batchBytes,
      keepsAll,
      encoding: encodingOf(this.#layout, options),
      replaceInvalid: options.invalidText === 'replace',
      raw: options.raw ?? false,
      shared: sharesMemory(this.#layout, options),
    }
  }

  async *#read<Item>(
    given: BatchOptions,
    present: (batch: LaidOut) => Item,
    keepsAll = false,
  ): AsyncGenerator<Item, void> {
    const options = { ...this.#defaults, ...checkOptions(given, READ_RULES) }
    if (this.#closed) throw closedError()
    const request = this.#request(options, keepsAll)
    const cancellation = new Cancellation(options.signal)
    this.#reads.add(cancellation)
    try {
      for await (const batch of scan(cancellation.guard(this.#input), request, this.#index, options, cancellation)) {
        yield present(batch)
      }
    } finally {
      cancellation.cancel()
      this.#reads.delete(cancellation)
    }
  }

  batches(options: BatchOptions = {}): AsyncIterableIterator<Batch> {
    return this.#read(options, batchOf)
  }

  rows(options: RowOptions = {}): AsyncIterableIterator<Row> {
    return rowsOf(this.batches({ ...options, reuse: true }), { ...options, raw: options?.raw ?? this.#defaults.raw })
  }

  async readAll(options: BatchOptions = {}): Promise<Batch[]> {
    const batches: LaidOut[] = []
    for await (const batch of this.#read({ ...options, reuse: false }, (batch) => batch, true)) batches.push(batch)
    // Every 64 MB of new buffers sets off a full collection, which is quick only while there are few objects.
    return batches.map(batchOf)
  }

  async close(): Promise<void> {
    if (this.#closed) return
    this.#closed = true
    for (const read of this.#reads) read.cancel(closedError())
    await this.#input.close?.()
  }
}

/** The input is ours to close even if the options are refused. */
async function checkedFor<Options extends DecodeOptions>(
  input: SasInput,
  given: Options,
  rules: Record<string, Rule>,
): Promise<Options> {
  try {
    const options = checkOptions(given, rules)
    options.signal?.throwIfAborted()
    return options
  } catch (error) {
    await discardInput(input)
    throw error
  }
}

/** Opens a data set and reads its metadata. The file takes the input over: closing it closes that too. */
export async function openSas7bdat(input: SasInput, options: DecodeOptions = {}): Promise<Sas7bdatFile> {
  const defaults = await checkedFor(input, options, OPEN_RULES)
  const cancellation = new Cancellation(defaults.signal)
  let opened: Input | undefined
  try {
    opened = await openInput(input, defaults.signal)
    const source = cancellation.guard(opened)
    const header = await readHeader(source)
    checkSizes(header, source.size)
    const collected = await collectSubheaders(source, header)
    const layout = await layoutOf(source, header, collected)
    const description = describeFile(collected.subheaders, layout, encodingOf(layout, defaults), defaults)
    return new OpenFile(opened, layout, description, defaults)
  } catch (error) {
    await opened?.close?.()
    throw error
  } finally {
    cancellation.cancel()
  }
}

/** All selected rows as objects. For a file that is not small, iterate over `rows()` or `batches()`. */
export async function readSas7bdat(input: SasInput, given: RowOptions = {}): Promise<Row[]> {
  const options = await checkedFor(input, given, READ_RULES)
  const file = await openSas7bdat(
    input,
    Object.fromEntries(Object.entries(options).filter(([name]) => name in OPEN_RULES)),
  )
  try {
    const rows: Row[] = []
    const readerOf = rowReaders(options)
    for await (const batch of file.batches({ ...options, reuse: true })) {
      const read = readerOf(batch)
      for (let row = 0; row < batch.rowCount; row++) rows.push(read(row))
    }
    return rows
  } finally {
    await file.close()
  }
}
