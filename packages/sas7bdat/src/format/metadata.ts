// What a file says about itself, as text.
import type { Column, SortKey } from '../dataset.js'
import { damaged, SasError } from '../errors.js'
import { type Encoding, encodingName, textPlan } from '../text/encodings.js'
import { metadataDecoder } from '../text/metadata-text.js'
import { parseFormatText } from '../values/formats.js'
import type { Subheaders } from './collect.js'
import type { Layout } from './layout.js'
import type { TextRef } from './subheaders.js'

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

type StoredFormat = Subheaders['formats'][number]['format']

export type ColumnAttributes = Omit<Column, 'valueType'>

export function describeFile(
  subheaders: Subheaders,
  layout: Layout,
  encoding: Encoding,
  replaceInvalid: boolean,
): { metadata: Metadata; columns: ColumnAttributes[] } {
  const decode = metadataDecoder(textPlan(encoding, replaceInvalid))
  let replacedCount = 0

  /** A broken label is no reason to withhold the data. A broken name is, since programs go by it. */
  function decoded(bytes: Uint8Array = new Uint8Array(), nameOf?: number): string {
    const { text, flaw } = decode(bytes)
    if (flaw === 'invalid' && nameOf && !replaceInvalid) {
      throw new SasError(
        'ENCODING',
        `The name of column ${nameOf} is not valid ${encoding.name}. Set encoding (--encoding) to the true one, ` +
          `or invalidText to 'replace' (--invalid-text replace).`,
      )
    }
    if (flaw) replacedCount++
    return text
  }

  function textOf(reference: TextRef | undefined, column: number, isName = false): string {
    if (!reference?.length) return ''
    const bytes = subheaders.text(reference)
    // SAS allows 256 bytes. Without a bound, many references to one long text could fill the memory.
    if (!bytes || bytes.length > 4096)
      throw damaged(`the name, label or format of column ${column + 1} lies outside its text`)
    return decoded(bytes, isName ? column + 1 : undefined)
  }

  function formatOf(stored: StoredFormat | undefined, column: number) {
    const text = textOf(stored?.name, column)
    // ReadStat puts the width and decimals into the name.
    const parsed = text ? parseFormatText(text) : { name: '', width: 0, decimals: 0 }
    return { name: parsed.name, width: stored?.width || parsed.width, decimals: stored?.decimals || parsed.decimals }
  }

  const columns = layout.columns.map(({ width, isText }, i): ColumnAttributes => {
    const stored = subheaders.formats[i]
    const format = formatOf(stored?.format, i)
    const informat = formatOf(stored?.informat, i)
    return {
      name: textOf(subheaders.names[i]!.name, i, true),
      type: isText ? 'string' : 'number',
      length: width,
      format: format.name,
      formatWidth: format.width,
      formatDecimals: format.decimals,
      informat: informat.name,
      informatWidth: informat.width,
      informatDecimals: informat.decimals,
      label: textOf(stored?.label, i),
    }
  })

  const { header, rows } = layout
  const metadata: Metadata = {
    name: decoded(header.name),
    label: decoded(subheaders.text(subheaders.rowSize.label)),
    type: decoded(subheaders.text(subheaders.rowSize.type)),
    created: header.created,
    modified: header.modified,
    utcOffset: header.utcOffset,
    encoding: encodingName(header.encodingCode),
    compression: (['none', 'rle', 'rdc'] as const)[rows.compression],
    deletedRows: layout.deletedRows,
    sortKeys: subheaders.names
      .flatMap(({ sortPosition, descending }, i) => (sortPosition ? [{ sortPosition, descending, i }] : []))
      .sort((a, b) => a.sortPosition - b.sortPosition)
      .map(({ descending, i }) => ({ name: columns[i]!.name, descending })),
    release: header.release,
    host: header.host,
    bits: header.wordSize === 8 ? 64 : 32,
    byteOrder: header.bigEndian ? 'big' : 'little',
    pageSize: header.pageSize,
    pageCount: header.pageCount,
    rowLength: rows.rowLength,
    replacedCount,
  }
  return { metadata, columns }
}
