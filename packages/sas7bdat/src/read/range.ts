import type { ReadOptions } from '../dataset.js'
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
  let from = Math.min(options.offset ?? 0, rowCount)
  let take = Math.min(options.limit ?? rowCount, rowCount - from)

  if (partition && partition.count > 1) {
    const cut = (length: number, part: number) => Number((BigInt(length) * BigInt(part)) / BigInt(partition.count))
    // The choice must come out the same in every process, so it depends on nothing but the file and the options.
    if (take === rowCount) {
      const pages = header.pageCount - index.first.page
      const firstPage = index.first.page + cut(pages, partition.index)
      const endPage = index.first.page + cut(pages, partition.index + 1)
      await index.isRegular(reader.input)
      const rowsBefore = firstPage === index.first.page ? 0 : index.expectedBefore(firstPage)
      return { firstPage, endPage, likelyEndPage: endPage, rowsBefore, skip: 0, take: undefined, toEnd: false }
    }
    from += cut(take, partition.index)
    take = cut(take, partition.index + 1) - cut(take, partition.index)
  }
  if (take === 0 && rowCount > 0) return undefined

  const start = await index.find(from, reader)
  const toEnd = from + take === rowCount
  const skip = from - start.row
  const pagesLeft = header.pageCount - start.page
  const likelyPages = toEnd ? pagesLeft : Math.ceil(((skip + take) / (rowCount - start.row)) * pagesLeft) + 1
  const likelyEndPage = start.page + Math.min(pagesLeft, likelyPages)
  return { firstPage: start.page, endPage: header.pageCount, likelyEndPage, rowsBefore: start.row, skip, take, toEnd }
}
