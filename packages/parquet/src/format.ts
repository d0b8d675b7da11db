// What both directions know of parquet.thrift, and of our own keys. Users store these: see docs/parquet.md.

export const MAGIC = Buffer.from('PAR1')

export const Encoding = { plain: 0, rle: 3, dictionary: 8 }
export const PageType = { data: 0, dictionary: 2 }
export const Repetition = { required: 0, optional: 1, repeated: 2 }

/** The members of the LogicalType union. */
export const Logical = {
  string: 1,
  enum: 4,
  decimal: 5,
  date: 6,
  time: 7,
  timestamp: 8,
  integer: 10,
  null: 11,
  json: 12,
  float16: 15,
}

/** The older annotations, which some readers still go by. */
export const Converted = {
  utf8: 0,
  enum: 4,
  decimal: 5,
  date: 6,
  timeMillis: 7,
  timeMicros: 8,
  timestampMillis: 9,
  timestampMicros: 10,
  uint32: 13,
  uint64: 14,
  json: 19,
  interval: 21,
}

/** The members of the TimeUnit union. */
export const Unit = { millis: 1, micros: 2, nanos: 3 }

/** `created_by` starts with this. */
export const WRITER = 'unsas'

export const ARROW_SCHEMA_KEY = 'ARROW:schema'
/** On a column chunk: the size of its special missing values' tags, which follow its last page. */
export const TAGS_KEY = 'unsas:tags'
/** On a file: a PartMark, as JSON. */
export const PART_KEY = 'unsas:part'

/** Where a file stands in a folder of parts. */
export interface PartMark {
  /** The name that all the parts start with. */
  readonly table: string
  readonly index: number
  readonly last: boolean
  readonly shard?: { readonly index: number; readonly count: number }
}

/** What ends a file: the footer, its size, and the magic number. */
export const withTrailer = (footer: readonly Uint8Array[]): Uint8Array[] => [
  ...footer,
  Buffer.concat([new Uint8Array(Uint32Array.of(sizeOf(footer)).buffer), MAGIC]),
]

export const sizeOf = (pieces: readonly Uint8Array[]): number => pieces.reduce((sum, { length }) => sum + length, 0)
