// `memory.copy` and `memory.fill` cost a call into the runtime, so short runs use wide stores that overshoot.

// @inline
export function copyOvershooting(target: usize, source: usize, length: usize): void {
  let done: usize = 0
  do {
    v128.store(target + done, v128.load(source + done))
    v128.store(target + done, v128.load(source + done, 16), 16)
    done += 32
  } while (done < length)
}

// @inline
export function fillOvershooting(target: usize, bytes: v128, length: usize): void {
  let done: usize = 0
  do {
    v128.store(target + done, bytes)
    v128.store(target + done, bytes, 16)
    done += 32
  } while (done < length)
}

// @inline
export function align8(size: usize): usize {
  return (size + 7) & ~7
}

// @inline
export function field(record: usize, index: i32): u32 {
  return load<u32>(record + 4 * index)
}

// @inline
export function setField(record: usize, index: i32, value: u32): void {
  store<u32>(record + 4 * index, value)
}

// @inline
export function addToField(record: usize, index: i32, amount: u32): void {
  setField(record, index, field(record, index) + amount)
}
