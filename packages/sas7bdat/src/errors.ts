export type ErrorCode =
  /** The input cannot be read, or the output written. */
  | 'IO'
  /** The input is something else; the message says what. */
  | 'NOT_SAS7BDAT'
  | 'TRUNCATED'
  | 'DAMAGED'
  | 'ENCRYPTED'
  /** A sound file that uses a feature, or passes a limit, that the reader does not cover. */
  | 'UNSUPPORTED'
  /** Text does not decode, or looks as if it were in another encoding. */
  | 'ENCODING'
  /** A value that its column's type cannot hold. */
  | 'BAD_VALUE'
  /** A forward-only stream cannot give the right answer. */
  | 'NOT_SEEKABLE'
  /** The output is there already, and `overwrite` is not set. */
  | 'EXISTS'
  /** A name, label, format or length that SAS does not allow. */
  | 'BAD_SCHEMA'
  | 'UNKNOWN_COLUMN'
  | 'BAD_OPTION'
  | 'CLOSED'
  /** The input can be read in more than one way, and an option has to say which. */
  | 'AMBIGUOUS'
  /** Special missing values would be lost. */
  | 'SPECIAL_MISSING'
  /** A query or condition is wrong, or failed. */
  | 'SQL'

/** Where the trouble is. Rows, pages and slots count from 1, as in SAS. */
export interface ErrorPlace {
  row?: number
  column?: string
  page?: number
  slot?: number
}

/** Every error of this package. The message gives cause and remedy, and never a cell's value. */
export class SasError extends Error {
  override readonly name = 'SasError'
  readonly code: ErrorCode
  declare readonly row?: number
  declare readonly column?: string
  declare readonly page?: number
  declare readonly slot?: number

  constructor(code: ErrorCode, message: string, { cause, ...place }: ErrorPlace & { cause?: unknown } = {}) {
    super(message, cause === undefined ? {} : { cause })
    this.code = code
    Object.assign(this, place)
  }

  /** Each entry point, and `import` and `require`, has its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'SasError'
  }
}

export function damaged(what: string, place: ErrorPlace = {}): SasError {
  const where = place.page ? `page ${place.page}${place.slot ? `, slot ${place.slot}` : ''}: ` : ''
  return new SasError(
    'DAMAGED',
    `The file is damaged: ${where}${what}. Copy it again, in binary mode. ` +
      'If SAS can read it, report this with the output of `unsas inspect --structure`, which holds no data.',
    place,
  )
}

export function truncated(size: number, needed: number): SasError {
  return new SasError(
    'TRUNCATED',
    `The file is truncated: it has ${size} bytes and should have at least ${needed}. Copy or download it again in full.`,
  )
}

export const ENCRYPTION_REMEDY = 'If it was written with ENCRYPT=, have SAS save a copy without that option.'
