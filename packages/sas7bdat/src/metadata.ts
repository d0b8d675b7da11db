import type { SortKey } from './dataset.js'

export interface Metadata {
  /** The data set's name in its library. */
  readonly name: string
  readonly label: string
  /** SAS's TYPE=, such as `CORR`; usually empty. */
  readonly type: string
  readonly created: Date | null
  readonly modified: Date | null
  /** The writer's time zone, in seconds ahead of UTC. Add it to `modified` for the time that SAS shows. */
  readonly utcOffset: number
  /** SAS's name for the declared encoding. Null if there is none, and Windows-1252 is assumed. */
  readonly encoding: string | null
  readonly compression: 'none' | 'rle' | 'rdc'
  /** Rows that SAS has marked as deleted. They are never read, nor counted in `rowCount`. */
  readonly deletedRows: number
  /** As the file claims; SAS lets a program assert an order without checking it. */
  readonly sortKeys: readonly SortKey[]
  readonly release: string
  readonly host: string
  readonly bits: 32 | 64
  readonly byteOrder: 'little' | 'big'
  readonly pageSize: number
  readonly pageCount: number
  readonly rowLength: number
  /** Names and labels in which a cut or invalid character was replaced by U+FFFD. */
  readonly replacedCount: number
}
