// The numbers that the kernel and its host agree on. Both compilers read this file.

export enum Kind {
  Number,
  Float32,
  Int32,
  Int64,
  Decimal,
  Boolean,
  Date,
  Datetime,
  Duration,
  Time,
  Text,
  Bytes,
  Null,
}

export enum Dialect {
  Plain,
  Csv,
  /** CSV in which no text is a formula. */
  Spreadsheet,
  Json,
  Xlsx,
}

/** The 32-bit words that describe a column. */
export enum Spec {
  Kind,
  Precision,
  Scale,
  Nanoseconds,
  Zoned,
  /** What is printed before each of its values. */
  Prefix,
  PrefixLength,
  /** Of a Z format: the least digits before the point, and after it. */
  Digits,
  Decimals,
  Words,
}

/** The words of a batch's record for a column, as in @unsas/transfer's RECORD. */
export enum Slot {
  Validity,
  Offsets,
  Values,
  ValueBytes,
  NullCount,
  TagCount,
  Words,
}

/** Bits that say how text is read. */
export enum Style {
  DecimalComma = 1,
  MonthFirst = 2,
  /** The user chose the type, so digits may be rounded away and leading zeros dropped. */
  Chosen = 4,
  /** It is known whether the day or the month comes first. */
  Ordered = 8,
}

/** Bits for the types that hold a text's value exactly. */
export enum Fits {
  Integer = 1,
  Number = 2,
  Decimal = 4,
  Date = 8,
  Datetime = 16,
  Nanoseconds = 32,
  Duration = 64,
  Boolean = 128,
  All = 255,
}

/** Bits for what else a text has. */
export enum Seen {
  /** Anything but a blank or a missing value. */
  Value = 1,
  /** `.`, `.A`, `NaN` and their kin, which make a number only of a column that has nothing against it. */
  Missing = 2,
  Fraction = 4,
  /** A point or comma, whose meaning depends on the style. */
  Mark = 8,
  /** A day and a month that could change places. */
  DayOrMonth = 16,
  ShortYear = 32,
  Zone = 64,
  NoZone = 128,
}

/** The words of what is known of a column under one style. */
export enum Survey {
  Fits,
  Seen,
  Digits,
  Scale,
  /** The row, in the last batch, that left no type. */
  Misfit,
  Words,
}

/** Why a text does not give a value. */
export enum Fault {
  None,
  Syntax,
  Range,
  Inexact,
  Ambiguous,
  ShortYear,
  Tag,
}

/** The kernel's own tables lie below this address, and then come the powers of ten, 16 bytes each. */
export const POWERS_AT = 4096
export const LEAST_POWER = -342
export const MOST_POWER = 324
export const FREE_AT = 16384

/** No value but text takes more bytes, with its markup. */
export const LONGEST_FIXED = 160

/** As in @unsas/sas7bdat. */
export const TAG_HIGH = 0x7ffd5300
export const TAG_LOW = 0x53415321
