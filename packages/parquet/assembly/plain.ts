// Each `put` gives the end of its output.

export function spanBytes(spans: usize, count: u32): u32 {
  let sum: u32 = 0
  for (let i: u32 = 0; i < count; i++) sum += 4 + load<u32>(spans + 8 * i, 4)
  return sum
}

export function putSpans(out: usize, spans: usize, count: u32): usize {
  for (let i: u32 = 0; i < count; i++) {
    const start = <usize>load<u32>(spans + 8 * i)
    const length = load<u32>(spans + 8 * i, 4)
    store<u32>(out, length)
    for (let done: u32 = 0; done < length; done += 16) v128.store(out + done, v128.load(start + done), 4)
    out += 4 + length
  }
  return out
}

export function putBooleans(out: usize, values: usize, count: u32): usize {
  for (let i: u32 = 0; i < count; i += 16) {
    const bits = i8x16.bitmask(i8x16.shl(v128.load(values + i), 7))
    store<u16>(out + (i >> 3), bits & ((1 << min<u32>(16, count - i)) - 1))
  }
  return out + ((count + 7) >> 3)
}

/** Big-endian. */
export function putDecimals(out: usize, values: usize, count: u32): usize {
  for (let i: u32 = 0; i < 16 * count; i += 16) {
    store<u64>(out + i, bswap(load<u64>(values + i, 8)))
    store<u64>(out + i, bswap(load<u64>(values + i)), 8)
  }
  return out + 16 * count
}
