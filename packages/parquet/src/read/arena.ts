/** Memory that is handed out in pieces and taken back all at once. Touching new memory takes longer than filling it. */
export class Arena {
  #block = Buffer.alloc(0)
  #used = 0
  /** Since the last reset, in this block and those before. */
  #taken = 0

  take(size: number): Buffer {
    const padded = 8 * Math.ceil(size / 8)
    this.#taken += padded
    if (this.#used + padded > this.#block.length) {
      this.#block = Buffer.allocUnsafeSlow(Math.max(padded, Math.min(this.#taken, 2 ** 26)))
      this.#used = 0
    }
    this.#used += padded
    return this.#block.subarray(this.#used - padded, this.#used - padded + size)
  }

  reset(): void {
    if (this.#taken > this.#block.length)
      this.#block = Buffer.allocUnsafeSlow(Math.min(2 ** 31, Math.ceil(1.5 * this.#taken)))
    this.#used = this.#taken = 0
  }
}
