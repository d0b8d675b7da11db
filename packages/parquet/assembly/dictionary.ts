// Open addressing on a value's bits. The table holds an entry's index plus one in 16 bits, and starts as zeros.

const SPREAD: u64 = 0x9e3779b97f4a7c15
/** A search this long means that the data defeats the hash, and the column is better left plain. */
const MOST_PROBES = 256

/** The host would fill shared memory a byte at a time. */
export function clearTable(table: usize, tableBits: u32): void {
  for (let i = 0; i < 2 << tableBits; i += 16) v128.store(table + i, i64x2.splat(0))
}

// @inline
function slotFor(key: u64, tableBits: u32): u32 {
  return <u32>(((key ^ (key >> 32)) * SPREAD) >> (64 - tableBits))
}

// @inline
function indexAs<T>(
  values: usize,
  from: u32,
  to: u32,
  table: usize,
  tableBits: u32,
  entries: usize,
  size: i32,
  limit: i32,
  indices: usize,
): i32 {
  const mask = (1 << tableBits) - 1
  for (let i = from; i < to; i++) {
    const value = load<T>(values + i * sizeof<T>())
    let slot = slotFor(<u64>value, tableBits)
    let entry = <i32>load<u16>(table + 2 * slot)
    for (let probes = 0; entry && load<T>(entries + (entry - 1) * sizeof<T>()) !== value; probes++) {
      if (probes === MOST_PROBES) return -1
      slot = (slot + 1) & mask
      entry = load<u16>(table + 2 * slot)
    }
    if (!entry) {
      if (size === limit) return -1
      store<T>(entries + size * sizeof<T>(), value)
      entry = ++size
      store<u16>(table + 2 * slot, entry)
    }
    store<u16>(indices + 2 * i, entry - 1)
  }
  return size
}

/** Goes on with a dictionary of `size` entries. Gives its new size, or -1 if that would pass `limit`. */
export function indexValues(
  width: u32,
  values: usize,
  from: u32,
  to: u32,
  table: usize,
  tableBits: u32,
  entries: usize,
  size: i32,
  limit: i32,
  indices: usize,
): i32 {
  if (width === 8) return indexAs<u64>(values, from, to, table, tableBits, entries, size, limit, indices)
  return indexAs<u32>(values, from, to, table, tableBits, entries, size, limit, indices)
}

/** A text of up to 7 bytes is its own key. A longer one's key is a hash, with the top bit set. */
// @inline
function keyOf(start: usize, length: u32): u64 {
  if (length < 8) return (load<u64>(start) & (((<u64>1) << (8 * length)) - 1)) | ((<u64>length) << 56)
  let hash = <u64>length
  for (let i: u32 = 0; i + 8 < length; i += 8) hash = rotl<u64>((hash ^ load<u64>(start + i)) * SPREAD, 29)
  return ((hash ^ load<u64>(start + length - 8)) * SPREAD) | ((<u64>1) << 63)
}

/** For texts of at least 8 bytes. */
// @inline
function isSame(span: usize, start: usize, length: u32): bool {
  if (load<u32>(span, 4) !== length) return false
  const other = <usize>load<u32>(span)
  let difference = load<u64>(start + length - 8) ^ load<u64>(other + length - 8)
  for (let i: u32 = 0; i + 8 < length; i += 8) difference |= load<u64>(start + i) ^ load<u64>(other + i)
  return difference === 0
}

/** As `indexValues`, for spans. `keys` has room for as many as `entries`. */
export function indexSpans(
  keys: usize,
  spans: usize,
  from: u32,
  to: u32,
  table: usize,
  tableBits: u32,
  entries: usize,
  size: i32,
  limit: i32,
  indices: usize,
): i32 {
  const mask = (1 << tableBits) - 1
  for (let i = from; i < to; i++) {
    const start = <usize>load<u32>(spans + 8 * i)
    const length = load<u32>(spans + 8 * i, 4)
    const key = keyOf(start, length)
    let slot = slotFor(key, tableBits)
    let entry = <i32>load<u16>(table + 2 * slot)
    for (let probes = 0; entry; probes++) {
      if (load<u64>(keys + 8 * (entry - 1)) === key && (length < 8 || isSame(entries + 8 * (entry - 1), start, length)))
        break
      if (probes === MOST_PROBES) return -1
      slot = (slot + 1) & mask
      entry = load<u16>(table + 2 * slot)
    }
    if (!entry) {
      if (size === limit) return -1
      store<u64>(keys + 8 * size, key)
      store<u64>(entries + 8 * size, load<u64>(spans + 8 * i))
      entry = ++size
      store<u16>(table + 2 * slot, entry)
    }
    store<u16>(indices + 2 * i, entry - 1)
  }
  return size
}
