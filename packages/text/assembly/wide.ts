// Arithmetic past 64 bits.
import { LEAST_POWER, POWERS_AT } from '../src/abi'

/** The upper half of a product. */
// @inline
export function high(a: u64, b: u64): u64 {
  const cross = (a >> 32) * <u32>b + (((a & 0xffffffff) * <u32>b) >> 32)
  return (a >> 32) * (b >> 32) + (cross >> 32) + (((a & 0xffffffff) * (b >> 32) + (cross & 0xffffffff)) >> 32)
}

/** Where the first 128 bits of a power of ten are, rounded down. */
// @inline
export function powerAt(exponent: i32): usize {
  return POWERS_AT + 16 * (exponent - LEAST_POWER)
}

/** floor(log2(10 ** exponent)) */
// @inline
export function binaryExponent(exponent: i32): i32 {
  return (exponent * 1741647) >> 19
}

export function negate128(at: usize): void {
  const low = load<u64>(at)
  store<u64>(at, 0 - low)
  store<u64>(at, ~load<u64>(at, 8) + <u64>(low === 0), 8)
}

export function multiplyAdd128(at: usize, factor: u64, addend: u64): void {
  const low = load<u64>(at)
  const sum = low * factor + addend
  store<u64>(at, load<u64>(at, 8) * factor + high(low, factor) + <u64>(sum < addend), 8)
  store<u64>(at, sum)
}

/** Divides in place, and gives the remainder. */
export function divide128(at: usize, divisor: u64): u32 {
  let rest: u64 = 0
  for (let word = 3; word >= 0; word--) {
    const part = (rest << 32) | load<u32>(at + 4 * word)
    store<u32>(at + 4 * word, <u32>(part / divisor))
    rest = part % divisor
  }
  return <u32>rest
}
