import type { ReadOptions } from '../dataset.js'
import { cutAt, rowRangeOf } from '../values/selection.js'
import type { PageReader } from './page-reader.js'
import type { RowIndex } from './row-index.js'

/** The pages to read, and which of their rows. */
export interface Range {
  readonly firstPage: number
  readonly endPage: number
  /** Where the wanted rows probably end. Nothing past it is read ahead. */
  readonly likelyEndPage: number
  /** Rows before `firstPage`. Not known for a partition that is cut by pages, nor is `take`. */
  readonly rowsBefore: number | undefined
  readonly skip: number
  readonly take: number | undefined
  /** The rows run to the end of the file, so finding more of them is an error too. */
  readonly toEnd: boolean
}

/** Undefined if there is nothing to read. */
export async function rangeOf(options: ReadOptions, index: RowIndex, reader: PageReader): Promise<Range | undefined> {
  const { rowCount, header } = reader.request.layout
  const { partition } = options
  // All rows are cut by pages, which needs no counting. Every process makes the same choice.
  if (
    partition &&
    partition.count > 1 &&
    rowRangeOf(rowCount, { ...options, partition: undefined }).take === rowCount
  ) {
    const pages = header.pageCount - index.first.page
    const firstPage = index.first.page + cutAt(pages, partition.index, partition.count)
    const endPage = index.first.page + cutAt(pages, partition.index + 1, partition.count)
    await index.isRegular(reader.input)
    const rowsBefore = firstPage === index.first.page ? 0 : index.expectedBefore(firstPage)
    return { firstPage, endPage, likelyEndPage: endPage, rowsBefore, skip: 0, take: undefined, toEnd: false }
  }
  const { from, take } = rowRangeOf(rowCount, options)
  if (take === 0 && rowCount > 0) return undefined

  const start = await index.find(from, reader)
  const toEnd = from + take === rowCount
  const skip = from - start.row
  const pagesLeft = header.pageCount - start.page
  const likelyPages = toEnd ? pagesLeft : Math.ceil(((skip + take) / (rowCount - start.row)) * pagesLeft) + 1
  const likelyEndPage = start.page + Math.min(pagesLeft, likelyPages)
  return { firstPage: start.page, endPage: header.pageCount, likelyEndPage, rowsBefore: start.row, skip, take, toEnd }
}
