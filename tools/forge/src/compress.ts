// Plain, slow compressors that use every settled command of the two schemes.

function runLength(row: Uint8Array, at: number, most: number): number {
  let length = 1
  while (length < most && row[at + length] === row[at]) length++
  return length
}

export function compressRle(row: Uint8Array): Uint8Array {
  const out: number[] = []
  let literalStart = 0
  function flush(end: number): void {
    while (literalStart < end) {
      const count = Math.min(end - literalStart, 8255)
      if (count > 64) out.push((count - 64) >> 8, (count - 64) & 0xff)
      else out.push(0x80 + count - 1)
      out.push(...row.subarray(literalStart, literalStart + count))
      literalStart += count
    }
  }
  for (let at = 0; at < row.length; ) {
    const byte = row[at]!
    const run = runLength(row, at, 4112)
    const known = [0x40, 0x20, 0].indexOf(byte)
    if (run < (known < 0 ? 3 : 2)) {
      at++
      continue
    }
    flush(at)
    if (known >= 0 && run <= 17) out.push(0xd0 + 16 * known + run - 2)
    else if (known >= 0) out.push(0x50 + 16 * known + ((run - 17) >> 8), (run - 17) & 0xff)
    else if (run <= 18) out.push(0xc0 + run - 3, byte)
    else out.push(0x40 + ((run - 18) >> 8), (run - 18) & 0xff, byte)
    at += run
    literalStart = at
  }
  flush(row.length)
  return Uint8Array.from(out)
}

/** Matches may run into their own output. */
function longestMatch(row: Uint8Array, at: number): { distance: number; length: number } {
  let best = { distance: 0, length: 0 }
  for (let distance = 3; distance <= Math.min(at, 300); distance++) {
    let length = 0
    while (length < 271 && at + length < row.length && row[at + length] === row[at + length - distance]) length++
    if (length > best.length) best = { distance, length }
  }
  return best
}

export function compressRdc(row: Uint8Array): Uint8Array {
  const items: number[][] = []
  const split = (command: number, amount: number) => [(command << 4) | (amount & 15), amount >> 4]
  for (let at = 0; at < row.length; ) {
    const run = runLength(row, at, 4114)
    const { distance, length } = run >= 3 ? { distance: 0, length: run } : longestMatch(row, at)
    if (run >= 19) items.push([...split(1, run - 19), row[at]!])
    else if (run >= 3) items.push([run - 3, row[at]!])
    else if (length >= 16) items.push([...split(2, distance - 3), length - 16])
    else if (length >= 3) items.push(split(length, distance - 3))
    else items.push([row[at]!])
    at += length >= 3 ? length : 1
  }
  const out: number[] = []
  for (let first = 0; first < items.length; first += 16) {
    const group = items.slice(first, first + 16)
    const flags = group.reduce((bits, item, i) => (item.length > 1 ? bits | (0x8000 >> i) : bits), 0)
    out.push(flags >> 8, flags & 0xff, ...group.flat())
  }
  return Uint8Array.from(out)
}
