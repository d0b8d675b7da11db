import { Kind, Slot, Spec, TAG_HIGH, TAG_LOW } from '../src/abi'

// @inline
export function specOf(spec: usize, field: Spec): i32 {
  return load<i32>(spec + 4 * field)
}

// @inline
export function slotOf(record: usize, field: Slot): usize {
  return load<u32>(record + 4 * field)
}

// @inline
export function isValid(record: usize, row: u32): bool {
  return ((load<u8>(slotOf(record, Slot.Validity) + (row >> 3)) >> (<u8>row & 7)) & 1) !== 0
}

// @inline
export function setValid(validity: usize, row: u32): void {
  store<u8>(validity + (row >> 3), load<u8>(validity + (row >> 3)) | (1 << (<u8>row & 7)))
}

// @inline
export function textStart(record: usize, row: u32): usize {
  return slotOf(record, Slot.Values) + load<u32>(slotOf(record, Slot.Offsets) + 4 * row)
}

export function widthOf(kind: Kind): u32 {
  if (kind === Kind.Float32 || kind === Kind.Int32 || kind === Kind.Date || kind === Kind.Null) return 4
  return kind === Kind.Decimal ? 16 : kind === Kind.Boolean ? 1 : 8
}

/** The letter of a null's tag, or 0. */
export function tagAt(kind: Kind, record: usize, row: u32): u32 {
  const width = widthOf(kind)
  const at = slotOf(record, Slot.Values) + width * row
  const letter = load<u32>(width > 4 ? at + 4 : at) - TAG_HIGH
  return (letter - 65 < 26 || letter === 95) && (width === 4 || load<u32>(at) === TAG_LOW) ? letter : 0
}

export function storeTag(at: usize, width: u32, letter: u32): void {
  store<u32>(at, TAG_LOW)
  store<u32>(width > 4 ? at + 4 : at, TAG_HIGH | letter)
}
