// What a file says about itself, as text.
import type { DecodeOptions } from '../dataset.js'
import { damaged, SasError } from '../errors.js'
import type { Metadata } from '../metadata.js'
import { type Encoding, encodingName, textPlan } from '../text/encodings.js'
import { metadataDecoder } from '../text/metadata-text.js'
import { formatFields, parseFormatText } from '../values/formats.js'
import type { ColumnAttributes } from '../values/schema.js'
import type { Subheaders } from './collect.js'
import type { Layout } from './layout.js'
import type { TextRef } from './subheaders.js'

type StoredFormat = Subheaders['formats'][number]['format']

export function describeFile(
  subheaders: Subheaders,
  layout: Layout,
  encoding: Encoding,
  options: DecodeOptions,
): { metadata: Metadata; columns: ColumnAttributes[] } {
  const replaceInvalid = options.invalidText === 'replace'
  const plan = textPlan(encoding, replaceInvalid)
  const decode = metadataDecoder(plan)
  // A short Chinese name is too often valid UTF-8 by chance, so only single-byte encodings are doubted.
  const isInDoubt = options.encoding === undefined && plan.codePage !== undefined
  let replacedCount = 0

  /** A broken label is no reason to withhold the data. A broken name is, since programs go by it. */
  function decoded(bytes: Uint8Array = new Uint8Array(), nameOf?: number): string {
    const { text, flaw, isUtf8 } = decode(bytes)
    if (nameOf && isUtf8 && isInDoubt) {
      throw new SasError(
        'ENCODING',
        `The name of column ${nameOf} looks like UTF-8, but the file's encoding is ${encoding.name}. ` +
          `State the true one, such as encoding: 'utf-8' (--encoding utf-8).`,
      )
    }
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
      ...formatFields(format, informat),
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
