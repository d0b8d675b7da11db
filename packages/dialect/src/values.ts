/** A value whose SAS type JavaScript's does not tell. */
export class Typed {
  readonly kind: 'date' | 'datetime' | 'time' | 'missing'
  readonly value: Date | bigint | number | string

  constructor(kind: Typed['kind'], value: Typed['value']) {
    this.kind = kind
    this.value = value
  }
}

export type Scalar = string | number | bigint | boolean | Date | Typed | null
/** An array is a list, as for `in (?)`. */
export type Param = Scalar | readonly Scalar[]
export type Params = readonly Param[] | Readonly<Record<string, Param>>

/** A Date is read in UTC, as the reader gives it. Text is ISO 8601. */
export const sas = {
  date: (value: Date | string): Typed => new Typed('date', value),
  /** A bigint is microseconds since 1970. */
  datetime: (value: Date | bigint | string): Typed => new Typed('datetime', value),
  /** Seconds, which may be negative or pass a day. */
  time: (seconds: number): Typed => new Typed('time', seconds),
  /** The numeric missing value `.`, or a special one such as `.A`. A missing text is `''`. */
  missing: (tag = '.'): Typed => new Typed('missing', tag),
}
