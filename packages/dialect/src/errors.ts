export type DialectCode =
  /** The text is not one whole statement. */
  | 'BAD_SQL'
  /** The values do not match the placeholders, or one stands where it would have no sure meaning. */
  | 'BAD_BINDING'
  /** A value, or a character, that SAS cannot hold. */
  | 'BAD_VALUE'
  | 'BAD_NAME'

/** Its message never holds a bound value. */
export class DialectError extends Error {
  override readonly name = 'DialectError'
  readonly code: DialectCode
  /** In the statement's text. */
  readonly offset: number | undefined

  constructor(code: DialectCode, message: string, offset?: number) {
    super(message)
    this.code = code
    this.offset = offset
  }
}
