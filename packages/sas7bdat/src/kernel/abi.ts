// The numbers that the kernel and its host agree on. Both compilers read this file.

export enum Kind {
  Number,
  Date,
  Datetime,
  Duration,
  Time,
  Text,
  Bytes,
}

export enum Compression {
  None,
  Rle,
  Rdc,
}

export enum Charset {
  Utf8,
  SingleByte,
  /** The host names each character, once. */
  MultiByte,
  /** ISO 2022: the host decodes each value that is not plain ASCII. */
  Stateful,
}

export enum Fault {
  None,
  PageType,
  BlankPage,
  PageOverflow,
  PointerState,
  PointerRange,
  RowLength,
  Decompression,
  DateFraction,
  OutsideCalendar,
  OutsideDuration,
  OutsideDay,
  InvalidText,
}

/** What the host answers for bytes that are no character: all others are `byte count << 24 | code point`. */
export const INVALID_CHARACTER = -1
export const CUT_CHARACTER = -2

/** The 32-bit fields that describe a selected column to the kernel. */
export enum PlanField {
  Kind,
  Offset,
  Width,
  Count,
}

/** The 32-bit fields for each column at the start of a batch. Places count from the start of the batch. */
export enum VectorField {
  Validity,
  /** Fixed-width values, or the offsets of text. */
  Values,
  Data,
  DataLength,
  NullCount,
  TagCount,
  ReplacedCount,
  Count,
}

/** The 32-bit fields that list a row of a compressed file. */
export enum EntryField {
  /** For a moved row: the page that it went to. */
  Address,
  /** For a moved row: the slot that it went to. */
  Length,
  State,
  /** `page among those loaded << 16 | slot` */
  Place,
  Count,
}

/** What a subheader pointer says of its contents. */
export enum State {
  Plain = 0,
  Unused = 1,
  PlainMovedHere = 2,
  Moved = 3,
  Compressed = 4,
  Deleted = 5,
  CompressedMovedHere = 6,
  Abandoned = 13,
}

export enum PageType {
  Meta = 0,
  Data = 0x100,
  Mix = 0x200,
  Amendment = 0x400,
  KindMask = 0xf00,
  HasDeletedRows = 0x80,
  RowIndex = 0x8000,
}

/**
 * A special missing value's slot holds `TAG_HIGH | its ASCII letter`; a 64-bit slot has that above TAG_LOW.
 * As a double it is a NaN, and as days or microseconds it is far outside any calendar.
 */
export const TAG_HIGH = 0x7ffd5300
export const TAG_LOW = 0x53415321

/** Rows decoded at a time, at most. */
export const BLOCK_ROWS = 128
/** Loads and stores overshoot; the longest RLE command by 16,447 bytes. Every region is followed by this much. */
export const SLACK = 17408
/** Room after each column's text for a store that overshoots. */
export const TEXT_SLACK = 160
