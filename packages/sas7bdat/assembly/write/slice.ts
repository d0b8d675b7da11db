import { validity } from './settings'

/** `firstBit` is where the slice starts in its first validity byte. */
// @inline
export function isValid(row: u32, firstBit: u32): bool {
  return ((load<u8>(validity + ((row + firstBit) >> 3)) >> (<u8>(row + firstBit) & 7)) & 1) !== 0
}
