// Texts that are values without being digits.

/** The text in lower case, packed, if it has at most 8 bytes. */
// @inline
function packed(start: usize, end: usize): u64 {
  return end - start > 8 ? 0 : (load<u64>(start) | 0x2020202020202020) & (<u64>-1 >> (64 - 8 * <u64>(end - start)))
}

/** 1, 0, or -1 for anything but `true` and `false`. */
export function booleanIn(start: usize, end: usize): i32 {
  const word = packed(start, end)
  return word === 0x65757274 ? 1 : word === 0x65736c6166 ? 0 : -1
}

/** `NaN`, `inf` or `Infinity` as that, and anything else as 0. */
export function nonFiniteIn(start: usize, end: usize): f64 {
  const sign = load<u8>(start)
  const word = end - start < 3 ? 0 : packed(start + <usize>(sign === 0x2d || sign === 0x2b), end)
  if (word === 0x6e616e) return NaN
  return word === 0x666e69 || word === 0x7974696e69666e69 ? (sign === 0x2d ? -Infinity : Infinity) : 0
}

/** The letter of `.A` to `.Z` or `._`, a point for `.`, and otherwise 0. PROC EXPORT writes the letter bare. */
// @inline
export function missingIn(start: usize, end: usize, allowsBare: bool): u32 {
  const letter = <u32>load<u8>(end - 1)
  const isShaped = end - start === 2 ? load<u8>(start) === 0x2e : end - start === 1 && allowsBare
  if (isShaped && (letter - 65 < 26 || letter === 95)) return letter
  return end - start === 1 && letter === 0x2e ? letter : 0
}

// @inline
export function afterBlanks(start: usize, end: usize): usize {
  while (start < end && load<u8>(start) === 0x20) start++
  return start
}

// @inline
export function beforeBlanks(start: usize, end: usize): usize {
  while (start < end && load<u8>(end - 1) === 0x20) end--
  return end
}
