// One-byte character columns, of which surveys have hundreds side by side. Eight are transposed at once, and each is
// then compacted eight rows at a time.
import { BLOCK_ROWS } from '../src/kernel/abi'
import { rowAt, rows } from './block'
import { paddingBits } from './trim'

const NOWHERE: u32 = 0x80000000

/** For each set of 8 values, by which are present: where to take each from, then their running count. */
const compactions: usize = memory.data(256 * 16, 16)
/** Eight bytes of each row of the block, from `transposedOffset` on, byte by byte. */
const transposed: usize = memory.data(8 * BLOCK_ROWS, 16)
let transposedOffset: u32 = NOWHERE
let isPrepared = false

function prepare(): void {
  isPrepared = true
  for (let present: u32 = 0; present < 256; present++) {
    const entry = compactions + 16 * present
    let count: u32 = 0
    for (let row: u32 = 0; row < 8; row++) {
      if ((present >> row) & 1) store<u8>(entry + count++, row)
      store<u8>(entry + 8 + row, count)
    }
  }
}

/** To be called for each new block. */
export function forgetFlags(): void {
  transposedOffset = NOWHERE
}

// @inline
function interleaveRows(table: usize, row: i32, offset: usize): v128 {
  const a = v128.load(rowAt(table, row) + offset)
  const b = v128.load(rowAt(table, row + 1) + offset)
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
}

/** Stores four columns, from their bytes in rows 0 to 3 and in rows 4 to 7. */
// @inline
function storeFour(to: usize, upper: v128, lower: v128): void {
  const first = i32x4.shuffle(upper, lower, 0, 4, 1, 5)
  const second = i32x4.shuffle(upper, lower, 2, 6, 3, 7)
  v128.store64_lane(to, first, 0)
  v128.store64_lane(to, first, 1, BLOCK_ROWS)
  v128.store64_lane(to, second, 0, 2 * BLOCK_ROWS)
  v128.store64_lane(to, second, 1, 3 * BLOCK_ROWS)
}

function transpose(count: u32, offset: u32): void {
  transposedOffset = offset
  let row: u32 = 0
  do {
    const table = rows + 4 * row
    const a = interleaveRows(table, 0, offset)
    const b = interleaveRows(table, 2, offset)
    const c = interleaveRows(table, 4, offset)
    const d = interleaveRows(table, 6, offset)
    const to = transposed + row
    storeFour(to, i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11), i16x8.shuffle(c, d, 0, 8, 1, 9, 2, 10, 3, 11))
    storeFour(
      to + 4 * BLOCK_ROWS,
      i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15),
      i16x8.shuffle(c, d, 4, 12, 5, 13, 6, 14, 7, 15),
    )
    row += 8
  } while (row < count)
}

/** As `gatherText`, and writes the validity bits too. */
export function gatherFlags(count: u32, offset: u32, ends: usize, data: usize, validity: usize): void {
  if (!isPrepared) prepare()
  if (offset - transposedOffset >= 8) transpose(count, offset)
  const column = transposed + (offset - transposedOffset) * BLOCK_ROWS
  let total = load<u32>(ends - 4)
  let group: u32 = 0
  do {
    const bytes = v128.load64_zero(column + 8 * group)
    const present = paddingBits(bytes) ^ 0xffff
    store<u8>(validity + group, present)
    v128.store64_lane(data + total, i8x16.swizzle(bytes, v128.load(16 * present, compactions)), 0)
    const counts = v128.load8x8_u(16 * present, compactions + 8)
    const base = i32x4.splat(total)
    v128.store(ends + 32 * group, i32x4.add(base, i32x4.extend_low_i16x8_u(counts)))
    v128.store(ends + 32 * group, i32x4.add(base, i32x4.extend_high_i16x8_u(counts)), 16)
    total += popcnt(present)
    group++
  } while (group < (count + 7) >> 3)
}
