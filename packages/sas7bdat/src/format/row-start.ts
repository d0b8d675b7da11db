import { Fields } from './fields.js'
import type { Header } from './header.js'
import type { StoredColumn } from './layout.js'
import type { Page } from './page.js'

/** How many cells look like misplaced bytes, if the page's rows start at `start`. */
function countOddCells(page: Page, start: number, rowLength: number, columns: readonly StoredColumn[]): number {
  const { bytes, architecture } = page.fields
  let odd = 0
  for (let row = 0; row < page.storedRows; row++) {
    for (const { offset, width, isText } of columns) {
      const cell = bytes.subarray(start + row * rowLength + offset).subarray(0, width)
      if (isText) {
        const firstNul = cell.indexOf(0)
        if (cell.some((byte, i) => byte > 0 && (byte < 9 || (firstNul >= 0 && i > firstNul && byte !== 0x20)))) odd++
        continue
      }
      const double = new Uint8Array(8)
      double.set(cell, architecture.bigEndian ? 0 : 8 - width)
      const size = Math.abs(new Fields(double, architecture).double(0))
      if (size > 1e30 || (size > 0 && size < 1e-30)) odd++
    }
  }
  return odd
}

/**
 * Whether the rows of a mix page start at a multiple of 8. SAS always pads, often with leftover bytes, so its files
 * are never sniffed. Only Stat/Transfer, which stamps its files 9.0000M0, sometimes leaves the padding out.
 */
export function rowsAreAligned(
  header: Header,
  page: Page,
  rowLength: number,
  columns: readonly StoredColumn[],
): boolean {
  const end = page.pointersEnd
  if (header.release !== '9.0000M0' || end % 8 === 0 || page.storedRows <= 0) return true
  const gap = page.fields.uint(end, 4)
  if (gap !== 0 && gap !== 0x20202020) return false
  if (!header.aligned || end + page.storedRows * rowLength > header.pageSize) return true
  // The gap could as well be the start of a row: a little-endian 1.0 begins with four zeros.
  return countOddCells(page, end + 4, rowLength, columns) <= countOddCells(page, end, rowLength, columns)
}
