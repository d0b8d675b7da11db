// The kernel never traps: it records a fault here and returns, and the host words the error.
import { Fault } from '../src/kernel/abi'

export let fault: i32 = Fault.None
/** For a fault in a page, `page among those loaded << 16 | slot`; for one in a cell, the row of the batch. */
export let faultPlace: u32 = 0
/** The offending type or state, or the cell's column. */
export let faultDetail: u32 = 0

export function fail(kind: i32, place: u32, detail: u32): bool {
  fault = kind
  faultPlace = place
  faultDetail = detail
  return false
}

export function clearFault(): void {
  fault = Fault.None
}
