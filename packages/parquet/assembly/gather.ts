// A column's pieces into one bitmap, and one array that has no nulls. All of this kernel's state is in its arguments,
// since threads share its memory. Loads and stores overshoot by up to 16 bytes.

/** At least 56 bits, from any position. */
// @inline
function bitsAt(bitmap: usize, bit: u32): u64 {
  return load<u64>(bitmap + (bit >> 3)) >> (bit & 7)
}

/** Appends bits. Gives how many of them are set. */
export function copyBits(from: usize, fromBit: u32, count: u32, to: usize, toBit: u32): u32 {
  let set: u64 = 0
  for (let done: u32 = 0; done < count; done += 56) {
    const bits = bitsAt(from, fromBit + done) & (((<u64>1) << min<u32>(56, count - done)) - 1)
    const at = to + ((toBit + done) >> 3)
    const shift = <u64>(toBit & 7)
    store<u64>(at, (<u64>load<u8>(at) & (((<u64>1) << shift) - 1)) | (bits << shift))
    set += popcnt(bits)
  }
  return <u32>set
}

// @inline
function compactAs<T>(validity: usize, first: u32, count: u32, values: usize, stride: u32, out: usize): void {
  for (let done: u32 = 0; done < count; done += 56) {
    const start = values + (first + done) * stride
    let bits = bitsAt(validity, first + done) & (((<u64>1) << min<u32>(56, count - done)) - 1)
    for (; bits; bits &= bits - 1) {
      store<T>(out, load<T>(start + <u32>ctz(bits) * stride))
      out += sizeof<T>()
    }
  }
}

/** Copies the first `width` bytes of each value that is not null. */
export function compact(
  validity: usize,
  first: u32,
  count: u32,
  values: usize,
  stride: u32,
  width: u32,
  out: usize,
): void {
  if (width === 8) compactAs<u64>(validity, first, count, values, stride, out)
  else if (width === 4) compactAs<u32>(validity, first, count, values, stride, out)
  else if (width === 1) compactAs<u8>(validity, first, count, values, stride, out)
  else compactAs<v128>(validity, first, count, values, stride, out)
}

/** A span is a text's address and length, in 32 bits each. */
export function compactSpans(validity: usize, first: u32, count: u32, offsets: usize, bytes: usize, out: usize): void {
  for (let done: u32 = 0; done < count; done += 56) {
    const start = offsets + 4 * (first + done)
    let bits = bitsAt(validity, first + done) & (((<u64>1) << min<u32>(56, count - done)) - 1)
    for (; bits; bits &= bits - 1) {
      const ends = load<u64>(start + 4 * <u32>ctz(bits))
      store<u64>(out, ends - (ends << 32) + bytes)
      out += 8
    }
  }
}

/** A byte for each null: its tag's letter, or 0. `low` is checked only in values of more than 4 bytes. */
export function gatherTags(
  validity: usize,
  first: u32,
  count: u32,
  values: usize,
  stride: u32,
  high: u32,
  low: u32,
  out: usize,
): void {
  for (let done: u32 = 0; done < count; done += 56) {
    let bits = ~bitsAt(validity, first + done) & (((<u64>1) << min<u32>(56, count - done)) - 1)
    for (; bits; bits &= bits - 1) {
      const at = values + (first + done + <u32>ctz(bits)) * stride
      const letter = load<u32>(stride > 4 ? at + 4 : at) - high
      const isTag =
        (<u32>(letter - 65 < 26) | <u32>(letter === 95)) & (<u32>(stride === 4) | <u32>(load<u32>(at) === low))
      store<u8>(out++, letter & (0 - isTag))
    }
  }
}
