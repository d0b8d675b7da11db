// The contents of each kind of metadata subheader.
import type { Fields } from './fields.js'

export enum Signature {
  Names = -1,
  List = -2,
  Text = -3,
  Attributes = -4,
  Counts = -1024,
  Format = -1026,
  RowSize = 0xf7f7f7f7,
  ColumnCount = 0xf6f6f6f6,
}

export function signatureOf(subheader: Fields): number {
  const first = subheader.uint(0, 4)
  if (first === Signature.RowSize || first === Signature.ColumnCount) return first
  // The rest are signed words, whose low half tells them apart.
  return subheader.uint(subheader.architecture.bigEndian ? subheader.at(0, 4) : 0, 4) | 0
}

/** A piece of one of the text subheaders. */
export interface TextRef {
  readonly pool: number
  readonly offset: number
  readonly length: number
}

/** From 0; -1 where the writer recorded none. */
export interface Location {
  readonly page: number
  readonly slot: number
}

function textRef(fields: Fields, at: number): TextRef {
  return { pool: fields.uint(at, 2), offset: fields.uint(at + 2, 2), length: fields.uint(at + 4, 2) }
}

function location(fields: Fields, at: number): Location {
  return { page: fields.word(at) - 1, slot: fields.uint(at + fields.architecture.wordSize, 2) - 1 }
}

/** Where each entry of a variable-size subheader starts, between its frame and its trailer. */
function entries(fields: Fields, size: number): number[] {
  const starts: number[] = []
  const end = fields.bytes.length - fields.at(8, 12)
  for (let at = fields.at(12, 16); at + size <= end; at += size) starts.push(at)
  return starts
}

export function parseRowSize(f: Fields) {
  return {
    rowLength: f.word(f.at(20, 40)),
    totalRows: f.word(f.at(24, 48)),
    deletedRows: f.word(f.at(28, 56)),
    lastMeta: location(f, f.at(272, 528)),
    lastRow: location(f, f.at(288, 560)),
    label: textRef(f, f.at(350, 678)),
    type: textRef(f, f.at(356, 684)),
    compression: textRef(f, f.at(362, 690)),
    poolCount: f.uint(f.at(420, 748), 2),
  }
}

/** The page of the last text subheader, from the counts subheader's second entry. */
export function parseLastTextPage(f: Fields): number {
  return location(f, f.at(64, 120) + 8 * f.architecture.wordSize).page
}

export function parseNames(f: Fields) {
  return entries(f, 8).map((at) => {
    const sort = f.uint(at + 6, 1)
    return { name: textRef(f, at), sortPosition: sort & 0x7f, descending: sort >= 0x80 }
  })
}

export function parseAttributes(f: Fields) {
  return entries(f, f.at(12, 16)).map((at) => ({
    offset: f.word(at),
    width: f.uint(at + f.at(4, 8), 4),
    typeCode: f.uint(at + f.at(10, 14), 1),
  }))
}

export function parseFormat(f: Fields) {
  const sizes = f.at(12, 24)
  const texts = f.at(28, 40)
  return {
    format: { name: textRef(f, texts + 6), width: f.uint(sizes, 2), decimals: f.uint(sizes + 2, 2) },
    informat: { name: textRef(f, texts), width: f.uint(sizes + 4, 2), decimals: f.uint(sizes + 6, 2) },
    label: textRef(f, texts + 12),
  }
}
