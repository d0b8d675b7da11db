/** Strings are written as UTF-8; pass bytes for any other encoding. */
export type Text = string | Uint8Array

/** In a numeric column, null is `.` and a string is a special missing value such as `'.A'`. */
export type Cell = number | Text | null

export interface ColumnSpec {
  name: Text
  type: 'number' | 'string'
  length: number
  format?: string
  formatWidth?: number
  formatDecimals?: number
  informat?: string
  informatWidth?: number
  informatDecimals?: number
  label?: Text
  /** The position among the sort keys, from 1; negative for descending. */
  sort?: number
}

export interface FileSpec {
  columns: ColumnSpec[]
  rows: Cell[][]
  name?: string
  label?: Text
  bits?: 32 | 64
  bigEndian?: boolean
  /** The header's alignment flag. 64-bit Windows sets it in files of 32-bit words. */
  aligned?: boolean
  release?: string
  encodingCode?: number
  headerSize?: number
  /** Raised to what a row needs. */
  pageSize?: number
  compression?: 'none' | 'rle' | 'rdc'
  /** Windows names missing values by letter, Unix by index. */
  missingScheme?: 'index' | 'letter'
  /** Rows, from 0, to mark as deleted. */
  deleted?: number[]
  /** Rows of a compressed file to move to its last page, or to its first. */
  movedAhead?: number[]
  movedBack?: number[]
  /** Rows of a compressed file to store as they are. */
  plain?: number[]
  /** Replaces the compressor. */
  compress?: (row: Uint8Array) => Uint8Array
  /** Puts the columns' names, labels and formats on an amendment page. */
  amended?: boolean
  /** Starts the mix page's rows right after its pointers, as Stat/Transfer sometimes does. */
  unpadded?: boolean
  /** Leaves out what ReadStat's older writer does: locations, counts and the compression's name. The text comes last. */
  terse?: boolean
}
