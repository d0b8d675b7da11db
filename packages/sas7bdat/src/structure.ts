// How a file is built, for a bug report. It holds no value, name or label, and goes as far as a damaged file lets it.
import { SasError } from './errors.js'
import { openSas7bdat } from './file.js'
import { collectSubheaders } from './format/collect.js'
import { checkSizes, type Header, pageOffset, readHeader } from './format/header.js'
import { type Page, readPage } from './format/page.js'
import type { ByteSource } from './input/byte-source.js'
import { openInput, type SasInput } from './input/open-input.js'
import { asciiText } from './text/metadata-text.js'
import { valueTypeOfFormat } from './values/formats.js'

/** Consecutive pages of one type. */
export interface PageRun {
  firstPage: number
  lastPage: number
  type: string
  storedRows: number
  /** How many subheader pointers have each state. */
  pointers: Record<string, number>
}

export interface Structure {
  fileSize?: number
  header?: Record<string, unknown>
  rows?: Record<string, unknown>
  columns?: Record<string, unknown>[]
  pages?: PageRun[]
  /** Runs of pages after the first 200, which are not listed. */
  morePageRuns?: number
  rowsRead?: number
  /** What stopped each step. A column is given by its number, from 1. */
  problems: Record<string, unknown>[]
}

const MOST_RUNS = 200

function addPage(structure: Structure, page: Page, previous: PageRun | undefined): PageRun {
  const type = `0x${page.type.toString(16).padStart(4, '0')}`
  const run =
    previous?.type === type ? previous : { firstPage: page.index + 1, lastPage: 0, type, storedRows: 0, pointers: {} }
  structure.pages ??= []
  if (run !== previous && structure.pages.length < MOST_RUNS) structure.pages.push(run)
  else if (run !== previous) structure.morePageRuns = (structure.morePageRuns ?? 0) + 1
  run.lastPage = page.index + 1
  run.storedRows += page.storedRows
  const counts: PageRun['pointers'] = run.pointers
  if (page.pointersEnd > page.fields.bytes.length) counts.overflowing = (counts.overflowing ?? 0) + page.pointerCount
  else {
    for (let slot = 0; slot < page.pointerCount; slot++) {
      const { state } = page.pointer(slot)
      counts[state] = (counts[state] ?? 0) + 1
    }
  }
  return run
}

async function addMetadata(structure: Structure, source: ByteSource, header: Header): Promise<void> {
  const { subheaders, lastPage, lastSlot } = await collectSubheaders(source, header)
  const { rowSize, columnCount, attributes, formats, pools } = subheaders
  structure.rows = {
    ...rowSize,
    columnCount,
    poolsFound: pools.length,
    metadataEnd: { page: lastPage.index, slot: lastSlot },
  }
  structure.columns = attributes.map((stored, i) => {
    const format = formats[i] && subheaders.text(formats[i].format.name)
    return { ...stored, formatKind: format && valueTypeOfFormat(asciiText(format)) }
  })
}

/** Reads the whole file. Its input must not be a stream. */
export async function describeStructure(input: SasInput): Promise<Structure> {
  const source = await openInput(input)
  const structure: Structure = { fileSize: source.size, problems: [] }
  let names: string[] = []

  async function attempt(step: string, work: () => unknown): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof SasError) || error.code === 'IO') throw error
      const { code, row, page, slot, column, message } = error
      const where = column === undefined ? { message } : { row, column: names.indexOf(column) + 1 }
      const isKnown = structure.problems.some((problem) => problem.message === message)
      if (!isKnown) structure.problems.push({ step, code, page, slot, ...where })
    }
  }

  try {
    if (source.advance)
      throw new SasError('NOT_SEEKABLE', 'The structure cannot be taken from a stream. Save it to a file.')
    const header = await readHeader(source)
    const { name, created, modified, utcOffset, ...shape } = header
    structure.header = shape
    await attempt('header', () => checkSizes(header, source.size))
    // A truncated file still shows the pages that it has.
    const present = {
      ...header,
      pageCount: Math.min(header.pageCount, Math.floor((source.size - pageOffset(header, 0)) / header.pageSize)),
    }
    await attempt('header', async () => {
      if (!(present.pageCount > 0)) return
      checkSizes(present, source.size)
      await attempt('metadata', () => addMetadata(structure, source, present))
      let run: PageRun | undefined
      for (let index = 0; index < present.pageCount; index++)
        run = addPage(structure, await readPage(source, header, index), run)
    })
    await attempt('rows', async () => {
      const file = await openSas7bdat({ size: source.size, read: source.read })
      names = file.columns.map((column) => column.name)
      structure.rowsRead = 0
      for await (const batch of file.batches({ reuse: true })) structure.rowsRead += batch.rowCount
    })
    return structure
  } finally {
    await source.close?.()
  }
}
